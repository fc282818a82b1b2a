import { type Ledger, type LedgerEntry, record, type Standing, standingOf } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askFirst } from "../../ui/ask-first.tsx";
import { BattleForm } from "./BattleForm.tsx";
import { AdjustForm, BuyForm, CarryOverForm, ClaimForm, RestockForm, SellForm } from "./EntryForms.tsx";
import { named, Select } from "./fields.tsx";
import { Effects } from "./Log.tsx";

const KINDS = ["Battle", "Buy", "Restock", "Gain or loss", "Carry-over"] as const;

interface NewEntryProps {
  readonly ledger: Ledger;
  readonly standing: Standing;
  /** A Territory picked on the map for the next battle. Each pick is a new object. */
  readonly picked: { readonly territory: string } | undefined;
  readonly onChange: (ledger: Ledger) => void;
}

/** The forms for the next entry. Each starts clean, and what it did shows beneath it. */
export function NewEntry({ ledger, standing, picked, onChange }: NewEntryProps): JSX.Element {
  const [kind, setKind] = useState<(typeof KINDS)[number]>("Battle");
  const [faction, setFaction] = useState(standing.factions[0]?.name ?? "");
  // A new key gives a clean form.
  const [blank, setBlank] = useState(0);
  const [battle, setBattle] = useState<{ key: number; picks: number; territory?: string }>({ key: 0, picks: 0 });
  const [done, setDone] = useState<{ index: number; effects: Standing["history"][number] }>();
  const root = useRef<HTMLElement>(null);
  const result = useRef<HTMLDivElement>(null);
  // The ledger may change in another tab while a question waits.
  const latest = useRef(ledger);
  latest.current = ledger;

  useLayoutEffect(() => {
    if (!picked) return;
    setKind("Battle");
    setBattle(({ key, picks }) => ({ key, picks: picks + 1, ...picked }));
    root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView();
  }, [picked]);
  useLayoutEffect(() => {
    if (!done) return;
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: "nearest" });
  }, [done]);

  async function onRecord(entry: LedgerEntry): Promise<void> {
    let next = record(ledger, entry);
    const undone = ledger.undone.length;
    if (undone > 0) {
      const goesAhead = await askFirst({
        title: `Discard ${undone} undone ${undone === 1 ? "entry" : "entries"}?`,
        detail: "Redo cannot bring them back after this. To correct one and keep the rest, redo them and use Edit.",
        confirm: "Discard and record",
      });
      if (!goesAhead) return;
      next = record(latest.current, entry);
    }
    onChange(next);
    if (entry.type === "battle") setBattle({ key: battle.key + 1, picks: 0 });
    else setBlank(blank + 1);
    setDone({ index: next.entries.length - 1, effects: standingOf(next).history.at(-1) ?? [] });
  }

  const props = { ledger, standing, faction, onRecord };
  const means = standing.factions.find(({ name }) => name === faction);
  const isCurrent = done && JSON.stringify(standing.history[done.index]) === JSON.stringify(done.effects);
  return (
    <section class="campaign-form campaign-new no-print" aria-labelledby="campaign-entry" ref={root} tabIndex={-1}>
      <h3 id="campaign-entry">New entry</h3>
      <div class="campaign-kinds">
        {KINDS.map((one) => (
          <button key={one} type="button" class="button" aria-pressed={one === kind} onClick={() => setKind(one)}>
            {one}
          </button>
        ))}
      </div>
      {kind !== "Battle" && kind !== "Carry-over" && (
        <Select
          label="Faction"
          name="faction"
          choices={named(standing.factions)}
          initial={faction}
          onChoose={setFaction}
        />
      )}
      {/* A battle is long to type, so it outlasts a look at another form. */}
      <div hidden={kind !== "Battle"}>
        <BattleForm key={battle.key} {...props} picks={battle.picks} entry={{ territory: battle.territory }} />
      </div>
      <div class="campaign-form" key={blank}>
        {kind === "Buy" && <BuyForm {...props} />}
        {kind === "Buy" && !!means?.freeResources && <ClaimForm {...props} />}
        {kind === "Buy" && !!means?.crystals && <SellForm {...props} />}
        {kind === "Restock" && <RestockForm key={faction} {...props} />}
        {kind === "Gain or loss" && <AdjustForm {...props} />}
        {kind === "Carry-over" && <CarryOverForm {...props} />}
      </div>
      {isCurrent && (
        <div class="notice success campaign-result" role="status" ref={result} tabIndex={-1}>
          <Effects effects={done.effects} />
        </div>
      )}
    </section>
  );
}
