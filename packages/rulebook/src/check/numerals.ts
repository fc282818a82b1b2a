import {
  type Book,
  type Coverage,
  describeDead,
  findDeadNumbers,
  findStated,
  keyOf,
  playsFromText,
  type Rule,
  type Ruling,
  readFigure,
  titleOf,
} from "../core/index.ts";
import { type Diagnostic, error } from "../diagnostic.ts";
import { looseNumbersOf } from "../diff/wording.ts";
import { cite } from "./context.ts";
import { type Confirmed, hasWording, type Lock } from "./lock.ts";

/** Finds numerals that differ from the lock, and that play does not follow. */
export function checkDeadNumerals(book: Book, lock: Lock, coverage: Coverage): Diagnostic[] {
  return [...book.rules, ...book.rulings].flatMap((source) => {
    const confirmed = lock.get(keyOf(source));
    if (!confirmed?.numbers || playsFromText(source, coverage)) return [];
    const fix = `Put it back. If the engine need not follow it, run check with --confirm ${keyOf(source)}.`;
    return findChanged(source, confirmed, book, coverage).map(({ message, position }) =>
      error("unfollowed-number", position ?? source.position, message, fix),
    );
  });
}

type Changed = Pick<ReturnType<typeof describeDead>, "message" | "position">;

function findChanged(source: Rule | Ruling, confirmed: Confirmed, book: Book, coverage: Coverage): Changed[] {
  const [counted = [], spelled = []] = (confirmed.numbers ?? "").split("|").map((part) => part.match(/\S+/g) ?? []);
  const isSame = hasWording(source, confirmed);
  const loose = looseNumbersOf(source);
  const name = titleOf(source);
  // A number that is spelled out in one version may be a figure in the other.
  const isInOrder = isSame && loose.length === spelled.length;
  const before = (isInOrder ? counted : [...counted, ...spelled]).map(readFigure);
  // A number that code reads and cannot use has a finding of its own.
  const dead = findDeadNumbers(source, before, isInOrder, [book], coverage).filter(({ why }) => !why);
  const now = [...source.quantities.map(({ value }) => value), ...loose];
  const losesOne = before.some(({ value }) => !now.includes(value));
  const found: Changed[] =
    isSame || losesOne || now.length <= before.length ? dead.map((each) => describeDead(name, each)) : [];
  if (!isSame || found.length > 0) return found;
  const known = before.map(({ value }) => value);
  const at = loose.findIndex((value, index) => (isInOrder ? value !== Number(spelled[index]) : !known.includes(value)));
  const instead = isInOrder ? `, which was ${spelled[at]}` : "";
  return at === -1 ? [] : [{ message: `${name}: the engine does not follow the ${loose[at]} in words${instead}.` }];
}

/** Finds a number that a book states twice, in two ways. */
export function checkRestated(books: readonly Book[], { restated = [] }: Coverage): Diagnostic[] {
  const own = books.slice(-1);
  return restated.flatMap(([first, second]) => {
    const [[counts, number] = [], [repeats, repeated] = []] = [findStated(books, first), findStated(own, second)];
    if (!counts?.position || !repeats?.position || number === repeated) return [];
    const message = `This says ${repeated}, and the same number is ${number} at ${cite(counts.position)}. The engine does not follow this one.`;
    const finding = error("two-numbers", repeats.position, message, "Make the two agree.");
    return [{ ...finding, related: [counts.position] }];
  });
}
