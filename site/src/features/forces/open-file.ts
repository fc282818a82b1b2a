import { InputError } from "coffin-canyon";
import { type Faction, type Roster, readFaction, readRoster } from "coffin-canyon/forces";
import type { SavedText } from "./saved-texts.ts";

/** What two spellings of a faction's name share, as `crow_queen` and The Crow Queen do. */
export function factionKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/^the /, "")
    .replace(/[\s_-]+/g, "");
}

/** Reads a dropped file as whichever of the two it is. */
export function openFile(text: string, file: string): { faction: Faction } | { roster: Roster } {
  try {
    return { roster: readRoster(text, { file }) };
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "wrong-kind") throw error;
    return { faction: readFaction(text, { file }) };
  }
}

/** A roster with the faction that it picks from. */
export interface OpenRoster {
  readonly roster: Roster;
  readonly faction?: Faction;
  /** Whether the faction is a whole faction file, and not just the units that the roster carries. */
  readonly isWhole: boolean;
}

/** Opens a roster against its faction file, or against its own units where that file is missing or lacks one. */
export function withFaction(text: string, file: string, factions: readonly SavedText[]): OpenRoster {
  const roster = readRoster(text, { file });
  if (roster.faction === null) return { roster, isWhole: false };
  const saved = factions.find(({ id }) => id === factionKey(roster.faction ?? ""));
  try {
    const faction = saved && readFaction(saved.text, { file: saved.name });
    if (faction) return { roster: readRoster(text, { file, faction }), faction, isWhole: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const units = [...new Set(roster.entries.flatMap(({ unit }) => unit ?? []))];
  return { roster, faction: { name: roster.faction, units, features: [], warnings: [] }, isWhole: false };
}
