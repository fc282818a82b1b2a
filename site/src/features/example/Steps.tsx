import type { ExampleResult } from "coffin-canyon/examples";
import type { JSX } from "preact";
import { RuleLink } from "../../ui/RuleLink.tsx";
import { Choices } from "./Choices.tsx";
import { EventLog } from "./EventLog.tsx";
import { headingOf } from "./headings.ts";
import type { Script } from "./script.ts";

interface StepsProps {
  readonly script: Script;
  readonly result: ExampleResult;
  readonly shown: number;
  /** A note speaks of the example as written, so it goes once anything is changed. */
  readonly withNotes: boolean;
  /** Without it, a choice is told and cannot be changed. */
  readonly onAnswer?: (step: number, place: number, answer: string) => void;
}

/** Every step's heading, and the explanation of those that have been reached. */
export function Steps({ script, result, shown, withNotes, onAnswer }: StepsProps): JSX.Element {
  return (
    <ol class="example-steps">
      {result.steps.map(({ action, events, choices, refusal }, index) => {
        const told = events.filter(({ type }) => type !== "activation-began" && type !== "activation-ended");
        const note = withNotes && script.steps[index]?.note;
        const isReached = index < shown;
        return (
          <li key={index} data-reached={isReached || undefined} aria-current={index === shown - 1 ? "step" : undefined}>
            <p class="example-heading">{headingOf(action, result.steps[index - 1]?.state ?? result.start)}</p>
            {isReached && refusal && (
              <p>
                <span class="badge tone-danger">Not allowed</span> {refusal.message}{" "}
                <span class="log-cite">{refusal.rule && <RuleLink rule={refusal.rule} />}</span>
              </p>
            )}
            {isReached && told.length > 0 && <EventLog events={told} />}
            {isReached && (
              <Choices {...{ choices }} onAnswer={onAnswer && ((place, answer) => onAnswer(index, place, answer))} />
            )}
            {isReached && note && <p class="example-note">{note}</p>}
          </li>
        );
      })}
    </ol>
  );
}
