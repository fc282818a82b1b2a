import type { Draft, ExampleReport } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { Notice } from "../../../ui/Notice.tsx";
import { counted } from "../counted.ts";
import type { Answer } from "../use-answer.ts";
import { ExampleList } from "./ExampleList.tsx";

interface AllExamplesProps {
  readonly drafts: readonly Draft[];
  readonly answer: Answer<ExampleReport[]>;
  readonly onAccept: (reports: readonly ExampleReport[]) => void;
}

/** Every example in the book that the house rules upset. */
export function AllExamples({ drafts, answer: { value, fault, isStale }, onAccept }: AllExamplesProps): JSX.Element {
  if (fault) return <Notice tone="error">{fault}</Notice>;
  if (!value) return <p class="hint">Playing the book's examples…</p>;
  const upset = value.filter(({ status }) => status !== "holds");
  const outdated = upset.filter(({ status }) => status === "outdated");
  if (upset.length === 0) return <Notice tone="success">All {value.length} examples hold under these rules.</Notice>;
  return (
    <div class="stack">
      <h2>
        {upset.length} of {counted(value.length, "example")} {upset.length === 1 ? "goes" : "go"} differently
      </h2>
      <p>
        If a change is what you meant, accept it, and the example is rewritten to end the new way. Its title and notes
        stay as they are, so see that they still hold.
      </p>
      {outdated.length > 1 && (
        <p>
          <button type="button" class="button primary" disabled={isStale} onClick={() => onAccept(outdated)}>
            Accept all {outdated.length}
          </button>
        </p>
      )}
      <ExampleList {...{ drafts, isStale, onAccept }} reports={upset} namesRule />
    </div>
  );
}
