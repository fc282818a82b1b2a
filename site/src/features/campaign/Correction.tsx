import { type Ledger, type LedgerEntry, standingOf } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BattleForm } from "./BattleForm.tsx";
import { AdjustForm, BuyForm, CarryOverForm, ClaimForm, RestockForm, SellForm } from "./EntryForms.tsx";
import { named, Select } from "./fields.tsx";

interface CorrectionProps {
  readonly ledger: Ledger;
  readonly index: number;
  readonly entry: LedgerEntry;
  readonly onRecord: (entry: LedgerEntry) => Promise<void>;
  readonly onCancel: () => void;
}

/** An entry's own form, filled in, with the prices and means of its day. */
export function Correction({ ledger: whole, index, entry, onRecord, onCancel }: CorrectionProps): JSX.Element {
  const ledger = useMemo(() => ({ ...whole, entries: whole.entries.slice(0, index) }), [whole, index]);
  const standing = useMemo(() => standingOf(ledger), [ledger]);
  const [faction, setFaction] = useState(entry.type !== "carry-over" && "faction" in entry ? entry.faction : "");
  const props = { ledger, standing, faction, onRecord, frame: { action: "Save correction", onCancel } };
  return (
    <div class="campaign-form">
      {faction && (
        <Select
          label="Faction"
          name="faction"
          choices={named(standing.factions)}
          initial={faction}
          onChoose={setFaction}
        />
      )}
      {entry.type === "battle" && <BattleForm {...props} entry={entry} />}
      {entry.type === "buy" && <BuyForm {...props} entry={entry} />}
      {entry.type === "claim" && <ClaimForm {...props} entry={entry} />}
      {entry.type === "sell" && <SellForm {...props} entry={entry} />}
      {entry.type === "restock" && <RestockForm {...props} entry={entry} />}
      {entry.type === "adjust" && <AdjustForm {...props} entry={entry} />}
      {entry.type === "carry-over" && <CarryOverForm {...props} entry={entry} />}
    </div>
  );
}
