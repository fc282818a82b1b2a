import { buildRoster, type Faction, planOf, type Roster, type RosterPlan, writeRoster } from "coffin-canyon/forces";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { type OpenRoster, reasonOf, withFaction } from "./open-file.ts";
import { rosterStore } from "./saved-rosters.ts";
import { newId, type SavedText, type SavedTexts, useSavedTexts } from "./saved-texts.ts";
import type { Shelf } from "./use-shelf.ts";
import { useTabState } from "./use-tab-state.ts";

/** Applies a change to the open roster. Gives the cause where it is refused. */
export type Change = (changes: Partial<RosterPlan>) => string | undefined;

/** The open roster, with all that its views need. */
export interface Builder extends OpenRoster, Shelf {
  readonly id: string;
  readonly change: Change;
}

export interface Rosters {
  readonly saved: SavedTexts;
  readonly current: SavedText | undefined;
  readonly builder: Builder | undefined;
  /** Why the current roster does not open, or that another tab has deleted it. */
  readonly fault: string | undefined;
  choose(id: string): void;
  /** Saves a roster, as a new one unless it has an id, and opens it. */
  keep(roster: Roster, id?: string): void;
}

/** The saved rosters and this tab's own choice among them, which no other tab can change. */
export function useRosters(factions: readonly Faction[], shelf: Shelf): Rosters {
  const { rules } = shelf;
  const saved = useSavedTexts(rosterStore);
  const [id, choose] = useTabState("roster", saved.items[0]?.id ?? "");
  // The first choice is kept too, so that a reload opens the same roster.
  useEffect(() => choose(id), []);
  const stored = saved.items.find((item) => item.id === id);
  const lastSeen = useRef(stored);
  const current = stored ?? (lastSeen.current?.id === id ? lastSeen.current : undefined);
  lastSeen.current = current;

  const [text, name = ""] = [current?.text, current?.name];
  const open = useMemo((): OpenRoster | string | undefined => {
    try {
      return text === undefined ? undefined : withFaction(text, name, factions, rules);
    } catch (fault) {
      return messageOf(fault);
    }
  }, [text, name, factions, rules]);

  function keep(roster: Roster, as = newId()): void {
    saved.put({ id: as, name: roster.name, text: writeRoster(roster) });
    choose(as);
  }

  const changeOf =
    ({ roster, faction }: OpenRoster): Change =>
    (changes) => {
      try {
        keep(buildRoster({ ...planOf(roster), ...changes }, { faction, rules }), id);
        return undefined;
      } catch (fault) {
        return reasonOf(fault);
      }
    };

  const deleted =
    current && !stored ? "Another tab has deleted this roster. Any change here saves it again." : undefined;
  return {
    ...{ saved, current, choose, keep },
    builder: typeof open === "object" ? { ...open, ...shelf, id, change: changeOf(open) } : undefined,
    fault: typeof open === "string" ? open : deleted,
  };
}
