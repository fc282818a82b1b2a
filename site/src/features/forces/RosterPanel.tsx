import { type Roster, type RosterPick, type RosterPlan, readRoster } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { Notice } from "../../ui/Notice.tsx";
import { EntryRow } from "./EntryRow.tsx";
import { Warnings } from "./Warnings.tsx";

interface RosterPanelProps {
  readonly roster: Roster;
  /** Gives the cause where the change is refused. */
  readonly onChange: (changes: Partial<RosterPlan>) => string | undefined;
}

/** The open roster: its name, its budget, its lines and what is wrong with it. */
export function RosterPanel({ roster, onChange }: RosterPanelProps): JSX.Element {
  const { name, budget, cost, entries, problems, cards } = roster;
  const [error, setError] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  const picks = entries.map(({ pick }) => pick);

  function replace(index: number, pick: RosterPick | undefined): void {
    setError(onChange({ picks: pick ? picks.with(index, pick) : picks.toSpliced(index, 1) }));
    // The button that had the focus goes with its line.
    if (!pick) heading.current?.focus();
  }

  function addTyped(form: HTMLFormElement): void {
    try {
      const typed = readRoster(String(new FormData(form).get("line"))).entries.map(({ pick }) => pick);
      const refusal = onChange({ picks: [...picks, ...typed] });
      setError(refusal);
      if (!refusal) form.reset();
    } catch (fault) {
      setError(fault instanceof Error && "reason" in fault ? String(fault.reason) : messageOf(fault));
    }
  }

  return (
    <section aria-labelledby="forces-roster">
      <h2 id="forces-roster" tabIndex={-1} ref={heading}>
        Roster
      </h2>
      <div class="forces-fields">
        <label class="field">
          Name
          <input
            defaultValue={name}
            maxLength={100}
            onInput={(event) => setError(onChange({ name: event.currentTarget.value }))}
          />
        </label>
        <label class="field">
          Budget
          <input
            type="number"
            min={0}
            defaultValue={String(budget ?? "")}
            onInput={(event) => setError(onChange({ budget: Number(event.currentTarget.value) }))}
          />
        </label>
      </div>
      <p class="forces-total" role="status">
        <strong>{budget === null ? `${cost} points` : `${cost} of ${budget} points`}</strong>, {cards.length}{" "}
        {cards.length === 1 ? "model" : "models"}{" "}
        {cards.length > 0 && problems.length === 0 && <span class="badge tone-thyr">Legal</span>}
      </p>
      {budget !== null && (
        <div class={cost > budget ? "forces-gauge over" : "forces-gauge"} aria-hidden="true">
          <div style={{ width: `${Math.min(100, (100 * cost) / budget)}%` }} />
        </div>
      )}
      {problems.length > 0 && (
        <Notice tone="error">
          {problems.map(({ message }) => (
            <p key={message}>{message}</p>
          ))}
        </Notice>
      )}
      <Warnings title="in this roster" warnings={roster.warnings} />
      <ul class="forces-list">
        {entries.map((entry, index) => (
          <EntryRow key={`${index} ${entry.pick.unit}`} entry={entry} onChange={(pick) => replace(index, pick)} />
        ))}
      </ul>
      <form
        class="forces-fields"
        onSubmit={(event) => {
          event.preventDefault();
          addTyped(event.currentTarget);
        }}
      >
        <label class="field">
          Type a unit of your own
          <input name="line" required autocomplete="off" aria-describedby="forces-notation" />
        </label>
        <button type="submit" class="button">
          Add unit
        </button>
      </form>
      <p class="hint" id="forces-notation">
        In card notation, such as <code>2x Lookout: Q2 R12 Shooter [45]</code>
      </p>
      {error && <Notice tone="error">{error}</Notice>}
    </section>
  );
}
