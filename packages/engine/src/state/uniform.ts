/**
 * The one shared copy of a text, which is what a property's name always is. Rule code compares ids and tags at every
 * step, and shared texts compare at once rather than letter by letter.
 */
export function sharedText(text: string): string {
  return Object.keys({ [text]: null })[0] as string;
}

/** The one empty list. It is stored as a list of objects is, so that a loop meets one kind of list and not two. */
export const NONE: readonly never[] = /* @__PURE__ */ [null as never].slice(1);

/** Like `map`, whose result changes its kind of storage once the caller is optimised, and so slows every loop over it. */
export function mapped<From, To>(items: readonly From[], change: (item: From, place: number) => To): To[] {
  const changed: To[] = [];
  for (const item of items) changed.push(change(item, changed.length));
  return changed;
}

function uniformList(items: readonly unknown[]): unknown[] {
  // What a list first holds settles how it is stored, and it stays so once emptied.
  const list: unknown[] = items.length > 0 && items.every((item) => typeof item === "number") ? [0.5] : [null];
  list.length = 0;
  for (const item of items) list.push(uniformCopy(item));
  return list;
}

/** A copy of plain data in which like parts are stored alike, which keeps the code that reads them on its fast path. */
export function uniformCopy<Data>(data: Data): Data {
  if (typeof data === "string") return sharedText(data) as Data;
  if (typeof data !== "object" || data === null || Object.isFrozen(data)) return data;
  if (Array.isArray(data)) return uniformList(data) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, uniformCopy(value)])) as Data;
}
