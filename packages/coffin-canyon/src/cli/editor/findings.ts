import {
  checkBook,
  type Diagnostic,
  type FileCache,
  type Manuscript,
  readManuscript,
  refuseRuleless,
} from "@coffin-canyon/rulebook";
import type { Book } from "@coffin-canyon/rulebook/core";
import type { BookSources } from "@coffin-canyon/rulebook/node";
import { gameOf, loadBooks } from "../load-rules.ts";
import type { CommonOptions } from "../shared.ts";
import { isSupplement } from "./books.ts";
import { BUILT_IN, rulingsPicked } from "./built-in.ts";
import { GAMES, type RulesChoice } from "./games.ts";
import { readLock } from "./locks.ts";

/** What a check found in some books, with the text that it read. */
export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  readonly manuscripts: readonly Manuscript[];
}

const UNPLAYABLE = ["missing-number", "bad-number", "bad-table"];
const parsedFiles: FileCache = new Map();

/** Checks each book on a shelf against the code of its game. The command and the language server both use this. */
export async function checkShelf(shelf: readonly BookSources[], options: CommonOptions): Promise<Findings> {
  const manuscripts: Manuscript[] = [];
  let diagnostics: Diagnostic[] = [];
  let rulebook: Book | undefined;
  for (const { path, sources } of shelf) {
    const manuscript = readManuscript(sources, parsedFiles);
    refuseRuleless(manuscript, path);
    const game = (await gameOf(manuscript.book)) ?? "coffin-canyon";
    const { code, playBy, checks } = GAMES[game];
    const [overlays, rulings] = [await loadBooks(options, game), rulingsPicked(options, game)];
    // The supplement's examples are played by the rulebook beside it, as they will be after the next build.
    const under = rulebook && isSupplement(manuscript.book) ? [rulebook] : [];
    const choiceWith = (book: Book): RulesChoice => ({ books: [...under, book, ...overlays], rulings });
    const found = checkBook(manuscript, {
      ...code,
      base: BUILT_IN[game],
      lock: await readLock(path),
      playBy: (book) => playBy(choiceWith(book)),
    });
    const more = await Promise.all(checks.map((check) => check(path, manuscript.book, choiceWith(manuscript.book))));
    diagnostics = diagnostics.concat(found, ...more);
    manuscripts.push(manuscript);
    const isPlayable = !found.some(({ code }) => UNPLAYABLE.includes(code));
    if (game === "coffin-canyon" && isPlayable) rulebook ??= manuscript.book;
  }
  return { diagnostics, manuscripts };
}
