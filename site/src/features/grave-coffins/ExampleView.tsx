import type { Board, ExampleResult } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { BoardView } from "./BoardView.tsx";
import { EventText } from "./EventText.tsx";

/** Each state that a board went through. A mission shows only its newest Room. */
function boardsOf({ steps, outcome }: ExampleResult): { board: Board; step: number }[] {
  const changes = steps.flatMap(({ board }, at) =>
    board && board !== steps[at - 1]?.board ? [{ board, step: at + 1 }] : [],
  );
  return outcome.mission ? changes.slice(-1) : changes;
}

/** What the engine made of an example. */
export function ExampleView({ result }: { readonly result: ExampleResult }): JSX.Element {
  return (
    <>
      <div class="gc-boards">
        {boardsOf(result).map(({ board, step }) => (
          <div key={step}>
            <BoardView {...{ board }} label={`The board after step ${step}`} />
            <p class="hint">After step {step}</p>
          </div>
        ))}
      </div>
      <ol class="gc-steps">
        {result.steps.map(({ events }, at) => (
          <li key={at}>
            {events.map((event, index) => (
              <EventText key={index} {...{ event }} />
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
