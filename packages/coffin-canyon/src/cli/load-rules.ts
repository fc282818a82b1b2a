import { type Book, type BookFacts, didYouMean, InputError, type RuleWarning } from "@coffin-canyon/rulebook/core";
import type { BookSources } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, printMessage } from "./shared.ts";

/** Which game a book is for. */
export type Game = "coffin-canyon" | "grave-coffins";

/** A command that asks for both games reads the path, and warns of it, only once. */
const overlays = new Map<string, Book[]>();

/** The books that `--rules` lays over the built-in one of a game. Empty without that option. */
export async function loadBooks(options: CommonOptions, game?: Game): Promise<Book[]> {
  if (options.rules === undefined) return [];
  const known = overlays.get(options.rules);
  const books = known ?? (await readBooks(options.rules));
  if (!known) for (const book of books) await warnOfIdleText(book, options.rules);
  overlays.set(options.rules, books);
  const games = await Promise.all(books.map(gameOf));
  if (games.every((each) => each === undefined)) {
    const headings = books.flatMap(({ rules }) => rules.filter(({ text }) => text !== "").map(({ name }) => name));
    const { facts } = await import("@coffin-canyon/definitions/facts");
    const hint = didYouMean(
      headings.at(-1) ?? "",
      facts.rules.map(({ name }) => name),
    );
    const reason = `No heading here (${headings.slice(0, 5).join(", ")}) names a built-in rule or a new ability, so there is nothing to lay over the rules.${hint} An ability's heading reads "## Name — Passive".`;
    throw new InputError("not-a-rulebook", reason, { file: options.rules });
  }
  // With no game named, the Coffin Canyon books come last and so lie on top where both games use a heading.
  const wanted = game ? [game] : ["grave-coffins", "coffin-canyon"];
  return wanted.flatMap((each) => books.filter((_, index) => games[index] === each));
}

/** Tells of what the book says and play will not follow, which its editor should know. */
async function warnOfIdleText(book: Book, path: string): Promise<void> {
  const game = await gameOf(book);
  if (!game) return;
  const { warningLines } = await import("./editor/house-rule-warnings.ts");
  for (const line of warningLines(book, game, path)) printMessage(line);
}

/** What `--rules` says of Coffin Canyon, and play does not follow. */
export async function loadUnfollowed(options: CommonOptions): Promise<RuleWarning[]> {
  const [books, { unfollowedIn }] = [
    await loadBooks(options, "coffin-canyon"),
    await import("./editor/house-rule-warnings.ts"),
  ];
  return books.flatMap((book) => unfollowedIn(book, "coffin-canyon"));
}

/** Parses the books at a path. */
export async function readBooks(path: string): Promise<Book[]> {
  const { readShelf } = await import("@coffin-canyon/rulebook/node");
  return parseShelf(await readShelf(path));
}

/** Parses some books, and warns of a file that is cut off. */
export async function parseShelf(shelf: readonly BookSources[]): Promise<Book[]> {
  const [{ findCutOff }, { parseSound }] = await Promise.all([
    import("@coffin-canyon/rulebook"),
    import("@coffin-canyon/rulebook/node"),
  ]);
  return shelf.map((sources) => {
    const { book, layouts } = parseSound(sources);
    for (const { file, line, column, message } of layouts.flatMap(findCutOff)) {
      printMessage(`warning: ${file}:${line}:${column}: ${message}`);
    }
    return book;
  });
}

/** The game with which a book shares the most rules and rulings. One with only new abilities is Coffin Canyon. */
export async function gameOf(book: BookFacts): Promise<Game | undefined> {
  const namesIn = ({ rules, rulings }: BookFacts): string[] => [...rules, ...rulings].map(({ id }) => id);
  const own = new Set(namesIn(book));
  const shared = ({ facts }: { facts: BookFacts }): number => namesIn(facts).filter((id) => own.has(id)).length;
  const canyon = shared(await import("@coffin-canyon/definitions/facts"));
  const grave = shared(await import("@coffin-canyon/definitions/grave-coffins-facts"));
  if (grave > canyon) return "grave-coffins";
  return canyon > 0 || book.rules.some(({ kind }) => kind !== "section") ? "coffin-canyon" : undefined;
}
