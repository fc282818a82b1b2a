import type { Description } from "@coffin-canyon/rulebook/core";
import type { Grant } from "./grant.ts";
import type { Doing } from "./history.ts";

/** What a description holds at any depth. */
export interface Parts {
  readonly grants: readonly Grant[];
  /** A number for each grant, the same for two that give the same. */
  readonly places: ReadonlyMap<Grant, number>;
  /** What it asks about a model's past. */
  readonly doings: ReadonlySet<Doing>;
  /** What its X is, which decides the X of a card that gives none. */
  readonly x: "range" | "radius" | "amount" | undefined;
}

const known = new WeakMap<Description, Parts>();

export function partsOf(description: Description): Parts {
  let parts = known.get(description);
  if (parts) return parts;
  const grants: Grant[] = [];
  const doings = new Set<Doing>();
  let x: Parts["x"];
  const visit = (value: unknown, key: string, isChosen: boolean): void => {
    if (typeof value !== "object" || value === null) return;
    const { do: verb, is, of } = value as Record<string, unknown>;
    if (verb === "grant") grants.push(value as Grant);
    if (is === "moved" || is === "attacked" || is === "charged" || is === "faltered" || is === "travelled")
      doings.add(is);
    if (is === "charge") doings.add("charged");
    if (of === "x") x ??= key === "inches" || key === "within" ? (isChosen ? "range" : "radius") : "amount";
    // A clause that watches an area picks within that same area, so its X is a radius.
    const aims = !("watches" in value);
    for (const [name, inner] of Object.entries(value)) visit(inner, name, isChosen || (aims && name === "choose"));
  };
  visit(description, "", false);
  const gifts = grants.map(({ gives }) => JSON.stringify(gives));
  const places = new Map(grants.map((grant, index) => [grant, gifts.indexOf(gifts[index] as string)]));
  parts = { grants, places, doings, x };
  known.set(description, parts);
  return parts;
}

/** Whether some data is a copy of other data. With `isSettled`, a number may stand where that has an amount to work out. */
function isCopy(copy: unknown, told: unknown, isSettled: boolean): boolean {
  if (typeof told !== "object" || told === null) return copy === told;
  if (typeof copy !== "object" || copy === null) return isSettled && typeof copy === "number";
  const [one, other] = [copy, told] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...one, ...other }).every((key) => isCopy(one[key], other[key], isSettled));
}

/** A grant's number. One within clauses that were given may be a copy, from a save or with the giver's X put in. */
export function placeIn(description: Description, grant: Grant): number {
  const { grants, places } = partsOf(description);
  const original = (isSettled: boolean): Grant | undefined =>
    grants.find(({ gives }) => isCopy(grant.gives, gives, isSettled));
  return places.get(grant) ?? places.get(original(false) ?? original(true) ?? grant) ?? 0;
}
