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
  sizeOf,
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
  if (isInOrder) {
    const at = loose.findIndex((value, index) => value !== Number(spelled[index]));
    const inWords = `${name}: the engine does not follow the ${loose[at]} in words, which was ${spelled[at]}.`;
    return [...dead.map((each) => describeDead(name, each)), ...(at === -1 ? [] : [{ message: inWords }])];
  }
  // In other words, a number counts as changed only where one has gone and another has come.
  const [lost, gained] = [before.map(sizeOf), [] as string[]];
  for (const figure of [...source.quantities.map(sizeOf), ...loose.map(String)]) {
    if (lost.includes(figure)) lost.splice(lost.indexOf(figure), 1);
    else gained.push(figure);
  }
  if (lost.length === 0) return [];
  if (dead.length > 0) return dead.map((each) => describeDead(name, each));
  const inWords = loose.find((value) => gained.includes(String(value)));
  return inWords === undefined ? [] : [{ message: `${name}: the engine does not follow the ${inWords} in words.` }];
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
