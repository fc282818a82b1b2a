import type { JSX } from "preact";
import type { Faults } from "./answer.ts";
import { LONGEST_CARD, MOST_OTHERS, type Question } from "./question.ts";

interface OtherAttackersProps {
  readonly question: Question;
  readonly faults: Faults;
  readonly onChange: (also: readonly string[]) => void;
}

/** The models that attack the same target after the first. A new one starts as a copy of the last. */
export function OtherAttackers({ question: { attacker, also }, faults, onChange }: OtherAttackersProps): JSX.Element {
  return (
    <div class="stack odds-others needs-js">
      {also.map((text, index) => (
        <div key={index}>
          <div class="odds-other">
            <input
              aria-label={`Card of attacker ${index + 2}`}
              value={text}
              maxLength={LONGEST_CARD}
              spellcheck={false}
              autocapitalize="off"
              autocomplete="off"
              aria-invalid={faults[`also-${index}`] !== undefined}
              aria-describedby={`also-${index}-fault`}
              onInput={({ currentTarget }) => onChange(also.with(index, currentTarget.value))}
            />
            <button type="button" class="button small quiet" onClick={() => onChange(also.toSpliced(index, 1))}>
              Drop<span class="visually-hidden"> attacker {index + 2}</span>
            </button>
          </div>
          <p id={`also-${index}-fault`} class="odds-fault" aria-live="polite">
            {faults[`also-${index}`]}
          </p>
        </div>
      ))}
      {also.length < MOST_OTHERS && (
        <p>
          <button type="button" class="button small" onClick={() => onChange([...also, also.at(-1) ?? attacker.text])}>
            Add an attacker
          </button>
        </p>
      )}
    </div>
  );
}
