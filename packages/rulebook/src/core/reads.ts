import type { BookFacts, Quantity, RuleFacts, RulingFacts, Unit } from "./definitions.ts";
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
    };

/** What a piece of code needs from one rule or ruling. */
export interface Need<Name extends string = string> {
  /** A rule's key or a ruling's id. */
  readonly id: string;
  readonly from: "rule" | "ruling";
  /** Other headings under which a book may give these numbers. */
  readonly aliases?: readonly string[];
  readonly reads: Readonly<Record<Name, Read>>;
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

/** The definitions in one book that may answer a need, its own id first. */
export function sourcesFor(book: BookFacts, need: Need): (RuleFacts | RulingFacts)[] {
  const all: readonly (RuleFacts | RulingFacts)[] = need.from === "rule" ? book.rules : book.rulings;
  return [need.id, ...(need.aliases ?? [])].flatMap((id) =>
    all.filter((source) => ("key" in source ? source.key.replace(/~\d+$/, "") : source.id) === id),
  );
}

/** Reads a need's numbers from books laid over each other, the last on top. Throws where the text lacks one. */
export function readNumbers<Name extends string>(books: readonly BookFacts[], need: Need<Name>): Record<Name, number> {
  const numbers: Record<string, number> = {};
  for (const [name, read] of Object.entries<Read>(need.reads)) numbers[name] = readNumber(books, need, name, read);
  return numbers;
}

function readNumber(books: readonly BookFacts[], need: Need, name: string, read: Read): number {
  const original = books.length > 1 && books[0] ? sourcesFor(books[0], need)[0]?.quantities : undefined;
  for (const book of books.toReversed()) {
    const sources = sourcesFor(book, need);
    for (const source of sources) {
      const number = findNumber(source.quantities, read, original);
      if (number !== undefined) return number;
    }
    const [own] = sources;
    if (!own || book.format === "dictionary" || (book.format === "plain" && "kind" in own && own.kind === "section"))
      continue;
    const title = "name" in own ? own.name : `The ruling ${own.id}`;
    const reason = `${title} no longer gives the number that its code reads as "${name}". Put it back in the sentence.`;
    throw new InputError("missing-number", reason, own.position);
  }
  throw new InputError("missing-rule", `The rulebook has no ${need.from} "${need.id}" to give the number "${name}".`);
}
