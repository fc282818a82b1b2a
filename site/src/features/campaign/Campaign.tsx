import { type Ledger, readLedger, writeLedger } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { downloadFile, messageOf } from "../../lib/files.ts";
import { askFirst } from "../../ui/ask-first.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useSingleTap } from "../../ui/use-single-tap.ts";
import { StorageNotice } from "../forces/SavedBar.tsx";
import { createTextStore, newId, type SavedText, useSavedTexts } from "../forces/saved-texts.ts";
import { useTabState } from "../forces/use-tab-state.ts";
import { LedgerView } from "./LedgerView.tsx";
import { SetupForm, type StateChoice } from "./SetupForm.tsx";

const campaignStore = createTextStore("campaigns");

/** The campaigns kept in this browser. Each tab stays with the one that it has open. */
export function Campaign({ states }: { readonly states: readonly StateChoice[] }): JSX.Element {
  useSingleTap();
  const saved = useSavedTexts(campaignStore);
  const [chosenId, choose] = useTabState("campaign", saved.items[0]?.id ?? "");
  const [error, setError] = useState<string>();
  const lastSeen = useRef<SavedText>();
  const stored = saved.items.find(({ id }) => id === chosenId);
  if (stored) lastSeen.current = stored;
  const current = lastSeen.current?.id === chosenId ? lastSeen.current : undefined;
  const text = current?.text;
  const ledger = useMemo((): Ledger | string | undefined => {
    try {
      return text === undefined ? undefined : readLedger(text, current?.name);
    } catch (fault) {
      return messageOf(fault);
    }
  }, [text]);

  // Kept at once, so that a reload does not open whatever another tab changed last.
  useLayoutEffect(() => choose(stored?.id ?? saved.items[0]?.id ?? ""), []);

  function keep(next: Ledger, id: string): void {
    saved.put({ id, name: next.setup.name, text: writeLedger(next) });
    choose(id);
    setError(undefined);
  }

  function add(next: Ledger): void {
    keep(next, newId());
    requestAnimationFrame(() => document.getElementById("campaign-title")?.focus());
  }

  async function remove({ id, name }: SavedText): Promise<void> {
    const detail = "Its whole ledger goes from this browser. Export it first to keep a copy.";
    if (!(await askFirst({ title: `Delete ${name}?`, detail, confirm: "Delete" }))) return;
    saved.remove(id);
    choose(saved.items.find((other) => other.id !== id)?.id ?? "");
  }

  const others = saved.items.filter(({ id }) => id !== chosenId).toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <div class="campaign">
      <StorageNotice fault={saved.fault} />
      {current && !stored && !saved.fault && (
        <Notice tone="warning">This campaign was deleted in another tab. A change made here keeps it again.</Notice>
      )}
      {typeof ledger === "string" && <Notice tone="error">{ledger}</Notice>}
      {current && typeof ledger === "object" && (
        <LedgerView key={current.id} ledger={ledger} onChange={(next) => keep(next, current.id)} />
      )}
      {!current && <SetupForm states={states} onBegin={add} />}
      <section class="campaign-shelf no-print" aria-labelledby="campaign-shelf">
        <h2 id="campaign-shelf">Your campaigns</h2>
        <div class="campaign-kinds">
          {others.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="button"
              onClick={() => {
                choose(id);
                scrollTo(0, 0);
              }}
            >
              Open {name}
            </button>
          ))}
          {current && (
            <>
              <button
                type="button"
                class="button"
                onClick={() => {
                  choose("");
                  scrollTo(0, 0);
                }}
              >
                New campaign
              </button>
              <button type="button" class="button" onClick={() => downloadFile(`${current.name}.json`, current.text)}>
                Export campaign
              </button>
            </>
          )}
          <FilePicker
            label="Import campaign"
            onText={(read, file) => add(readLedger(read, file))}
            onError={(message) => setError(message.replace(/it is not valid JSON.*/s, "it is cut short or garbled."))}
          />
          {current && (
            <button type="button" class="button danger" onClick={() => remove(current)}>
              Delete campaign
            </button>
          )}
        </div>
        {error && <Notice tone="error">{error}</Notice>}
      </section>
    </div>
  );
}
