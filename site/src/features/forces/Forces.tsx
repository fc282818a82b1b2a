import { buildRoster, type Faction, type RuleTexts, type Warning, writeRoster } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useSingleTap } from "../../ui/use-single-tap.ts";
import { Library } from "./Library.tsx";
import { rosterInLink } from "./link.ts";
import { factionKey, openFile, readFactions, withFaction } from "./open-file.ts";
import { RosterPanel } from "./RosterPanel.tsx";
import { StorageNotice } from "./SavedBar.tsx";
import { createTextStore, type SavedTexts, useSavedTexts } from "./saved-texts.ts";
import { TotalBar, type View } from "./TotalBar.tsx";
import { UnitCards } from "./UnitCards.tsx";
import { UnitList } from "./UnitList.tsx";
import { useRosters } from "./use-rosters.ts";
import { readDictionary, type Shelf, useShelf } from "./use-shelf.ts";
import { useTabState } from "./use-tab-state.ts";
import { Warnings } from "./Warnings.tsx";

const factionStore = createTextStore("factions");
const dictionaryStore = createTextStore("dictionaries");
const FIRST_BUDGET = 500;

/** The army builder. */
export function Forces({ texts }: { readonly texts: RuleTexts }): JSX.Element {
  useSingleTap();
  const dictionaries = useSavedTexts(dictionaryStore);
  const shelf = useShelf(texts, dictionaries.items);
  return shelf ? <Workbench {...{ shelf, dictionaries }} /> : <p role="status">Reading your dictionaries…</p>;
}

/** What became of the last file or link that was opened. */
interface Outcome {
  readonly error?: string;
  readonly news?: string;
  readonly warnings?: readonly Warning[];
}

function Workbench({ shelf, dictionaries }: { shelf: Shelf; dictionaries: SavedTexts }): JSX.Element {
  const { rules } = shelf;
  const factionFiles = useSavedTexts(factionStore);
  const factions = useMemo(() => readFactions(factionFiles.items, rules), [factionFiles.items, rules]);
  const rosters = useRosters(factions, shelf);
  const { builder, current, saved, keep } = rosters;
  const [chosenView, setView] = useTabState("view", "roster");
  const view = builder ? (chosenView as View) : "lists";
  const [outcome, setOutcome] = useState<Outcome>({});
  const top = useRef<HTMLDivElement>(null);

  function show(next: View, result: Outcome = {}): void {
    setView(next);
    setOutcome(result);
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView({ behavior: "instant" });
  }

  function begin(faction: Faction | undefined, result?: Outcome): void {
    const stem = faction?.name ?? "Roster";
    let number = 1;
    while (saved.items.some(({ name }) => name === `${stem} ${number}`)) number++;
    keep(buildRoster({ name: `${stem} ${number}`, budget: FIRST_BUDGET, picks: [] }, { faction, rules }));
    show("units", result);
  }

  async function takeDictionary(text: string, file: string): Promise<boolean> {
    // Only a file that could be a dictionary is worth fetching the parser for.
    const mayBe = /^\s*(?:\/\/.*\s+)?\{/.test(text) && !/"(?:units|picks|roster)"\s*:/i.test(text);
    const book = mayBe ? await readDictionary(text, file) : undefined;
    if (!book) return false;
    dictionaries.put({ id: file, name: file, text });
    setOutcome({
      news: `${file} gives ${book.rules.length} ${book.rules.length === 1 ? "rule" : "rules"} that the rulebook lacks.`,
    });
    return true;
  }

  async function takeFile(text: string, file: string): Promise<void> {
    if (await takeDictionary(text, file)) return;
    const opened = openFile(text, file, factions, rules);
    if ("roster" in opened) {
      const same = saved.items.find((item) => item.text === writeRoster(opened.roster));
      keep(opened.roster, same?.id);
      // The roster's own warnings stay with it.
      show("roster", {
        warnings: opened.roster.warnings.filter((warning) => warning.file || warning.code === "no-faction"),
      });
      return;
    }
    factionFiles.put({ id: factionKey(opened.name), name: file, text });
    // A doubtful figure is asked about when its option is taken.
    const result = { warnings: opened.warnings.filter(({ code }) => code !== "ambiguous-figure") };
    const isForCurrent = current && factionKey(builder?.roster.faction ?? "") === factionKey(opened.name);
    const refreshed = isForCurrent ? withFaction(current.text, current.name, [opened], rules) : undefined;
    if (!refreshed?.isWhole) return begin(opened, result);
    keep(refreshed.roster, current?.id);
    show("units", result);
  }

  const latestTake = useRef(takeFile);
  latestTake.current = takeFile;
  useEffect(() => {
    async function follow(): Promise<void> {
      try {
        const text = await rosterInLink(location.hash);
        if (text === undefined) return;
        await latestTake.current(text, "The link");
        history.replaceState(history.state, "", location.pathname);
      } catch (error) {
        setOutcome({ error: messageOf(error) });
      }
    }
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  // Every view stays in the page, so that going to another loses nothing that was typed.
  return (
    <div class="forces" data-view={view} ref={top}>
      {builder && <TotalBar roster={builder.roster} view={view} onView={show} />}
      <div class="no-print">
        <StorageNotice fault={saved.fault ?? factionFiles.fault ?? dictionaries.fault} />
        {[shelf.fault, rosters.fault, outcome.error].map(
          (fault) =>
            fault && (
              <Notice key={fault} tone="error">
                {fault}
              </Notice>
            ),
        )}
        {outcome.news && <Notice tone="success">{outcome.news}</Notice>}
        <Warnings title="in the file" warnings={outcome.warnings ?? []} />
      </div>
      {builder && (
        <div key={builder.id}>
          <div class="forces-columns no-print">
            <UnitList builder={builder} />
            <RosterPanel builder={builder} />
          </div>
          <UnitCards builder={builder} />
        </div>
      )}
      <Library
        {...{ rosters, factions, factionFiles, dictionaries }}
        onBegin={begin}
        onOpen={(id) => {
          rosters.choose(id);
          show("roster");
        }}
        onFile={takeFile}
        onError={(error) => show(view, { error })}
      />
    </div>
  );
}
