import { byId, type State } from "../state/state.ts";
import { isUntouched } from "../state/untouched.ts";

type Fields = Readonly<Record<string, unknown>>;

export function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) for (const item of value) freeze(item);
  else for (const key in value) freeze(value[key]);
  return Object.freeze(value);
}

/** Whether two pieces of plain data would be the same as JSON, the order of keys apart. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    const isAsLong = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    return isAsLong && one.every((item, index) => isEqual(item, other[index]));
  }
  let surplus = 0;
  for (const key in one) {
    const part = (one as Fields)[key];
    if (part !== (other as Fields)[key] && !isEqual(part, (other as Fields)[key])) return false;
    if (part !== undefined) surplus++;
  }
  for (const key in other) if ((other as Fields)[key] !== undefined) surplus--;
  return surplus === 0;
}

function shareRecords<Item extends { readonly id: string }>(
  earlier: Item[],
  later: Item[],
  isCopy?: (record: Item, old: Item) => boolean,
): Item[] {
  if (earlier === later) return earlier;
  let isSame = earlier.length === later.length;
  const shared = later.map((record, index) => {
    const old = earlier[index]?.id === record.id ? earlier[index] : byId(earlier, record.id);
    const kept = old && (isCopy?.(record, old) || isEqual(record, old)) ? old : freeze(record);
    isSame &&= kept === earlier[index];
    return kept;
  });
  return isSame ? earlier : (Object.freeze(shared) as Item[]);
}

/** The later state, frozen, and made of the earlier one's own objects wherever nothing has changed. */
export function shareState(earlier: State, later: State): State {
  // Not a spread, which once frozen would have a hidden class of its own, and that lasts until a full collection.
  const shared: State = Object.assign({}, later, {
    sides: shareRecords(earlier.sides, later.sides),
    models: shareRecords(earlier.models, later.models, isUntouched),
    terrain: shareRecords(earlier.terrain, later.terrain),
    objectives: shareRecords(earlier.objectives, later.objectives),
    active: isEqual(later.active, earlier.active) ? earlier.active : later.active,
  });
  return isEqual(shared, earlier) ? earlier : freeze(shared);
}
