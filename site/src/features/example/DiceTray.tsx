import type { ExampleStepResult } from "coffin-canyon/examples";
import type { JSX } from "preact";

interface DiceTrayProps {
  readonly steps: readonly ExampleStepResult[];
  /** Changes with each new throw, so that the dice tumble. */
  readonly throwNumber: number;
  readonly onChange: (step: number, die: number, face: number) => void;
}

const FACES = 6;

/** The lowest face that the engine counted as a Success in this step, if all its dice were Quality rolls. */
function lowestSuccess({ events }: ExampleStepResult): number {
  if (events.some(({ type }) => type === "dice")) return Number.POSITIVE_INFINITY;
  return Math.min(
    ...events.flatMap((event) =>
      event.type === "roll" ? event.faces.toSorted((one, other) => other - one).slice(0, event.successes) : [],
    ),
  );
}

/** Every die that the example rolls, grouped by step. A press turns one to its next face. */
export function DiceTray({ steps, throwNumber, onChange }: DiceTrayProps): JSX.Element {
  return (
    <div class="example-tray needs-js no-print">
      {steps.map(
        (step, index) =>
          step.dice.length > 0 && (
            <span key={`${throwNumber} ${index}`} class="dice">
              <span class="example-number" aria-hidden="true">
                {index + 1}
              </span>
              {step.dice.map((face, die) => (
                <button
                  key={die}
                  type="button"
                  class={`die${face >= lowestSuccess(step) ? " success" : ""}${throwNumber > 0 ? " rolling" : ""}`}
                  data-face={face}
                  aria-label={`Step ${index + 1}, die ${die + 1} shows ${face}. Turn it.`}
                  onClick={() => onChange(index, die, (face % FACES) + 1)}
                />
              ))}
            </span>
          ),
      )}
      <span class="hint">Tap a die to turn it.</span>
    </div>
  );
}
