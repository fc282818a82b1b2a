import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Finding } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { proseEditing, type Vocabulary } from "./extensions.ts";
import "./editor.css";

interface RuleEditorProps {
  readonly text: string;
  /** Undefined while they are for an earlier text. The marks then move along with the typing. */
  readonly findings: readonly Finding[] | undefined;
  readonly vocabulary: Vocabulary;
  readonly onType: (text: string) => void;
  readonly onFix: (finding: Finding) => void;
}

const fromOutside = Annotation.define<true>();

/** The one stretch in which two texts differ, so that the cursor stays where it is. */
function differenceOf(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, kept] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** A rule's text, with findings marked on its words. */
export function RuleEditor(props: RuleEditorProps): JSX.Element {
  const { text, findings } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const onUpdate = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
        latest.current.onType(state.doc.toString());
    });
    view.current = new EditorView({
      doc: text,
      parent: host.current ?? undefined,
      extensions: [proseEditing(() => latest.current.vocabulary), onUpdate],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const shown = view.current?.state.doc.toString() ?? text;
    if (shown !== text)
      view.current?.dispatch({ changes: differenceOf(shown, text), annotations: fromOutside.of(true) });
  }, [text]);

  useLayoutEffect(() => {
    if (!view.current || !findings) return;
    const { length } = view.current.state.doc;
    const marks = findings
      .filter(({ from }) => from <= length)
      .map(
        (finding): Diagnostic => ({
          from: finding.from,
          to: Math.min(finding.to, length),
          severity: finding.severity,
          message: `${finding.message} ${finding.fix}`,
          actions: finding.edit ? [{ name: "Make it so", apply: () => latest.current.onFix(finding) }] : [],
        }),
      );
    view.current.dispatch(setDiagnostics(view.current.state, marks));
  }, [findings]);

  return <div class="rule-editor" ref={host} />;
}
