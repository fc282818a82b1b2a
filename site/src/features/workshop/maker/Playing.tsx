import type { Point } from "coffin-canyon";
import type { ExampleScript, Recording, ScriptStep } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DiceTray } from "../../example/DiceTray.tsx";
import { Steps } from "../../example/Steps.tsx";
import { Measure } from "./Placing.tsx";
import { labelOf, withLastStep } from "./script-edits.ts";

interface PlayingProps {
  readonly script: ExampleScript;
  readonly recording: Recording;
  /** While it is set, the recording is of an earlier script. */
  readonly isStale: boolean;
  readonly onChange: (script: ExampleScript) => void;
}

/** Plays an example a step at a time. The dice can be turned, and the last step's optional effects taken. */
export function Playing({ script, recording, isStale, onChange }: PlayingProps): JSX.Element {
  const { result, next, offers, mayMove } = recording;
  const [goal, setGoal] = useState<Point>([12, 12]);
  const { choose = [] } = script.steps.at(-1) ?? {};
  const lastOffers = offers.at(-1) ?? [];
  const take = (step: ScriptStep): void => onChange({ ...script, steps: [...script.steps, step] });

  function turnDie(index: number, die: number, face: number): void {
    const diceOf = (at: number): readonly number[] => result.steps[at]?.dice ?? [];
    const steps = script.steps.map((step, at) => ({
      ...step,
      dice: at === index ? diceOf(at).with(die, face) : diceOf(at),
    }));
    onChange({ ...script, steps });
  }

  function toggle(entry: string): void {
    const listed = choose.includes(entry) ? choose.filter((each) => each !== entry) : [...choose, entry];
    onChange(withLastStep(script, { choose: listed.length > 0 ? listed : undefined }));
  }

  return (
    <div class="stack">
      <p class="row">
        {next.map((step) => (
          <button key={labelOf(step)} type="button" class="button small" disabled={isStale} onClick={() => take(step)}>
            {labelOf(step)}
          </button>
        ))}
        {script.steps.length > 0 && (
          <button
            type="button"
            class="button small quiet"
            onClick={() => onChange({ ...script, steps: script.steps.slice(0, -1) })}
          >
            Take back a step
          </button>
        )}
      </p>
      {lastOffers.length > 0 && (
        <fieldset class="row">
          <legend>In the last step</legend>
          {lastOffers.map(({ entry, label }) => (
            <label key={entry} class="check">
              <input type="checkbox" checked={choose.includes(entry)} onChange={() => toggle(entry)} /> {label}
            </label>
          ))}
        </fieldset>
      )}
      {mayMove && (
        <details>
          <summary>Move by measure</summary>
          <div class="row workshop-thing">
            <Measure label="Across" value={goal[0]} onChange={(x = 0) => setGoal([x, goal[1]])} />
            <Measure label="Down" value={goal[1]} onChange={(y = 0) => setGoal([goal[0], y])} />
            <button type="button" class="button small" onClick={() => take({ move: goal })}>
              Move there
            </button>
          </div>
        </details>
      )}
      {result.steps.some(({ dice }) => dice.length > 0) && (
        <DiceTray steps={result.steps} throwNumber={0} onChange={turnDie} />
      )}
      <Steps {...{ script, result }} shown={result.steps.length} withNotes={false} />
    </div>
  );
}
