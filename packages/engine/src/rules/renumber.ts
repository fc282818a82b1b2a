import { type Description, findQuantity, type RuleFacts, type Unit } from "@coffin-canyon/rulebook/core";

// Puts other numbers into a description, for a text that is not understood or a save that holds only numbers.

type Node = Readonly<Record<string, unknown>>;
type Stated = Pick<RuleFacts, "timing" | "limit">;

const STATS: Readonly<Record<string, Unit>> = {
  cover: "defense",
  "damage-taken": "damage",
  movement: "inches",
  range: "inches",
};

function unitOf({ do: verb, stat }: Node, key: string): Unit | undefined {
  if (key === "inches" || key === "within") return "inches";
  if (key === "dice" || key === "quality") return key;
  if (key !== "amount") return undefined;
  if (verb === "modify") return STATS[stat as string] ?? (stat as Unit);
  return verb === "dice" ? "dice" : verb === "restore" ? "quality" : "damage";
}

function renumbered(description: Description, change: (unit: Unit, value: number, node: Node) => number): Description {
  return JSON.parse(JSON.stringify(description), function (this: Node, key: string, value: unknown) {
    const unit = typeof value === "number" && unitOf(this, key);
    if (!unit) return value;
    const changed = change(unit, value as number, this);
    const isSound = unit === "inches" || (Number.isInteger(changed) && (key !== "quality" || changed > 0));
    return isSound && (changed >= 0 || key === "dice" || this.do === "dice" || this.do === "modify") ? changed : value;
  });
}

function spanOf({ timing, limit }: Stated): Stated["limit"] {
  return timing === "once-per-game" ? "game" : limit;
}

function relimited(description: Description, before: Stated, now: Stated): Description {
  const per = spanOf(now);
  if (!per || per === spanOf(before)) return description;
  const { clauses, limit } = description;
  if (limit || !clauses.some((clause) => clause.limit)) return { clauses, limit: { times: 1, ...limit, per } };
  return { clauses: clauses.map((clause) => (clause.limit ? { ...clause, limit: { ...clause.limit, per } } : clause)) };
}

/** What a rule did, with the numbers and the limit of a new wording. A number that cannot be matched stays. */
export function reworded(description: Description, before: RuleFacts, now: RuleFacts): Description {
  const changed = renumbered(description, (unit, value) => {
    const old = before.quantities.filter((quantity) => quantity.unit === unit);
    const nth = old.findIndex((quantity) => Math.abs(quantity.value) === Math.abs(value));
    const [was, is] = [old[nth], nth < 0 ? undefined : findQuantity(now.quantities, { unit, nth }, before.quantities)];
    if (!was || !is || is.max !== undefined) return value;
    // "Cuts through 1" and "has −1" say the same, so a sign is followed only where both wordings have one.
    const turns = was.role === "modifier" && is.role === "modifier" && Math.sign(was.value) * Math.sign(is.value) < 0;
    return Math.abs(is.value) * (value < 0 !== turns ? -1 : 1);
  });
  return relimited(changed, before, now);
}

/** The first save format names each number by its unit, and counts what is taken from a foe as positive. */
export function withSavedNumbers(
  description: Description,
  before: Stated,
  saved: Stated,
  numbers: Readonly<Record<string, number>>,
): Description {
  const changed = renumbered(description, (unit, value, { stat, who }) => {
    const isTaken = stat === "successes" || (stat === "defense" && who === "target");
    const number = numbers[unit];
    return number === undefined ? value : isTaken ? -number : number;
  });
  return relimited(changed, before, saved);
}
