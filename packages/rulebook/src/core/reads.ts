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

/** The quantity that a read picks, if the text still gives it. */
export function findQuantity(quantities: readonly Quantity[], read: Read): Quantity | undefined {
  const { unit, cue, nth = 0, part }: Exclude<Read, Unit> = typeof read === "string" ? { unit: read } : read;
  const matching = quantities.filter(
    (quantity) => (!unit || quantity.unit === unit) && (!cue || cue.test(quantity.context)),
  );
  const found = matching.filter((quantity) => !part || quantity[part] !== undefined)[nth];
  // An editor may narrow a span such as "1–2" to one number, which then is both of its ends.
  return found ?? (part === "max" ? matching.at(-1) : undefined);
}

/** The number that a read picks, if the text still gives it. */
export function findNumber(quantities: readonly Quantity[], read: Read): number | undefined {
  const quantity = findQuantity(quantities, read);
  return (typeof read !== "string" && read.part ? quantity?.[read.part] : undefined) ?? quantity?.value;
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
  for (const book of books.toReversed()) {
    const sources = sourcesFor(book, need);
    for (const source of sources) {
      const number = findNumber(source.quantities, read);
      if (number !== undefined) return number;
    }
    const [own] = sources;
    if (!own || (book.format === "plain" && "kind" in own && own.kind === "section")) continue;
    const title = "name" in own ? own.name : `The ruling ${own.id}`;
    const reason = `${title} no longer gives the number that its code reads as "${name}". Put it back in the sentence.`;
    throw new InputError("missing-number", reason, own.position);
  }
  throw new InputError("missing-rule", `The rulebook has no ${need.from} "${need.id}" to give the number "${name}".`);
}
