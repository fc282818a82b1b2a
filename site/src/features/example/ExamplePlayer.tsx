import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";
import { Board } from "./Board.tsx";
import { frameOf } from "./board-layout.ts";
import { DiceTray } from "./DiceTray.tsx";
import { Fold } from "./Fold.tsx";
import { headingOf } from "./headings.ts";
import { Roster } from "./Roster.tsx";
import { Steps } from "./Steps.tsx";
import { type Edits, type ExampleData, isEdited } from "./script.ts";
import { type Played, useAttempt } from "./use-attempt.ts";
import "./example.css";

const SEEDS = 1_000_000;
const UNTOLD = "The list of changes could not be loaded.";

/** An example with its board, dice and explanation. The build renders it once; the first touch brings it to life. */
export function ExamplePlayer({ data, first }: { readonly data: ExampleData; readonly first: Played }): JSX.Element {
  const { script } = data;
  const [{ edits, step, result, fault }, change] = useAttempt(data, first);
  const [throwNumber, setThrowNumber] = useState(0);
  const [resets, setResets] = useState(0);
  const [copied, setCopied] = useState("");
  useEffect(() => setCopied(""), [edits, step]);

  const [wording, setWording] = useState<typeof import("./changes.ts")>();
  // Only a link's changes are listed: a note that came with the first tap would move the buttons under the finger.
  useEffect(() => {
    if (isEdited(first.edits)) import("./changes.ts").then(setWording, () => setWording({ changesOf: () => [UNTOLD] }));
  }, [first]);

  const { start, steps } = result;
  const shown = Math.min(step ?? steps.length, steps.length);
  const states = [start, ...steps.map(({ state }) => state)];
  const state = states[shown] ?? start;
  const current = steps[shown - 1];
  const isAtEnd = shown === steps.length;
  const hasDice = steps.some(({ dice }) => dice.length > 0);
  const edit = (more: Edits): string | undefined => change({ edits: { ...edits, ...more }, step });
  const goTo = (to: number): unknown => change({ edits, step: to < steps.length ? Math.max(0, to) : undefined });
  const changes = wording?.changesOf(script, edits, result) ?? [];
  const outcome = Object.entries(result.outcome).map(([name, ending]) => `${name}: ${ending}`);

  function rollAgain(): void {
    change({ edits: { ...edits, dice: [], seed: Math.floor(Math.random() * SEEDS) } });
    setThrowNumber(throwNumber + 1);
  }

  function turnDie(index: number, die: number, face: number): void {
    const dice = steps.map((each, at) => (at === index ? each.dice.with(die, face) : each.dice));
    change({ edits: { ...edits, dice }, step: index < shown ? step : undefined });
  }

  function answer(index: number, place: number, given: string): void {
    const answers = steps.map(({ choices }, at) => {
      const earlier = edits.answers?.[at] ?? [];
      return at === index
        ? choices.slice(0, place + 1).map((_, one) => (one === place ? given : (earlier[one] ?? "")))
        : earlier;
    });
    edit({ answers, dice: steps.map(({ dice }) => dice) });
  }

  function reset(): void {
    change({ edits: {} });
    setResets(resets + 1);
  }

  function copyLink(): void {
    change({ edits, step });
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(location.href))
      .then(
        () => setCopied("The link is copied."),
        () => setCopied("Copy the link from the address bar."),
      );
  }

  return (
    <div class="example-player">
      {fault && <Notice tone="warning">{fault}</Notice>}
      {isEdited(edits) && changes.length > 0 && (
        <p class="notice example-changes">
          <b>Changed from the book's example.</b> {changes.join(" ")}
        </p>
      )}
      <div class="example-table">
        <Board
          {...{ state }}
          viewBox={frameOf(states)}
          before={start}
          events={steps.slice(0, shown).flatMap(({ events }) => events)}
        />
        <Roster {...{ state }} />
      </div>
      {hasDice && <DiceTray {...{ steps, throwNumber }} onChange={turnDie} />}
      <div class="row example-controls needs-js no-print">
        {hasDice && (
          <button type="button" class="button small primary" onClick={rollAgain}>
            Roll again
          </button>
        )}
        <button type="button" class="button small" aria-disabled={shown === 0} onClick={() => goTo(shown - 1)}>
          Back
        </button>
        <button type="button" class="button small example-next" onClick={() => goTo(isAtEnd ? 0 : shown + 1)}>
          {isAtEnd ? "Step through" : "Next step"}
        </button>
      </div>
      <p class="visually-hidden needs-js" role="status">
        {current
          ? `Step ${shown} of ${steps.length}: ${headingOf(current.action, states[shown - 1] ?? start)}.`
          : "Before the first step."}
        {isAtEnd && isEdited(edits) && ` ${outcome.join("; ")}.`}
      </p>
      <Steps {...{ script, result, shown }} withNotes={!isEdited(edits) && result.passed} onAnswer={answer} />
      {steps.length < script.steps.length && (
        <Notice>The later steps cannot be played, since they name something that this game no longer has.</Notice>
      )}
      <div class="example-more needs-js no-print">
        <Fold title="Change a card or a ruling" load={() => import("./Editor.tsx")}>
          {({ Editor }) => <Editor key={resets} {...{ data, edits, result }} onEdit={edit} />}
        </Fold>
        <Fold title="State machines" load={() => import("../machines/GameMachines.tsx")}>
          {({ GameMachines }) => <GameMachines {...{ state }} />}
        </Fold>
        <p class="row">
          <button type="button" class="button small quiet" onClick={copyLink}>
            Copy link
          </button>
          <button type="button" class="button small quiet" aria-disabled={!isEdited(edits)} onClick={reset}>
            Undo my changes
          </button>
          <span class="hint" role="status">
            {copied || (isEdited(edits) && "Changed: the title may no longer hold.")}
          </span>
        </p>
      </div>
    </div>
  );
}
