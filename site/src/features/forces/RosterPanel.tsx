import { planOf, type Question, type RosterPick } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { href } from "../../lib/href.ts";
import { Notice } from "../../ui/Notice.tsx";
import { EntryRow } from "./EntryRow.tsx";
import { picksOf } from "./picks.ts";
import { ShareBox } from "./ShareBox.tsx";
import type { Builder } from "./use-rosters.ts";
import { Warnings } from "./Warnings.tsx";

/** The open roster: its name, its budget, its lines and where it can go. */
export function RosterPanel({ builder }: { readonly builder: Builder }): JSX.Element {
  const { id, roster, change } = builder;
  const { name, budget, entries, problems, questions = [] } = roster;
  const [error, setError] = useState<string>();
  const [openAt, setOpenAt] = useState<number>();
  // What is being typed, which may be no name or number yet.
  const [typing, setTyping] = useState<{ name?: string; budget?: string }>({});
  const heading = useRef<HTMLHeadingElement>(null);

  function replace(index: number, picks: RosterPick[]): string | undefined {
    const refusal = change({ picks: picksOf(builder).toSpliced(index, 1, ...picks) });
    setError(refusal);
    if (picks.length === 0) {
      setOpenAt(undefined);
      // The button that had the focus goes with its line.
      heading.current?.focus({ preventScroll: true });
    }
    return refusal;
  }

  const answer = (question: Question, figure: number) =>
    setError(change({ answers: { ...planOf(roster).answers, [question.id]: figure } }));

  return (
    <section class="forces-roster" aria-labelledby="forces-roster">
      <h2 id="forces-roster" tabIndex={-1} ref={heading}>
        Roster
      </h2>
      <div class="forces-fields" onFocusOut={() => setTyping({})}>
        <label class="field">
          Name
          <input
            value={typing.name ?? name}
            maxLength={100}
            onInput={({ currentTarget: { value } }) => {
              setTyping({ name: value });
              setError(change({ name: value }));
            }}
          />
        </label>
        <label class="field">
          Budget
          <input
            type="number"
            inputMode="numeric"
            min={0}
            placeholder="None"
            value={typing.budget ?? budget ?? ""}
            onInput={({ currentTarget: { value } }) => {
              setTyping({ budget: value });
              setError(change({ budget: Number(value) }) && "The budget must be from 0 to a million.");
            }}
          />
        </label>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {problems.length > 2 && <Notice tone="error">{problems.map(({ message }) => message).join(" ")}</Notice>}
      {questions.map((question) => (
        <fieldset key={question.id} class={question.isAnswered ? "forces-question" : "forces-question notice warning"}>
          <legend>{question.text}</legend>
          <div class="row">
            {question.choices.map((figure) => (
              <button
                key={figure}
                type="button"
                class="button small"
                aria-pressed={question.isAnswered && question.taken === figure}
                onClick={() => answer(question, figure)}
              >
                {figure}
              </button>
            ))}
            {!question.isAnswered && (
              <span class="hint">Its file could mean either. For now it is {question.taken}.</span>
            )}
          </div>
        </fieldset>
      ))}
      <Warnings title="in this roster" warnings={roster.warnings.filter(({ code }) => code !== "ambiguous-figure")} />
      {entries.length === 0 && <p>No models yet. Add some under Units.</p>}
      <ul class="forces-list forces-rows">
        {entries.map((entry, index) => (
          <EntryRow
            key={`${index} ${entry.pick.unit}`}
            {...{ entry, builder }}
            isOpen={openAt === index}
            onToggle={() => setOpenAt(openAt === index ? undefined : index)}
            onReplace={(...picks) => replace(index, picks)}
          />
        ))}
      </ul>
      {entries.length > 0 && (
        <>
          <p class="row">
            <a class="button primary" href={`${href("/play/")}?roster=${encodeURIComponent(id)}`}>
              Play this roster
            </a>
            <a class="button" href={`${href("/odds/")}?roster=${encodeURIComponent(id)}`}>
              See its odds
            </a>
          </p>
          <ShareBox builder={builder} />
        </>
      )}
    </section>
  );
}
