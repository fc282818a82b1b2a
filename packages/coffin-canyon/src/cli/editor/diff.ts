import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Change, cite, diffBooks, findErrata, hashOf, isFollowed, toChangeset } from "@coffin-canyon/rulebook";
import { type Book, InputError } from "@coffin-canyon/rulebook/core";
import { onFile } from "@coffin-canyon/rulebook/node";
import manifest from "../../../package.json" with { type: "json" };
import { type Game, loadBooks } from "../load-rules.ts";
import { type CommonOptions, printMessage, printResult } from "../shared.ts";
import { BUILT_IN, rulingsPicked } from "./built-in.ts";
import { describeShift, type ExampleShift, findExampleShifts } from "./example-shifts.ts";
import { GAMES } from "./games.ts";
import { readSides, type Sides } from "./sides.ts";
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
  const sides = await readSides(oldName, newName);
  const parts: Comparison[] = [];
  for (const { game, old, now } of sides) parts.push(await compare(game, old, now, options));
  const all: Comparison = {
    changes: parts.flatMap(({ changes }) => changes),
    examples: parts.flatMap(({ examples }) => examples),
    effects: parts.flatMap(({ effects }) => effects),
  };
  const folder = options.changeset === true ? ".changeset" : options.changeset;
  const changeset = folder === undefined ? undefined : await writeChangeset(folder, all.changes, sides);
  printResult(options, { ...all, changeset }, () => describe(all));
}

async function compare(game: Game, old: Book, now: Book, options: CommonOptions): Promise<Comparison> {
  const changes = diffBooks(old, now).map((change) => ({
    ...change,
    ...(change.kind === "number" && { followed: isFollowed(change, old, now, GAMES[game].code) }),
    game,
  }));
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
async function writeChangeset(
  folder: string,
  changes: readonly Change[],
  sides: readonly Sides[],
): Promise<string | undefined> {
  if (changes.length === 0) {
    printMessage("Nothing changed, so no changeset was written.");
    return undefined;
  }
  const text = toChangeset(
    manifest.name,
    changes,
    sides.flatMap(({ old, now }) => findErrata(old, now)),
  );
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
    ...changes.map(
      ({ kind, name, detail, followed }) =>
        `${kind.padEnd(8)} ${name}: ${detail}${followed === undefined ? "" : followed ? " (play follows it)" : " (the engine does not follow it)"}`,
    ),
    ...shifts,
    ...effects,
    `\n${counted(changes.length, "change")}; ${ending}.`,
  ].join("\n");
}
