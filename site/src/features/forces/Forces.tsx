import {
  buildRoster,
  type Faction,
  type Roster,
  type RosterPick,
  type RosterPlan,
  type Warning,
  writeRoster,
} from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { factionKey, type OpenRoster, openFile, withFaction } from "./open-file.ts";
import { RosterPanel } from "./RosterPanel.tsx";
import { SavedBar, StorageNotice } from "./SavedBar.tsx";
import { rosterStore } from "./saved-rosters.ts";
import { createTextStore, newId, useSavedTexts } from "./saved-texts.ts";
import { type RuleTexts, UnitCards } from "./UnitCards.tsx";
import { UnitList } from "./UnitList.tsx";
import { Warnings } from "./Warnings.tsx";

const factionStore = createTextStore("factions");
const FIRST_BUDGET = 500;

/** The roster builder. */
export function Forces({ texts }: { readonly texts: RuleTexts }): JSX.Element {
  const rosters = useSavedTexts(rosterStore);
  const factions = useSavedTexts(factionStore);
  const [chosenId, setChosenId] = useState<string>();
  const [error, setError] = useState<string>();
  const [fileWarnings, setFileWarnings] = useState<readonly Warning[]>([]);
  const current = rosters.items.find(({ id }) => id === chosenId) ?? rosters.items[0];
  const open = useMemo((): OpenRoster | string | undefined => {
    try {
      return current && withFaction(current.text, current.name, factions.items);
    } catch (fault) {
      return messageOf(fault);
    }
  }, [current, factions.items]);
  const shown = typeof open === "object" ? open : undefined;

  function keep(roster: Roster, id = newId()): void {
    rosters.put({ id, name: roster.name, text: writeRoster(roster) });
    setChosenId(id);
    setError(undefined);
  }

  function begin(faction: Faction | undefined): void {
    const name = `${faction?.name ?? "Roster"} ${rosters.items.length + 1}`;
    keep(buildRoster({ name, budget: FIRST_BUDGET, picks: [] }, { faction }));
  }

  function takeFile(text: string, file: string): void {
    const opened = openFile(text, file);
    if ("roster" in opened) {
      const { roster } = withFaction(text, file, factions.items);
      setFileWarnings(roster.warnings);
      keep(roster);
      return;
    }
    const { faction } = opened;
    const saved = { id: factionKey(faction.name), name: file, text };
    factions.put(saved);
    setFileWarnings(faction.warnings);
    const isForCurrent = current && factionKey(shown?.roster.faction ?? "") === saved.id;
    const refreshed = isForCurrent ? withFaction(current.text, current.name, [saved]) : undefined;
    if (refreshed?.isWhole) keep(refreshed.roster, current?.id);
    else begin(faction);
  }

  /** Applies a change to the open roster. Gives the cause where it is refused. */
  function change(changes: Partial<RosterPlan>): string | undefined {
    if (!shown) return undefined;
    const { name, budget, entries } = shown.roster;
    try {
      const plan = { name, budget, picks: entries.map(({ pick }) => pick), ...changes };
      keep(buildRoster(plan, { faction: shown.faction }), current?.id);
      return undefined;
    } catch (fault) {
      return fault instanceof Error && "reason" in fault ? String(fault.reason) : messageOf(fault);
    }
  }

  function addUnit(unit: string): void {
    const picks = shown?.roster.entries.map(({ pick }) => pick) ?? [];
    const plain = picks.find((pick) => pick.unit === unit && !pick.variant && !pick.upgrades && !pick.name);
    const more = (pick: RosterPick) => (pick === plain ? { ...pick, count: (pick.count ?? 1) + 1 } : pick);
    setError(change({ picks: plain ? picks.map(more) : [...picks, { unit }] }));
  }

  return (
    <div class="forces">
      <div class="no-print">
        <FilePicker
          label="Open a faction or roster file"
          dropHint="Or drop it here. It stays in this browser."
          onText={takeFile}
          onError={setError}
        />
        {error && <Notice tone="error">{error}</Notice>}
        <Warnings title="in the file" warnings={fileWarnings} />
        {!rosters.fault && <StorageNotice fault={factions.fault} />}
      </div>
      <SavedBar noun="roster" saved={rosters} current={current} onChoose={setChosenId}>
        <button type="button" class="button" onClick={() => begin(shown?.isWhole ? shown.faction : undefined)}>
          New roster
        </button>
        {shown && shown.roster.entries.length > 0 && (
          <a class="button" href="#forces-cards">
            Unit cards
          </a>
        )}
      </SavedBar>
      {!current && (
        <p>
          The game's author keeps the faction files in the repository steamcrow/coffin, under <code>data/factions</code>
          . A roster exported from the author's builder opens here too. With no file, begin a new roster and type its
          units.
        </p>
      )}
      {typeof open === "string" && <Notice tone="error">{open}</Notice>}
      {shown && (
        <>
          <div class="forces-columns no-print">
            <RosterPanel key={current?.id} roster={shown.roster} onChange={change} />
            {shown.faction && (
              <UnitList faction={shown.faction} isWhole={shown.isWhole} roster={shown.roster} onAdd={addUnit} />
            )}
          </div>
          <UnitCards roster={shown.roster} texts={texts} />
        </>
      )}
    </div>
  );
}
