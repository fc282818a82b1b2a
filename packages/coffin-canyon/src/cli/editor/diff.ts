import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Change, cite, diffBooks, hashOf, toChangeset } from "@coffin-canyon/rulebook";
import { type Book, InputError } from "@coffin-canyon/rulebook/core";
import { onFile, readShelfInGit } from "@coffin-canyon/rulebook/node";
import manifest from "../../../package.json" with { type: "json" };
import { type Game, gameOf, loadBooks, parseShelf, readBooks } from "../load-rules.ts";
import { type CommonOptions, printMessage, printResult } from "../shared.ts";
import { BUILT_IN, rulingsPicked, SOURCE_FOLDER } from "./built-in.ts";
import { describeShift, type ExampleShift, findExampleShifts } from "./example-shifts.ts";
import { GAMES } from "./games.ts";
import { counted } from "./words.ts";

interface DiffOptions extends CommonOptions {
  readonly changeset?: true | string;
}

interface Comparison {
  readonly changes: readonly (Change & { readonly game: Game })[];
  readonly examples: readonly ExampleShift[];
  /** Other consequences, a sentence each. */
  readonly effects: readonly string[];
}

/** The command `diff`. It compares each game that both sides have a book for. */
export async function diff(oldName: string, newName: string, options: DiffOptions): Promise<void> {
  const [old, now] = [await readSide(oldName), await readSide(newName)];
  const parts: Comparison[] = [];
  for (const [game, after] of now) {
    const before = old.get(game);
    if (before) parts.push(await compare(game, before, after, options));
  }
  if (parts.length === 0)
    throw new InputError("other-game", `${oldName} and ${newName} are the rules of different games.`);
  const all: Comparison = {
    changes: parts.flatMap(({ changes }) => changes),
    examples: parts.flatMap(({ examples }) => examples),
    effects: parts.flatMap(({ effects }) => effects),
  };
  const folder = options.changeset === true ? ".changeset" : options.changeset;
  const changeset = folder === undefined ? undefined : await writeChangeset(folder, all.changes);
  printResult(options, { ...all, changeset }, () => describe(all));
}

/** A name is a file or folder where there is one, and otherwise a git revision. */
async function readSide(name: string): Promise<Map<Game, Book>> {
  const shelf = existsSync(name) ? undefined : await readShelfInGit(name, SOURCE_FOLDER);
  if (!shelf && !existsSync(name)) {
    throw new InputError("missing-file", "There is no such file, folder or git revision.", { file: name });
  }
  const side = new Map<Game, Book>();
  for (const book of await (shelf ? parseShelf(shelf) : readBooks(name))) {
    const game = (await gameOf(book)) ?? "coffin-canyon";
    if (!side.has(game)) side.set(game, book);
  }
  return side;
}

async function compare(game: Game, old: Book, now: Book, options: CommonOptions): Promise<Comparison> {
  const changes = diffBooks(old, now).map((change) => ({ ...change, game }));
  const [overlays, rulings] = [await loadBooks(options, game), rulingsPicked(options, game)];
  const [before, after] = [
    { books: [old, ...overlays], rulings },
    { books: [now, ...overlays], rulings },
  ];
  const { playBy, effects } = GAMES[game];
  try {
    const examples = findExampleShifts([now, old, BUILT_IN[game]], playBy(before), playBy(after));
    return { changes, examples, effects: effects.flatMap((effect) => effect(before, after)) };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    printMessage(`warning: The examples could not be played. ${fault.message}`);
    return { changes, examples: [], effects: [] };
  }
}

/** The file is named for its text, so the same changes never make a second one, and nothing else is overwritten. */
async function writeChangeset(folder: string, changes: readonly Change[]): Promise<string | undefined> {
  if (changes.length === 0) {
    printMessage("Nothing changed, so no changeset was written.");
    return undefined;
  }
  const text = toChangeset(manifest.name, changes);
  const file = join(folder, `rules-${hashOf(text).slice(0, 8)}.md`);
  await onFile(folder, mkdir(folder, { recursive: true }));
  if (existsSync(file)) printMessage(`${file} holds these changes already.`);
  else await onFile(file, writeFile(file, text, { flag: "wx" })).then(() => printMessage(`Wrote ${file}.`));
  return file;
}

function describe({ changes, examples, effects }: Comparison): string {
  if (changes.length + examples.length + effects.length === 0) return "No rule has changed.";
  const shifts = examples.map((shift) => `example  "${shift.title}" (${cite(shift)}) ${describeShift(shift)}`);
  const ending = `${counted(examples.length, "example ends", "examples end")} differently`;
  return [
    ...changes.map(({ kind, name, detail }) => `${kind.padEnd(8)} ${name}: ${detail}`),
    ...shifts,
    ...effects,
    `\n${counted(changes.length, "change")}; ${ending}.`,
  ].join("\n");
}
