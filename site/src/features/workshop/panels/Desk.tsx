import type { Draft, DraftReport, ExampleReport, Finding } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { askFirst } from "../../../ui/ask-first.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { counted } from "../counted.ts";
import { proseOf, withExample, withoutExample, withProse, withTitle } from "../editor/example-blocks.ts";
import type { Vocabulary } from "../editor/extensions.ts";
import { RuleEditor } from "../editor/RuleEditor.tsx";
import type { KeptDraft } from "../keeping/library.ts";
import { ExampleMaker } from "../maker/ExampleMaker.tsx";
import { firstScript } from "../maker/script-edits.ts";
import { player, reader } from "../remote.ts";
import { useAnswer } from "../use-answer.ts";
import { ExampleList } from "./ExampleList.tsx";
import { OddsPanel } from "./OddsPanel.tsx";
import { Reading } from "./Reading.tsx";

interface DeskProps {
  readonly draft: KeptDraft;
  /** All the drafts that are reviewed together, this one among them. */
  readonly drafts: readonly Draft[];
  readonly report: DraftReport | undefined;
  /** While it is set, the report is of an earlier text. */
  readonly isStale: boolean;
  readonly isLarge: boolean;
  /** Whether the editor has just asked for this rule, so that it is to be brought into view. */
  readonly isSought: boolean;
  readonly vocabulary: Vocabulary;
  /** How many examples of other rules go otherwise than written. */
  readonly upsetElsewhere: number;
  readonly onChange: (draft: KeptDraft) => void;
  readonly onRemove: () => void;
  readonly onAccept: (reports: readonly ExampleReport[]) => void;
  readonly onShowAll: () => void;
}

const PAUSE = 100;
/** Further down the screen than this, the text and its reading are not both in view. */
const LOWEST_START = 0.6;

/** One rule being written, with all that follows from its words beside it. */
export function Desk(props: DeskProps): JSX.Element {
  const { draft, drafts, report, isStale, vocabulary, upsetElsewhere, onChange, onRemove, onAccept, onShowAll } = props;
  const { markdown, making } = draft;
  const [showsAll, setShowsAll] = useState(false);
  // They wait for the reading, which is what the editor looks at first.
  const examples = useAnswer(() => (props.isLarge ? player : reader)("examples", drafts, draft.id), [report]);
  const suggested = useAnswer(
    async () => (report?.findings.length ? player("suggest", drafts, draft.id) : undefined),
    [report, drafts],
    PAUSE,
  );
  const findings = (!suggested.isStale && !suggested.fault && suggested.value) || report?.findings;
  const rule = report?.rules[0];
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = top.current?.getBoundingClientRect().top ?? 0;
    if (props.isSought && (place < 0 || place > innerHeight * LOWEST_START)) top.current?.scrollIntoView();
  }, []);

  function fix({ edit }: Finding): void {
    if (edit && !isStale)
      onChange({ ...draft, markdown: markdown.slice(0, edit.from) + edit.insert + markdown.slice(edit.to) });
  }

  async function removeExample({ index, title }: ExampleReport): Promise<void> {
    if (!(await askFirst({ title: "Remove this example?", detail: title, confirm: "Remove" }))) return;
    const shorter = withoutExample(markdown, index, title);
    if (shorter === markdown) setShowsAll(true);
    else onChange({ ...draft, markdown: shorter });
  }

  function retitle({ index, title }: ExampleReport, next: string): void {
    const retitled = withTitle(markdown, index, title, next);
    if (retitled === markdown) setShowsAll(true);
    else onChange({ ...draft, markdown: retitled });
  }

  return (
    <div class="workshop-desk" ref={top}>
      <div class="stack">
        <RuleEditor
          key={showsAll}
          {...{ vocabulary }}
          text={showsAll ? markdown : proseOf(markdown)}
          findings={isStale ? undefined : findings}
          onType={(text) => onChange({ ...draft, markdown: showsAll ? text : withProse(markdown, text) })}
          onFix={fix}
        />
        <Reading {...{ isStale }} report={report && { ...report, findings: findings ?? [] }} onFix={fix} />
        {making && (
          <ExampleMaker
            {...{ drafts }}
            script={making}
            trait={rule?.kind === "trait" ? rule.name : undefined}
            onChange={(script) => onChange({ ...draft, making: script })}
            onKeep={(yaml) => onChange({ ...draft, making: undefined, markdown: withExample(markdown, yaml) })}
          />
        )}
        <div class="row workshop-aside">
          <p class="hint">Write as the rulebook does. Flavour goes in a paragraph of its own, *between stars*.</p>
          <label class="check small">
            <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> Show examples as text
          </label>
          <button type="button" class="button small quiet" onClick={onRemove}>
            {rule && !rule.isNew ? "Back to the book's rule" : "Remove this rule"}
          </button>
        </div>
      </div>
      <div class="stack">
        <section class="stack" aria-label="This rule's examples">
          <h2>Examples</h2>
          {examples.fault && <Notice tone="error">{examples.fault}</Notice>}
          {examples.value?.length === 0 && (
            <p class="hint">An example shows the rule at work, and warns you when an edit changes it.</p>
          )}
          <ExampleList
            {...{ drafts, onAccept }}
            reports={examples.value ?? []}
            isStale={isStale || examples.isStale}
            onRemove={removeExample}
            onRetitle={retitle}
          />
          <p class="row">
            <button
              type="button"
              class="button small"
              disabled={making !== undefined || !rule}
              onClick={() => onChange({ ...draft, making: firstScript(rule) })}
            >
              Make an example
            </button>
            {upsetElsewhere > 0 && (
              <button type="button" class="button small quiet" onClick={onShowAll}>
                {counted(upsetElsewhere, "more example")} outdated →
              </button>
            )}
          </p>
        </section>
        <OddsPanel {...{ drafts, rule }} />
      </div>
    </div>
  );
}
