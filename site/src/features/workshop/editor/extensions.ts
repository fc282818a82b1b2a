import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, placeholder } from "@codemirror/view";
import { ENDINGS } from "./phrases.ts";

/** What the editor is offered while typing. */
export interface Vocabulary {
  /** The names of rules and game terms. */
  readonly terms: readonly string[];
  /** Whole sentences that play. */
  readonly sentences: readonly string[];
}

const LINE_LOOKS: readonly (readonly [RegExp, Decoration])[] = [
  [/^#{1,6} /, Decoration.line({ class: "line-title" })],
  [/^>/, Decoration.line({ class: "line-ruling" })],
  [/^([*_])[^*_].*\1\s*$/, Decoration.line({ class: "line-flavour" })],
];
const FIXED_WIDTH = Decoration.line({ class: "line-fixed" });
const TIMINGS = ["Passive", "Main Action", "Reactive", "Once Per Game"];
const PARTS = Object.values(ENDINGS).flat();
const MOST_WORDS = 14;
const LEAST_TYPED = 3;

const lineLooks = EditorView.decorations.compute(["doc"], ({ doc }): DecorationSet => {
  const looks = new RangeSetBuilder<Decoration>();
  let isFenced = false;
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const isFence = text.startsWith("```");
    const isFixed = isFenced || isFence || text.startsWith("|");
    const look = isFixed ? FIXED_WIDTH : LINE_LOOKS.find(([pattern]) => pattern.test(text))?.[1];
    if (look) looks.add(from, from, look);
    if (isFence) isFenced = !isFenced;
  }
  return looks.finish();
});

/** Offers whatever begins with the last few words typed, the longest run of them first. */
function complete(
  { state, pos, explicit }: CompletionContext,
  { terms, sentences }: Vocabulary,
): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const typed = line.text.slice(0, pos - line.from);
  const [, timing] = /^#+ .* [-–—]+ (.*)$/.exec(typed) ?? [];
  if (timing !== undefined) return { from: pos - timing.length, options: TIMINGS.map((label) => ({ label })) };
  if (typed.startsWith("#")) return null;
  if (/[.!?]$/.test(typed)) return null;
  const sentence = /[^.!?]*$/.exec(typed)?.[0].trimStart() ?? "";
  for (const { index } of [...sentence.matchAll(/(?<![\p{L}\d'’])\p{L}/gu)].slice(-MOST_WORDS)) {
    const start = sentence.slice(index);
    if (start.length < LEAST_TYPED && !explicit) break;
    const fits = (text: string): boolean =>
      text.length > start.length && text.toLowerCase().startsWith(start.toLowerCase());
    const options: Completion[] = [
      ...terms.filter(fits).map((label) => ({ label, detail: "term" })),
      // A phrase may open a sentence or stand inside one, so it keeps the letter case that was typed.
      ...[...PARTS, ...sentences].filter(fits).map((phrase) => ({ label: start[0] + phrase.slice(1) })),
    ];
    if (options.length > 0) return { from: pos - start.length, options, filter: false };
  }
  const all = sentence === "" ? sentences : PARTS;
  return explicit ? { from: pos, options: all.map((label) => ({ label })), filter: false } : null;
}

/** An editor for prose: wrapped, spell-checked, and with Enter left alone until an offer is picked. */
export function proseEditing(vocabulary: () => Vocabulary): Extension {
  return [
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    autocompletion({ override: [(context) => complete(context, vocabulary())], icons: false, selectOnOpen: false }),
    lineLooks,
    placeholder("## Name — Passive"),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      "aria-label": "The rule's text",
      spellcheck: "true",
      autocapitalize: "sentences",
      tabindex: "0",
    }),
  ];
}
