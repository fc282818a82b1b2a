import { parse } from "node:path";
import { type BattleEntry, type CampaignSetup, choose } from "@coffin-canyon/campaign";
import { readModelList } from "@coffin-canyon/forces";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { CommonOptions } from "../shared.ts";

export interface NewOptions extends CommonOptions {
  readonly faction: readonly string[];
  readonly territory: readonly string[];
  readonly name?: string;
  readonly budget?: number;
  readonly resist?: readonly string[];
  readonly gearPrice?: number;
}

export interface EntryOptions extends CommonOptions {
  /** The number of the entry to correct, from 1. */
  readonly replace?: number;
}

export interface BattleOptions extends EntryOptions {
  readonly vp?: readonly string[];
  readonly crystals?: readonly string[];
  readonly keep?: readonly string[];
  readonly lost?: readonly string[];
  readonly game?: string;
  readonly side?: readonly string[];
  readonly shift?: BattleEntry["shift"];
}

/** A campaign's setup from the options of `campaign new`. */
export function setupFrom(file: string, options: NewOptions): CampaignSetup {
  const withState = (text: string) => {
    const [name, state] = splitPair(text);
    return { name, state };
  };
  return {
    name: options.name ?? parse(file).name,
    factions: options.faction.map((text) => ({ ...withState(text), budget: options.budget })),
    territories: options.territory.map(withState),
    resisting: options.resist,
    gearPrice: options.gearPrice,
  };
}

/** A battle from the options of `campaign battle`. */
export async function battleEntry(territory: string, options: BattleOptions): Promise<BattleEntry> {
  const fought = options.game ? await fromSavedGame(options.game, territory, options) : typedIn(territory, options);
  const sides = fought.sides.map((side) => ({ name: side.faction, side: { ...side } }));
  const sideOf = (name: string) => choose(sides, name, "faction in this battle named").side;
  for (const [name, count] of pairs("--crystals", options.crystals)) {
    sideOf(name).crystals = (sideOf(name).crystals ?? 0) + countOf("--crystals", count);
  }
  for (const [name, count] of pairs("--keep", options.keep)) sideOf(name).keepCrystals = countOf("--keep", count);
  for (const [name, unit] of pairs("--lost", options.lost)) {
    sideOf(name).lost = [...(sideOf(name).lost ?? []), ...readModelList(unit)];
  }
  return { ...fought, sides: sides.map(({ side }) => side), shift: options.shift };
}

function typedIn(territory: string, options: BattleOptions): BattleEntry {
  if (!options.vp)
    throw new InputError("no-result", "Give each faction's Victory Points with --vp, or a saved game with --game.");
  if (options.side) throw new InputError("invalid-option", "--side goes with --game.");
  const sides = pairs("--vp", options.vp).map(([faction, points]) => ({
    faction,
    victoryPoints: countOf("--vp", points),
  }));
  return { type: "battle", territory, sides };
}

async function fromSavedGame(file: string, territory: string, options: BattleOptions): Promise<BattleEntry> {
  const { battleFromSave } = await import("./saved-game.ts");
  return battleFromSave(file, territory, Object.fromEntries(pairs("--side", options.side)));
}

function splitPair(text: string): [string, string | undefined] {
  const at = text.indexOf("=");
  return at < 0 ? [text.trim(), undefined] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

function pairs(option: string, texts: readonly string[] = []): [string, string][] {
  return texts.map((text) => {
    const [name, value] = splitPair(text);
    if (!name || !value) throw new InputError("invalid-option", `${option} takes NAME=VALUE, not "${text}".`);
    return [name, value];
  });
}

function countOf(option: string, text: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new InputError("invalid-option", `${option} takes a whole number, 0 or more, not "${text}".`);
}
