import {
  adoptRules,
  choose,
  createCampaign,
  type Effect,
  type Ledger,
  type LedgerEntry,
  pricesIn,
  record,
  redo,
  standingOf,
  undo,
} from "@coffin-canyon/campaign";
import { createCampaignFile, readCampaignFile, updateCampaignFile } from "@coffin-canyon/campaign/node";
import type { BookFacts } from "@coffin-canyon/rulebook/core";
import { type CommonOptions, printResult } from "../shared.ts";
import { type NewOptions, setupFrom } from "./arguments.ts";
import { effectText, pricesText, standingText } from "./text.ts";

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
  const entries = standingOf(ledger).history.map((effects, index) => ({ ...ledger.entries[index], effects }));
  const lines = entries.map(({ effects }, index) => `${index + 1}. ${effects.map(effectText).join("\n   ")}`);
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

export async function add(file: string, entry: LedgerEntry, options: CommonOptions): Promise<void> {
  const books = await overlays(options);
  let earlier = 0;
  const ledger = await updateCampaignFile(file, (before) => {
    earlier = before.entries.length;
    return record(books ? adoptRules(before, books) : before, entry);
  });
  printChange(ledger, standingOf(ledger).history.slice(earlier).flat(), "", options);
}

export async function undoLast(file: string, options: CommonOptions): Promise<void> {
  const ledger = await updateCampaignFile(file, undo);
  printChange(ledger, standingOf(redo(ledger)).history.at(-1) ?? [], "Undone: ", options);
}

export async function redoLast(file: string, options: CommonOptions): Promise<void> {
  const ledger = await updateCampaignFile(file, redo);
  printChange(ledger, standingOf(ledger).history.at(-1) ?? [], "", options);
}

function printChange(ledger: Ledger, effects: readonly Effect[], prefix: string, options: CommonOptions): void {
  printResult(options, { effects, ...standingOf(ledger) }, () =>
    effects.map((one) => prefix + effectText(one)).join("\n"),
  );
}
