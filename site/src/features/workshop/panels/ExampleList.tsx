import type { Draft, ExampleReport } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../example/Board.tsx";
import { frameOf } from "../../example/board-layout.ts";
import { Steps } from "../../example/Steps.tsx";
import type { Script } from "../../example/script.ts";
import { reader } from "../remote.ts";
import { useAnswer } from "../use-answer.ts";
import "../../example/example.css";

interface ExampleListProps {
  readonly drafts: readonly Draft[];
  readonly reports: readonly ExampleReport[];
  /** While it is set the reports are of an earlier text, and cannot be acted on. */
  readonly isStale: boolean;
  readonly namesRule?: boolean;
  readonly onAccept: (reports: readonly ExampleReport[]) => void;
  readonly onRemove?: (report: ExampleReport) => void;
  readonly onRetitle?: (report: ExampleReport, title: string) => void;
}

const LOOKS = {
  holds: ["thyr", "Holds"],
  outdated: ["warning", "Outdated"],
  broken: ["danger", "Cannot be played"],
} as const;

const focus = (input: HTMLInputElement | null): void => input?.focus();

function Replay({
  drafts,
  report,
}: {
  readonly drafts: readonly Draft[];
  readonly report: ExampleReport;
}): JSX.Element {
  const { value: result, fault } = useAnswer(() => reader("replay", drafts, report.data, report.title), [report]);
  if (!result) return <p class="hint">{fault ?? "Playing…"}</p>;
  const states = [result.start, ...result.steps.map(({ state }) => state)];
  return (
    <div class="stack">
      <Board
        state={states.at(-1) ?? result.start}
        viewBox={frameOf(states)}
        before={result.start}
        events={result.steps.flatMap(({ events }) => events)}
      />
      <Steps script={report.data as Script} result={result} shown={result.steps.length} withNotes={false} />
    </div>
  );
}

function Item({
  report,
  ...list
}: Omit<ExampleListProps, "reports"> & { readonly report: ExampleReport }): JSX.Element {
  const { drafts, isStale, namesRule, onAccept, onRemove, onRetitle } = list;
  const [isRetitling, setRetitling] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const [tone, label] = LOOKS[report.status];
  return (
    <li class={`card tone-${tone}`} data-status={report.status}>
      <p>
        <span class="badge">{label}</span> <strong>{report.title}</strong>
        {namesRule && <span class="muted"> · {report.ruleName}</span>}
      </p>
      {isRetitling && (
        <input
          aria-label="The example's title"
          defaultValue={report.title}
          ref={focus}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          onBlur={({ currentTarget: { value } }) => {
            if (![report.title, ""].includes(value.trim())) onRetitle?.(report, value.trim());
            setRetitling(false);
          }}
        />
      )}
      {report.status === "broken" && <p class="small">{report.reason}</p>}
      {report.status === "outdated" && (
        <ul class="workshop-changes">
          {report.changes.map(({ step, what, before, after }, index) => (
            <li key={index}>
              <span class="muted">Step {step}.</span> {what}: <del>{before}</del> → <ins>{after}</ins>
            </li>
          ))}
        </ul>
      )}
      <p class="row">
        {report.status === "outdated" && (
          <button type="button" class="button small primary" disabled={isStale} onClick={() => onAccept([report])}>
            Accept
          </button>
        )}
        {report.status !== "broken" && (
          <button type="button" class="button small quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? "Hide the play" : "See it played"}
          </button>
        )}
        {onRetitle && (
          <button type="button" class="button small quiet" onClick={() => setRetitling(true)}>
            Retitle
          </button>
        )}
        {onRemove && (
          <button type="button" class="button small quiet" onClick={() => onRemove(report)}>
            Remove
          </button>
        )}
      </p>
      {isOpen && <Replay {...{ drafts, report }} />}
    </li>
  );
}

/** Examples as they go under the drafts. One that is outdated shows what changed. */
export function ExampleList({ reports, ...list }: ExampleListProps): JSX.Element {
  return (
    <ul class="stack workshop-examples" aria-busy={list.isStale}>
      {reports.map((report) => (
        <Item key={`${report.rule} ${report.index}`} {...list} {...{ report }} />
      ))}
    </ul>
  );
}
