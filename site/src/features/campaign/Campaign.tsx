import { type Ledger, readLedger, writeLedger } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SavedBar } from "../forces/SavedBar.tsx";
import { createTextStore, newId, useSavedTexts } from "../forces/saved-texts.ts";
import { LedgerView } from "./LedgerView.tsx";
import { SetupForm, type StateChoice } from "./SetupForm.tsx";

const campaignStore = createTextStore("campaigns");

/** The campaigns kept in this browser. */
export function Campaign({ states }: { readonly states: readonly StateChoice[] }): JSX.Element {
  const saved = useSavedTexts(campaignStore);
  const [chosenId, setChosenId] = useState<string>();
  const [isBeginning, setBeginning] = useState(false);
  const [error, setError] = useState<string>();
  const latest = saved.items.find(({ id }) => id === chosenId) ?? saved.items[0];
  const current = isBeginning ? undefined : latest;
  const ledger = useMemo((): Ledger | string | undefined => {
    try {
      return current && readLedger(current.text, current.name);
    } catch (fault) {
      return messageOf(fault);
    }
  }, [current]);

  function keep(next: Ledger, id: string): void {
    saved.put({ id, name: next.setup.name, text: writeLedger(next) });
    setChosenId(id);
    setBeginning(false);
    setError(undefined);
  }

  function add(next: Ledger): void {
    keep(next, newId());
    requestAnimationFrame(() => document.getElementById("campaign-title")?.focus());
  }

  return (
    <div class="campaign">
      <SavedBar noun="campaign" saved={saved} current={current} onChoose={setChosenId}>
        {latest && (
          <button type="button" class="button" onClick={() => setBeginning(!isBeginning)}>
            {isBeginning ? "Back to the ledger" : "New campaign"}
          </button>
        )}
        <FilePicker label="Import campaign" onText={(text, file) => add(readLedger(text, file))} onError={setError} />
      </SavedBar>
      {error && <Notice tone="error">{error}</Notice>}
      {typeof ledger === "string" && <Notice tone="error">{ledger}</Notice>}
      {current && typeof ledger === "object" && (
        <LedgerView key={current.id} ledger={ledger} onChange={(next) => keep(next, current.id)} />
      )}
      {!current && <SetupForm states={states} onBegin={add} />}
    </div>
  );
}
