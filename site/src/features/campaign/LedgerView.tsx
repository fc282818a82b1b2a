import { type Effect, type Ledger, record, redo, standingOf, undo } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";
import { RuleLink, RulingLink } from "../../ui/RuleLink.tsx";
import { BattleForm } from "./BattleForm.tsx";
import { AdjustForm, BuyForm, CarryOverForm, RestockForm } from "./EntryForms.tsx";
import { named, Select } from "./fields.tsx";
import { Overview } from "./Overview.tsx";

const FORMS = [
  { label: "Battle", Fields: BattleForm, hasFaction: false },
  { label: "Buy", Fields: BuyForm, hasFaction: true },
  { label: "Restock", Fields: RestockForm, hasFaction: true },
  { label: "Gain or loss", Fields: AdjustForm, hasFaction: true },
  { label: "Carry-over", Fields: CarryOverForm, hasFaction: false },
] as const;

interface LedgerViewProps {
  readonly ledger: Ledger;
  readonly onChange: (ledger: Ledger) => void;
}

/** An open campaign: where it stands, forms for the next entry, and the log. */
export function LedgerView({ ledger, onChange }: LedgerViewProps): JSX.Element {
  const standing = useMemo(() => standingOf(ledger), [ledger]);
  const [form, setForm] = useState<(typeof FORMS)[number]>(FORMS[0]);
  const [actor, setActor] = useState<string>();
  const faction = standing.factions.find(({ name }) => name === actor) ?? standing.factions[0];
  const { history, winner, territoriesToWin, territories } = standing;

  // These stay focusable when there is nothing left to do, so that the keyboard keeps its place.
  const step = (label: string, isPossible: boolean, move: (from: Ledger) => Ledger) => (
    <button
      type="button"
      class="button"
      aria-disabled={!isPossible}
      onClick={() => isPossible && onChange(move(ledger))}
    >
      {label}
    </button>
  );

  return (
    <section aria-labelledby="campaign-title">
      <h2 id="campaign-title" tabIndex={-1}>
        {standing.name}
      </h2>
      {winner ? (
        <Notice tone="success">{winner} won the campaign.</Notice>
      ) : (
        <p>
          The first faction to hold {territoriesToWin} of the {territories.length} Territories{" "}
          <RuleLink rule="ending-a-campaign">ends the campaign</RuleLink>.
        </p>
      )}
      <Overview standing={standing} />
      <div class="campaign-columns">
        <section class="campaign-form no-print" aria-labelledby="campaign-entry">
          <h3 id="campaign-entry">New entry</h3>
          <div class="campaign-kinds">
            {FORMS.map((one) => (
              <button
                key={one.label}
                type="button"
                class="button small"
                aria-pressed={one === form}
                onClick={() => setForm(one)}
              >
                {one.label}
              </button>
            ))}
          </div>
          {form.hasFaction && (
            <Select
              label="Faction"
              name="faction"
              choices={named(standing.factions)}
              value={faction?.name}
              onChoose={setActor}
            />
          )}
          {faction && (
            <form.Fields
              ledger={ledger}
              standing={standing}
              faction={faction}
              onRecord={(entry) => onChange(record(ledger, entry))}
            />
          )}
        </section>
        <section aria-labelledby="campaign-log">
          <h3 id="campaign-log">Ledger</h3>
          <div class="row no-print">
            {step("Undo", ledger.entries.length > 0, undo)}
            {step("Redo", ledger.undone.length > 0, redo)}
          </div>
          <p class="hint campaign-latest" role="status">
            {history.length === 0 ? "Nothing has happened yet." : `Latest: ${history.at(-1)?.[0]?.text}`}
          </p>
          <ol class="campaign-log" reversed aria-labelledby="campaign-log">
            {history.map((effects, index) => <li key={String(index)}>{effects.map(effectLine)}</li>).reverse()}
          </ol>
        </section>
      </div>
    </section>
  );
}

function effectLine({ text, rule, ruling }: Effect): JSX.Element {
  return (
    <p>
      {text} <span class="hint">{ruling ? <RulingLink id={ruling} /> : <RuleLink rule={rule} />}</span>
    </p>
  );
}
