import type { BookFacts, Quantity, RuleFacts, RulingFacts, Unit } from "./definitions.ts";
import { writeFigure } from "./figures.ts";
import { InputError } from "./input-error.ts";

/** Which of a rule's numbers the code wants: the first of a unit, or one told apart by the words around it. */
export type Read =
  | Unit
  | {
      readonly unit?: Unit;
      /** Must match the sentence or list item that holds the number. */
      readonly cue?: RegExp;
      /** Which of the matches, from 0. */
      readonly nth?: number;
      /** The part to take, where it is not the value. */
      readonly part?: "max" | "sides" | "plus";
      /** Set where the code takes the whole of a roll or a span. */
      readonly whole?: true;
      /** Set where the code adds the number, so that the text must say whether it is more or fewer. */
      readonly signed?: true;
      /** The least and the most that the code can play. By default only dice may be negative. */
      readonly range?: readonly [least: number, most: number];
    };

/** What a piece of code needs from one rule or ruling. */
export interface Need<Name extends string = string> {
  /** A rule's key or a ruling's id. */
  readonly id: string;
  readonly from: "rule" | "ruling";
  /** Other headings under which a book may give these numbers. */
  readonly aliases?: readonly string[];
  readonly reads: Readonly<Record<Name, Read>>;
  /** Set where an editor may delete the rule. Its code then lies idle, and its numbers are 0. */
  readonly optional?: true;
  /** Set where a number that the code cannot play is refused in an overlay too. */
  readonly strict?: true;
  /** Set where a book in other words may leave the number out. */
  readonly spare?: true;
}

/** A read in its long form. */
export function partsOf(read: Read): Exclude<Read, Unit> {
  return typeof read === "string" ? { unit: read } : read;
}

/**
 * The quantities that a read chooses among. Where an edit has added some to the `original` ones, those that play
 * another role are passed over: a new "within 6 inches" does not take the place of "+2 inches".
 */
export function candidatesFor(
  quantities: readonly Quantity[],
  read: Read,
  original: readonly Quantity[] = quantities,
): Quantity[] {
  const { unit, cue, nth = 0 } = partsOf(read);
  const fits = (quantity: Quantity): boolean =>
    (!unit || quantity.unit === unit) && (!cue || cue.test(quantity.context));
  const [now, before] = [quantities.filter(fits), original.filter(fits)];
  if (now.length <= before.length) return now;
  const roles = new Set(before.slice(0, nth + 1).map(({ role }) => role));
  const alike = now.filter(({ role }) => roles.has(role));
  return alike.length > nth ? alike : now;
}

/** The quantity that a read picks, if the text still gives it. */
export function findQuantity(
  quantities: readonly Quantity[],
  read: Read,
  original?: readonly Quantity[],
): Quantity | undefined {
  const { nth = 0, part } = partsOf(read);
  const matching = candidatesFor(quantities, read, original);
  const found = matching.filter((quantity) => !part || quantity[part] !== undefined)[nth];
  // An editor may narrow a span such as "1–2" to one number, which then is both of its ends.
  return found ?? (part === "max" ? matching.at(-1) : undefined);
}

/** The number that a read picks, if the text still gives it. */
export function findNumber(
  quantities: readonly Quantity[],
  read: Read,
  original?: readonly Quantity[],
): number | undefined {
  const quantity = findQuantity(quantities, read, original);
  const { part } = partsOf(read);
  return (part && quantity?.[part]) ?? quantity?.value;
}

const MOST: Readonly<Partial<Record<Unit, number>>> = { inches: 1000, multiplier: 100, credits: 1e9, none: 1e9 };

/** Why code cannot play by a number that it reads, if it cannot. `original` is the number that this one replaces. */
export function whyUnfit(quantity: Quantity, read: Read, need: Need, original?: Quantity): string | undefined {
  const { part, whole, signed, range } = partsOf(read);
  const { unit, role, max } = quantity;
  const number = (part && quantity[part]) ?? quantity.value;
  const highest = MOST[unit] ?? 100;
  const [least, most] = range ?? [unit === "dice" || signed ? -highest : unit === "roll" ? 1 : 0, highest];
  const isSpan =
    unit === "none" || whole || Object.values<Read>(need.reads).some((each) => partsOf(each).part === "max");
  if (max !== undefined && !isSpan) return "it needs one number here, not a span";
  if (!Number.isInteger(number) && unit !== "inches" && unit !== "multiplier") return "it needs a whole number here";
  if (number < least || number > most) return `it needs a number from ${writeFigure({ value: least })} to ${most} here`;
  const needsSign = signed || (original && original.value < 0 && least < 0 && !range);
  return needsSign && number > 0 && role !== "modifier" ? "it needs a + or a − here" : undefined;
}

/** A repeated heading's key ends in `~2` and so on. This runs for every rule and need, so it makes no new text. */
const isKeyOf = (id: string, key: string): boolean => key === id || (key[id.length] === "~" && key.startsWith(id));

/** The definitions in one book that may answer a need, its own id first. */
export function sourcesFor(book: BookFacts, need: Need): (RuleFacts | RulingFacts)[] {
  const all: readonly (RuleFacts | RulingFacts)[] = need.from === "rule" ? book.rules : book.rulings;
  return [need.id, ...(need.aliases ?? [])].flatMap((id) =>
    all.filter((source) => ("key" in source ? isKeyOf(id, source.key) : source.id === id)),
  );
}

/** Reads a need's numbers from books laid over each other, the last on top. Throws where the text lacks one. */
export function readNumbers<Name extends string>(books: readonly BookFacts[], need: Need<Name>): Record<Name, number> {
  const numbers: Record<string, number> = {};
  for (const [name, read] of Object.entries<Read>(need.reads)) numbers[name] = readNumber(books, need, name, read);
  return numbers;
}

/** A number that an overlay gives and the code cannot play is passed over, and `findUnfollowed` tells of it. */
function readNumber(books: readonly BookFacts[], need: Need, name: string, read: Read): number {
  const [base] = books;
  const original = books.length > 1 && base ? sourcesFor(base, need)[0]?.quantities : undefined;
  for (const book of books.toReversed()) {
    const sources = sourcesFor(book, need);
    const titleOf = (source: RuleFacts | RulingFacts): string =>
      "name" in source ? source.name : `The ruling ${source.id}`;
    let isGiven = false;
    for (const source of sources) {
      const quantity = findQuantity(source.quantities, read, original);
      if (!quantity) continue;
      isGiven = true;
      const why = whyUnfit(quantity, read, need, book === base ? undefined : original && findQuantity(original, read));
      if (!why) return findNumber(source.quantities, read, original) ?? quantity.value;
      const reason = `${titleOf(source)}: the engine does not follow the ${writeFigure(quantity)} in "${quantity.context}": ${why}.`;
      if (book === base || need.strict) throw new InputError("bad-number", reason, quantity.position);
    }
    const own = sources.find(({ id }) => id === need.id || need.strict);
    if (!own || isGiven || book.format === "dictionary") continue;
    if (
      "kind" in own &&
      (((book !== base || need.optional) && own.description) || (book.format === "plain" && own.kind === "section"))
    )
      continue;
    const reason = `${titleOf(own)} no longer gives the number that its code reads as "${name}". Put it back in the sentence.`;
    throw new InputError("missing-number", reason, own.position);
  }
  if (need.optional) return 0;
  throw new InputError("missing-rule", `The rulebook has no ${need.from} "${need.id}" to give the number "${name}".`);
}
