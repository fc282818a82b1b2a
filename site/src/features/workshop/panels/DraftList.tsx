import type { Draft, DraftReport } from "coffin-canyon/workshop";
import type { JSX } from "preact";

interface DraftListProps {
  readonly drafts: readonly Draft[];
  readonly reports: readonly DraftReport[];
  readonly openId: string | undefined;
  /** With no id, the ways to begin another rule are shown. */
  readonly onOpen: (id: string | undefined) => void;
}

/** A draft's name as its heading gives it, without the timing. */
export function nameOf({ markdown }: Draft): string {
  return /^#+ +(.+?)(?: +[-–—]+ .*)?$/m.exec(markdown)?.[1] ?? "Untitled";
}

function markOf(report: DraftReport | undefined): readonly [tone: string, label: string] | undefined {
  if (!report) return undefined;
  if (report.findings.some(({ severity }) => severity === "error")) return ["danger", "To mend"];
  if (report.rules.some(({ isChanged, isFollowed }) => isChanged && !isFollowed)) return ["warning", "Not played"];
  if (report.rules.some(({ isNew }) => isNew)) return ["thyr", "New"];
  return report.rules.some(({ isChanged }) => isChanged) ? ["slate", "Changed"] : undefined;
}

/** The rules of a set. Those that say what the book says, and are here for their examples, fold away. */
export function DraftList({ drafts, reports, openId, onOpen }: DraftListProps): JSX.Element {
  const rows = drafts.map((draft) => {
    const report = reports.find(({ id }) => id === draft.id);
    const mark = markOf(report);
    const item = (
      <li key={draft.id}>
        <button type="button" aria-current={draft.id === openId} onClick={() => onOpen(draft.id)}>
          {nameOf(draft)} {mark && <span class={`badge tone-${mark[0]}`}>{mark[1]}</span>}
        </button>
      </li>
    );
    return { item, isQuiet: report && !mark && draft.id !== openId };
  });
  const quiet = rows.filter(({ isQuiet }) => isQuiet);
  return (
    <nav class="workshop-drafts" aria-label="Rules in this set">
      <button type="button" class="button small" aria-pressed={openId === undefined} onClick={() => onOpen(undefined)}>
        + Add a rule
      </button>
      <ul>{rows.flatMap(({ item, isQuiet }) => (isQuiet ? [] : [item]))}</ul>
      {quiet.length > 0 && (
        <details>
          <summary>Worded as in the book ({quiet.length})</summary>
          <ul>{quiet.map(({ item }) => item)}</ul>
        </details>
      )}
    </nav>
  );
}
