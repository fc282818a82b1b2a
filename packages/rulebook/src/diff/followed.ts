import { type Book, type Coverage, findDeadNumbers, playsFromText } from "../core/index.ts";
import { byKey, type Change } from "./diff-books.ts";
import { looseNumbersOf } from "./wording.ts";

/** Whether play follows every number that a change between two books altered. */
export function isFollowed({ position }: Change, before: Book, after: Book, coverage: Coverage): boolean {
  const [key = "", now] = [...byKey(after)].find(([, source]) => source.position === position) ?? [];
  const old = byKey(before).get(key);
  if (!old || !now) return false;
  if (playsFromText(now, coverage)) return true;
  const isSame = old.wording === now.wording;
  if (!isSame && `${looseNumbersOf(old)}` !== `${looseNumbersOf(now)}`) return false;
  // A number that was taken out is not followed, unless a table has lost a row.
  if (now.quantities.length < old.quantities.length && !(isSame && coverage.tables?.includes(key))) return false;
  return findDeadNumbers(now, old.quantities, isSame, [before, after], coverage).length === 0;
}
