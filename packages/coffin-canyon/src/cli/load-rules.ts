import {
  type Book,
  type BookFacts,
  findQuantity,
  InputError,
  type Rule,
  sourcesFor,
} from "@coffin-canyon/rulebook/core";
import type { BookSources } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, printMessage } from "./shared.ts";

/** Which game a book is for. */
export type Game = "coffin-canyon" | "grave-coffins";

/** A command that asks for both games reads the path, and warns of it, only once. */
const overlays = new WeakMap<CommonOptions, Book[]>();

/** The books that `--rules` lays over the built-in one of a game. Empty without that option. */
export async function loadBooks(options: CommonOptions, game?: Game): Promise<Book[]> {
  if (options.rules === undefined) return [];
  const known = overlays.get(options);
  const books = known ?? (await readBooks(options.rules));
  if (!known) for (const book of books) await warnOfIdleText(book);
  overlays.set(options, books);
  const games = await Promise.all(books.map(gameOf));
  if (games.every((each) => each === undefined)) {
    const reason = "No heading here names a built-in rule or a new ability, so there is nothing to lay over the rules.";
    throw new InputError("not-a-rulebook", reason, { file: options.rules });
  }
  // With no game named, the Coffin Canyon books come last and so lie on top where both games use a heading.
  const wanted = game ? [game] : ["grave-coffins", "coffin-canyon"];
  return wanted.flatMap((each) => books.filter((_, index) => games[index] === each));
}

/** Tells of what the book says and play will not follow, which its editor should know. */
async function warnOfIdleText(book: Book): Promise<void> {
  const game = await gameOf(book);
  if (!game) return;
  const { needs, unfollowedTiming } = (await import("./editor/games.ts")).GAMES[game];
  const warn = ({ position }: Rule, message: string | undefined): void => {
    if (message) printMessage(`warning: ${position.file}:${position.line}:${position.column}: ${message}`);
  };
  for (const rule of book.rules) warn(rule, unfollowedTiming?.(rule));
  // A section of plain text that lacks a number leaves the built-in one in force.
  for (const need of book.format === "plain" ? needs : []) {
    const sources = sourcesFor(book, need);
    const section = book.rules.find((rule) => rule === sources[0] && rule.kind === "section");
    for (const [name, read] of Object.entries(need.reads)) {
      if (!section || sources.some(({ quantities }) => findQuantity(quantities, read))) continue;
      warn(section, `${section.name} gives no number for "${name}", so the built-in one is used.`);
    }
  }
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
