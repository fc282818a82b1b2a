import {
  deleteEntry,
  type Effect,
  editEntry,
  type Ledger,
  type LedgerEntry,
  redo,
  type Standing,
  standingOf,
  undo,
  writeLedger,
} from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askFirst } from "../../ui/ask-first.tsx";
import { RuleLink, RulingLink } from "../../ui/RuleLink.tsx";
import { Correction } from "./Correction.tsx";

interface LogProps {
  readonly ledger: Ledger;
  readonly standing: Standing;
  readonly onChange: (ledger: Ledger) => void;
}

/** An entry and where it was last seen. */
interface Held {
  readonly index: number;
  readonly entry: LedgerEntry;
}

/** The last correction or deletion. */
interface Change {
  readonly index: number;
  readonly text: string;
  /** The ledger that it made, as text. It is told of, and can be taken back, until the ledger changes again. */
  readonly made: string;
  readonly back?: { readonly label: string; readonly ledger: Ledger };
}

/** Where an entry is now, as another tab may have moved it. −1 if it has been changed or deleted. */
function placeOf({ entries }: Ledger, { index, entry }: Held): number {
  const text = JSON.stringify(entry);
  const isSame = (other: LedgerEntry | undefined) => JSON.stringify(other) === text;
  return isSame(entries[index]) ? index : entries.slice(0, index).findLastIndex(isSame);
}

const summaryOf = ({ history, lapsed }: Standing, index: number) =>
  history[index]?.[0]?.text ?? lapsed.find((one) => one.index === index)?.text;

export function Effects({ effects }: { readonly effects: readonly Effect[] }): JSX.Element {
  return (
    <>
      {effects.map(({ text, rule, ruling }, at) => (
        <p key={at}>
          {text} <span class="hint">{ruling ? <RulingLink id={ruling} /> : <RuleLink rule={rule} />}</span>
        </p>
      ))}
    </>
  );
}

/** Names the entries that do not hold, with a link to each. */
export function LapsedNotice({ standing: { lapsed } }: { readonly standing: Standing }): JSX.Element | null {
  if (lapsed.length === 0) return null;
  return (
    <p class="notice warning">
      {lapsed.length === 1 ? "1 entry no longer holds, and does" : `${lapsed.length} entries no longer hold, and do`}{" "}
      nothing until corrected:{" "}
      {lapsed.map(({ index }, at) => [
        at > 0 && ", ",
        <a key={index} href={`#entry-${index + 1}`}>
          entry {index + 1}
        </a>,
      ])}
      .
    </p>
  );
}

/** Every entry with what it did, the latest first. Any can be corrected or deleted. */
export function Log({ ledger, standing, onChange }: LogProps): JSX.Element {
  const [editing, setEditing] = useState<Held>();
  const [said, setSaid] = useState<Change>();
  const note = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const latest = useRef(ledger);
  latest.current = ledger;
  const count = ledger.entries.length;

  useLayoutEffect(() => {
    note.current?.focus({ preventScroll: true });
    note.current?.scrollIntoView({ block: "nearest" });
  }, [said]);

  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ behavior: "instant" });
  }, [editing]);

  function change(next: Ledger, index: number, text: string, wayBack?: string): void {
    const back = wayBack ? { label: wayBack, ledger: latest.current } : undefined;
    onChange(next);
    setSaid({ index, text, made: writeLedger(next), back });
  }

  async function correct(held: Held, entry: LedgerEntry): Promise<void> {
    const index = placeOf(ledger, held);
    if (index < 0)
      throw new Error("This entry has been changed or deleted meanwhile. Cancel to see the ledger as it is.");
    change(editEntry(ledger, index, entry), index, `Entry ${index + 1} is corrected.`, "Undo the correction");
    setEditing(undefined);
  }

  async function remove(held: Held): Promise<void> {
    const before = standing.lapsed.filter(({ index }) => index !== held.index).length;
    const more = standingOf(deleteEntry(ledger, held.index)).lapsed.length - before;
    const warning = more > 0 ? ` ${more} later ${more === 1 ? "entry" : "entries"} will no longer hold.` : "";
    const detail = `${summaryOf(standing, held.index)}${warning}`;
    if (!(await askFirst({ title: `Delete entry ${held.index + 1}?`, detail, confirm: "Delete" }))) return;
    const index = placeOf(latest.current, held);
    const text = `Deleted: ${summaryOf(standing, held.index)}`;
    if (index >= 0) change(deleteEntry(latest.current, index), index, text, "Put it back");
  }

  const back = said?.back;
  const saying = said !== undefined && said.made === writeLedger(ledger) && (
    <div class="notice info campaign-result" role="status" ref={note} tabIndex={-1}>
      <p>{said.text}</p>
      <LapsedNotice standing={standing} />
      {back && (
        <button
          type="button"
          class="button small"
          onClick={() => change(back.ledger, said.index, `Entry ${said.index + 1} is as it was.`)}
        >
          {back.label}
        </button>
      )}
    </div>
  );

  function item(entry: LedgerEntry, index: number): JSX.Element {
    const fault = standing.lapsed.find((one) => one.index === index);
    return (
      <li key={index} id={`entry-${index + 1}`} class={fault && "lapsed"}>
        <div class="campaign-entry-head">
          <strong>Entry {index + 1}</strong>
          {fault && <span class="badge tone-warning">Does not hold</span>}
          {entry.type !== "rules" && (
            <button
              type="button"
              class="button quiet no-print"
              aria-label={`Edit entry ${index + 1}`}
              disabled={editing !== undefined}
              onClick={() => setEditing({ index, entry })}
            >
              Edit
            </button>
          )}
          <button
            type="button"
            class="button quiet no-print"
            aria-label={`Delete entry ${index + 1}`}
            onClick={() => remove({ index, entry })}
          >
            Delete
          </button>
        </div>
        {fault && (
          <p>
            <s>{fault.text}</s> {fault.reason}
          </p>
        )}
        <Effects effects={standing.history[index] ?? []} />
        {said?.index === index && saying}
      </li>
    );
  }

  const items = ledger.entries.map(item);
  if (editing) {
    // The form is an item of its own, so that it keeps what is typed while the entries around it move.
    const found = placeOf(ledger, editing);
    const index = found < 0 ? Math.min(editing.index, count) : found;
    const form = (
      <li key="correction" class="card campaign-correction">
        <h4 ref={heading} tabIndex={-1}>
          Correct entry {index + 1}
        </h4>
        <Correction
          {...{ ledger, index }}
          entry={editing.entry}
          onRecord={(entry) => correct(editing, entry)}
          onCancel={() => setEditing(undefined)}
        />
      </li>
    );
    items.splice(index, found < 0 ? 0 : 1, form);
  }

  // These stay focusable when there is nothing left to do, so that the keyboard keeps its place.
  const step = (label: string, isPossible: boolean, move: () => void) => (
    <button type="button" class="button" aria-disabled={!isPossible} onClick={() => isPossible && move()}>
      {label}
    </button>
  );
  const lastUndone = ledger.undone.length > 0 ? summaryOf(standingOf(redo(ledger)), count) : undefined;
  return (
    <section aria-labelledby="campaign-log">
      <div class="campaign-log-head">
        <h3 id="campaign-log">Ledger</h3>
        <div class="row no-print">
          {step(count > 0 ? `Undo entry ${count}` : "Undo", count > 0, () => onChange(undo(ledger)))}
          {step("Redo", ledger.undone.length > 0, () => onChange(redo(ledger)))}
        </div>
      </div>
      <p class="hint campaign-latest" role="status">
        {lastUndone ? `Undone: ${lastUndone}` : count === 0 && "Nothing has happened yet."}
      </p>
      {said && said.index >= count && saying}
      <ol class="campaign-log" reversed aria-labelledby="campaign-log">
        {items.reverse()}
      </ol>
    </section>
  );
}
