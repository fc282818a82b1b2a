import type { BookFacts, Quantity, RuleFacts, RulingFacts } from "./definitions.ts";
import { type Figure, writeFigure } from "./figures.ts";
import { findNumber, findQuantity, type Need, partsOf, type Read, sourcesFor, whyUnfit } from "./reads.ts";

/** A place where a book gives a number: a rule's key or `ruling/ID`, and which of its numbers. */
export type Statement = readonly [source: string, read: Read];

/** Which numbers of a book a game's code follows. */
export interface Coverage {
  readonly needs: readonly Need[];
  /** The rules and rulings whose tables the code reads. */
  readonly tables?: readonly string[];
  /** Numbers that the book states twice. The first place is the one that counts. */
  readonly restated?: readonly (readonly [Statement, Statement])[];
  /** The rules that keep their code, whatever their sentences are understood to say. */
  readonly keepCode?: readonly string[];
  /** Whether a number of a rule that is not understood is put into what the built-in rule does. */
  readonly carriesOver?: (rule: RuleFacts, quantity: Quantity) => boolean;
}

/** A rule or a ruling. */
export type Stated = RuleFacts | RulingFacts;

/** A rule's key, or `ruling/ID`. */
export function keyOf(source: Stated): string {
  return "key" in source ? source.key : `ruling/${source.id}`;
}

/** What a message calls a rule or ruling. */
export function titleOf(source: Stated): string {
  return "name" in source ? source.name : `The ruling ${source.id}`;
}

/** Whether the engine plays what a rule's sentences say. */
export function playsFromText(source: Stated, { keepCode = [] }: Coverage): boolean {
  // A rule that was laid over another keeps the other's description beside the words that stopped its own.
  const isUnread = "unread" in source && source.unread !== undefined;
  return "key" in source && source.description !== undefined && !isUnread && !keepCode.includes(source.key);
}

/** The number in a place, in the topmost book that has the place. */
export function findStated(books: readonly BookFacts[], [key, read]: Statement): [Quantity, number] | undefined {
  const source = books.flatMap(({ rules, rulings }) => [...rules, ...rulings]).findLast((each) => keyOf(each) === key);
  const quantity = source && findQuantity(source.quantities, read);
  return quantity && [quantity, findNumber(source.quantities, read) ?? quantity.value];
}

/** A number that an edit put into a rule, and that play does not follow. */
export interface DeadNumber {
  readonly quantity: Quantity;
  /** What stood in its place, where that is known. */
  readonly was?: Figure;
  /** Why code that reads the number cannot use it. */
  readonly why?: string;
}

type Part = "value" | "max" | "sides" | "plus";

/**
 * The numbers of a rule that differ from those it had `before`, and that no code reads.
 * `books` are laid over each other, and the last holds the rule. They are paired in order where the words are the same.
 */
export function findDeadNumbers(
  source: Stated,
  before: readonly Figure[],
  isSameWording: boolean,
  books: readonly BookFacts[],
  coverage: Coverage,
): DeadNumber[] {
  if (playsFromText(source, coverage)) return [];
  const { parts, faults } = partsRead(source, books, coverage);
  const isInOrder = isSameWording && before.length === source.quantities.length;
  const unpaired = before.map(sizeOf);
  return source.quantities.flatMap((quantity, index): DeadNumber[] => {
    const [was, read, why] = [isInOrder ? before[index] : undefined, parts.get(quantity), faults.get(quantity)];
    if (why) return [{ quantity, was, why }];
    if (was) return changedParts(was, quantity).every((part) => read?.includes(part)) ? [] : [{ quantity, was }];
    const at = unpaired.indexOf(sizeOf(quantity));
    if (at !== -1) unpaired.splice(at, 1);
    return at !== -1 || read ? [] : [{ quantity }];
  });
}

/** A number as it is written, without a plus sign. */
export function sizeOf(figure: Figure): string {
  return writeFigure({ ...figure, role: undefined });
}

function changedParts(was: Figure, now: Figure): Part[] {
  // "5+" reaches as high as the span that it takes the place of.
  const hasSpan = (was.max ?? now.max) !== undefined && ![was, now].some(({ role, max }) => role === "bound" && !max);
  const differs: Record<Part, boolean> = {
    value: sizeOf({ value: was.value }) !== sizeOf({ value: now.value }),
    max: hasSpan && (was.max ?? was.value) !== (now.max ?? now.value),
    sides: was.sides !== now.sides,
    plus: was.plus !== now.plus,
  };
  return (Object.keys(differs) as Part[]).filter((part) => differs[part]);
}

function partsRead(
  source: Stated,
  books: readonly BookFacts[],
  { needs, tables = [], restated = [], carriesOver }: Coverage,
): { parts: Map<Quantity, Part[]>; faults: Map<Quantity, string> } {
  const [parts, faults] = [new Map<Quantity, Part[]>(), new Map<Quantity, string>()];
  const all: Part[] = ["value", "max", "sides", "plus"];
  const key = keyOf(source);
  if (tables.includes(key))
    for (const each of source.quantities) if (each.context.includes(" | ") && each.value >= 0) parts.set(each, all);
  for (const each of source.quantities) if ("key" in source && carriesOver?.(source, each)) parts.set(each, ["value"]);
  for (const need of needs) {
    const names = [need.id, ...(need.aliases ?? [])].map((id) => (need.from === "rule" ? id : `ruling/${id}`));
    if (!names.includes(key)) continue;
    const original = books.length > 1 && books[0] ? sourcesFor(books[0], need)[0]?.quantities : undefined;
    for (const read of Object.values<Read>(need.reads)) {
      const quantity = findQuantity(source.quantities, read, original);
      if (!quantity) continue;
      const why = whyUnfit(quantity, read, need, original && findQuantity(original, read));
      const { part = "value", whole } = partsOf(read);
      if (why) faults.set(quantity, why);
      else parts.set(quantity, whole ? all : [...(parts.get(quantity) ?? []), part]);
    }
  }
  for (const [first, second] of restated) {
    const [quantity, number] = (second[0] === key && findStated(books, second)) || [];
    if (!quantity) continue;
    const agrees = number === findStated(books, first)?.[1];
    const part = partsOf(second[1]).part ?? "value";
    const others = (parts.get(quantity) ?? []).filter((each) => each !== part);
    parts.set(quantity, agrees ? [...others, part] : others);
  }
  return { parts, faults };
}
