import {
  adoptRules,
  choose,
  createCampaign,
  deleteEntry,
  type Effect,
  editEntry,
  type Ledger,
  type LedgerEntry,
  pricesIn,
  record,
  redo,
  standingOf,
  undo,
} from "@coffin-canyon/campaign";
import { createCampaignFile, readCampaignFile, updateCampaignFile } from "@coffin-canyon/campaign/node";
import { type BookFacts, InputError } from "@coffin-canyon/rulebook/core";
import { type CommonOptions, printResult } from "../shared.ts";
import { type EntryOptions, type NewOptions, setupFrom } from "./arguments.ts";
import { effectText, entryLines, lapsedLines, pricesText, standingText } from "./text.ts";

/** The books that `--rules` names. Without it, a ledger goes on under its own figures. */
async function overlays(options: CommonOptions): Promise<readonly BookFacts[] | undefined> {
  if (options.ruling) await (await import("../engine-rules.ts")).loadEngineRules(options);
  return options.rules === undefined
    ? undefined
    : (await import("../load-rules.ts")).loadBooks(options, "coffin-canyon");
}

async function readUnderRules(file: string, options: CommonOptions): Promise<Ledger> {
  const books = await overlays(options);
  const ledger = await readCampaignFile(file);
  return books ? adoptRules(ledger, books) : ledger;
}

export async function begin(file: string, options: NewOptions): Promise<void> {
  const ledger = createCampaign(setupFrom(file, options), { books: await overlays(options) });
  await createCampaignFile(file, ledger);
  const standing = standingOf(ledger);
  printResult(options, standing, () => standingText(standing));
}

export async function show(file: string, options: CommonOptions): Promise<void> {
  const standing = standingOf(await readUnderRules(file, options));
  printResult(options, standing, () => standingText(standing));
}

export async function log(file: string, options: CommonOptions): Promise<void> {
  const ledger = await readCampaignFile(file);
  const standing = standingOf(ledger);
  const entries = standing.history.map((effects, index) => ({
    ...ledger.entries[index],
    effects,
    lapsed: standing.lapsed.find((one) => one.index === index)?.reason,
  }));
  const lines = entries.map((_, index) => `${index + 1}. ${entryLines(standing, index).join("\n   ")}`);
  printResult(options, { entries }, () => lines.join("\n") || "Nothing has happened yet.");
}

export async function prices(file: string, place: string | undefined, options: CommonOptions): Promise<void> {
  const ledger = await readUnderRules(file, options);
  const { territories, figures } = standingOf(ledger);
  const places = [...territories, ...figures.states.map(({ id, name }) => ({ name, state: id }))];
  const state = place === undefined ? undefined : choose(places, place, "Territory or Canyon State").state;
  const list = pricesIn(ledger, state);
  printResult(options, { state: state ?? null, prices: list }, () => pricesText(list));
}

export async function add(file: string, entry: LedgerEntry, options: EntryOptions): Promise<void> {
  if (options.replace !== undefined) return replace(file, options.replace - 1, entry, options);
  const books = await overlays(options);
  let [earlier, undone] = [0, 0];
  const ledger = await updateCampaignFile(file, (before) => {
    [earlier, undone] = [before.entries.length, before.undone.length];
    return record(books ? adoptRules(before, books) : before, entry);
  });
  const effects = standingOf(ledger).history.slice(earlier).flat();
  const note = `${undone} undone ${undone === 1 ? "entry is" : "entries are"} discarded. To correct an entry and keep the later ones, use --replace.`;
  printChange(ledger, effects, [...effects.map(effectText), ...(undone > 0 ? [note] : [])], options);
}

async function replace(file: string, index: number, entry: LedgerEntry, options: CommonOptions): Promise<void> {
  if (await overlays(options)) {
    throw new InputError("invalid-option", "A corrected entry keeps the figures of its day, so leave out --rules.");
  }
  const ledger = await updateCampaignFile(file, (before) => editEntry(before, index, entry));
  const standing = standingOf(ledger);
  const effects = standing.history[index] ?? [];
  printChange(ledger, effects, [...effects.map(effectText), ...lapsedLines(standing)], options);
}

export async function remove(file: string, number: number, options: CommonOptions): Promise<void> {
  await takeOut(file, "Deleted", (ledger) => [deleteEntry(ledger, number - 1), number - 1], options);
}

export async function undoLast(file: string, options: CommonOptions): Promise<void> {
  await takeOut(file, "Undone", (ledger) => [undo(ledger), ledger.entries.length - 1], options);
}

async function takeOut(
  file: string,
  verb: string,
  without: (ledger: Ledger) => [Ledger, index: number],
  options: CommonOptions,
): Promise<void> {
  let effects: readonly Effect[] = [];
  let lines: string[] = [];
  const ledger = await updateCampaignFile(file, (before) => {
    const [after, index] = without(before);
    const standing = standingOf(before);
    effects = standing.history[index] ?? [];
    lines = entryLines(standing, index).map((line) => `${verb}: ${line}`);
    return after;
  });
  printChange(ledger, effects, [...lines, ...lapsedLines(standingOf(ledger))], options);
}

export async function redoLast(file: string, options: CommonOptions): Promise<void> {
  const ledger = await updateCampaignFile(file, redo);
  const standing = standingOf(ledger);
  printChange(ledger, standing.history.at(-1) ?? [], entryLines(standing, ledger.entries.length - 1), options);
}

function printChange(
  ledger: Ledger,
  effects: readonly Effect[],
  lines: readonly string[],
  options: CommonOptions,
): void {
  printResult(options, { effects, ...standingOf(ledger) }, () => lines.join("\n"));
}
