import type { ExampleChoice } from "coffin-canyon/examples";
import type { JSX } from "preact";

interface ChoicesProps {
  readonly choices: readonly ExampleChoice[];
  readonly onAnswer: ((place: number, answer: string) => void) | undefined;
}

/** What the players were asked in a step, with the answer given and a button for each other one. */
export function Choices({ choices, onAnswer }: ChoicesProps): JSX.Element {
  return (
    <>
      {choices.map(({ kind, rule, prompt, options, taken }, place) => (
        <div key={place} class="example-choice">
          {prompt} <b>{options.find(({ id }) => id === taken)?.label ?? "The place shown"}.</b>
          {kind === "pick" && onAnswer && (
            <fieldset class="row needs-js no-print" aria-label={prompt}>
              {options.map(({ id, label }) => (
                <button
                  key={id}
                  type="button"
                  class="button small"
                  aria-pressed={id === taken}
                  onClick={() => onAnswer(place, `${rule}/${id}`)}
                >
                  {label}
                </button>
              ))}
            </fieldset>
          )}
        </div>
      ))}
    </>
  );
}
