import { InputError, type Rules } from "coffin-canyon";
import { type Faction, type Roster, readFaction, readRoster } from "coffin-canyon/forces";
import { messageOf } from "../../lib/files.ts";
import type { SavedText } from "./saved-texts.ts";
import { STARTER_FACTIONS } from "./starters.ts";

/** What two spellings of a faction's name share, as `crow_queen` and The Crow Queen do. */
export function factionKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/^the /, "")
    .replace(/[\s_-]+/g, "");
}

/** The cause of a fault, without a place in data that the player never saw. */
export const reasonOf = (fault: unknown): string => (fault instanceof InputError ? fault.reason : messageOf(fault));

/** The saved factions, then the starters. One that cannot be read stays saved, and its rosters open by themselves. */
export function readFactions(saved: readonly SavedText[], rules: Rules): Faction[] {
  const starters = STARTER_FACTIONS.filter(({ id }) => !saved.some((other) => other.id === id));
  return [...saved, ...starters].flatMap(({ name, text }) => {
    try {
      return readFaction(text, { file: name, rules });
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** A roster with the faction that it picks from. */
export interface OpenRoster {
  readonly roster: Roster;
  readonly faction?: Faction;
  /** Whether the faction is a whole faction file, and not just the units that the roster carries. */
  readonly isWhole: boolean;
}

/** A typed list does not say which faction its units are of, so each is tried. */
function readWithAny(text: string, file: string, factions: readonly Faction[], rules: Rules): Roster {
  const attempts = factions.flatMap((faction) => {
    try {
      const roster = /^\s*\{/.test(text) ? undefined : readRoster(text, { file, faction, rules });
      return roster?.entries.some(({ unit }) => unit) ? roster : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return attempts[0] ?? readRoster(text, { file, rules });
}

/** Opens a roster against its faction file, or against its own units where that file is missing or lacks one. */
export function withFaction(text: string, file: string, factions: readonly Faction[], rules: Rules): OpenRoster {
  const roster = readWithAny(text, file, factions, rules);
  if (roster.faction === null) return { roster, isWhole: false };
  const faction = factions.find(({ name }) => factionKey(name) === factionKey(roster.faction ?? ""));
  try {
    if (faction) return { roster: readRoster(text, { file, faction, rules }), faction, isWhole: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const units = [...new Set(roster.entries.flatMap(({ unit }) => unit ?? []))];
  const { features = [] } = roster;
  return { roster, faction: { name: roster.faction, units, features, warnings: [] }, isWhole: false };
}

/** Reads a dropped file as a roster or a faction, whichever it is. */
export function openFile(text: string, file: string, factions: readonly Faction[], rules: Rules): Faction | OpenRoster {
  try {
    return withFaction(text, file, factions, rules);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "wrong-kind") throw error;
    return readFaction(text, { file, rules });
  }
}
