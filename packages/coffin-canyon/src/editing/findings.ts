import type { Diagnostic } from "@coffin-canyon/rulebook";
import { type Draft, sourceOf } from "./drafts.ts";

/** Something that `check` finds in a draft, placed on its words. */
export interface Finding extends Pick<Diagnostic, "code" | "severity" | "message" | "fix"> {
  /** Where the words begin and end in the draft's Markdown, counted in characters from 0. */
  readonly from: number;
  readonly to: number;
  /** The change that carries out the fix, where it needs no judgement. */
  readonly edit?: { readonly from: number; readonly to: number; readonly insert: string };
}

/** Findings whose fix gives the words to write in the place of those that they cite. */
const REWRITING = ["old-synonym", "undeclared-x", "unused-x", "missing-timing", "unknown-timing"];
const NAME = /^(?:\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*)*|\S*[^\s.,;:])/u;

/** Undefined for a place in the lines that were put above the editor's own. */
function offsetOf(draft: Draft, { line, column }: Diagnostic): number | undefined {
  const lines = draft.markdown.split("\n");
  const index = Math.min(line - 1 - sourceOf(draft).added, lines.length - 1);
  if (index < 0) return undefined;
  const start = lines.slice(0, index).reduce((sum, { length }) => sum + length + 1, 0);
  // A heading is parsed at the level that its kind needs, so its column may be off.
  const [marks] = /^#+ +/.exec(lines[index] ?? "") ?? [];
  return start + Math.min(marks?.length ?? column - 1, lines[index]?.length ?? 0);
}

function sentenceAround(text: string, from: number, to: number): { from: number; to: number } {
  const before = /^[\s\S]*(?:[.!?]\s+|\n\n|\n *(?:[-*+]|\d+\.) +|^#.*\n)/m.exec(text.slice(0, from))?.[0] ?? "";
  const [rest = ""] = /^[\s\S]*?(?:[.!?](?=\s|$)|(?=\n\n|\n *[-*+] |\n?$))/.exec(text.slice(to)) ?? [];
  return { from: before.length, to: /[.!?]/.test(text[to - 1] ?? "") ? to : to + rest.length };
}

function editFor({ code, fix, suggestion }: Diagnostic, markdown: string, from: number, to: number): Finding["edit"] {
  if (suggestion) return { ...sentenceAround(markdown, from, to), insert: suggestion };
  const [, insert] = /[Ww]rite "([^"]+)"\.$/.exec(fix) ?? [];
  if (insert === undefined) return undefined;
  if (code === "odd-case") return { from, to: from + markdown.slice(from).search(/\(| [-–—]|\n|$/), insert };
  return REWRITING.includes(code) ? { from, to, insert } : undefined;
}

/** A finding of `check`, on the words that it cites. It names no file, line or command, since a draft has none. */
export function placeFinding(draft: Draft, diagnostic: Diagnostic): Finding | undefined {
  const { code, severity, words } = diagnostic;
  const { markdown } = draft;
  const from = offsetOf(draft, diagnostic);
  if (from === undefined) return undefined;
  const [line = ""] = markdown.slice(from).split("\n", 1);
  const isTitle = /(?:^|\n)#+ +$/.test(markdown.slice(0, from));
  const to = Math.min(from + (isTitle ? line : (words ?? NAME.exec(line)?.[0] ?? line)).length, markdown.length);
  // The report on the rule says already that its words are not followed.
  const message = diagnostic.message
    .replace(/^.*?\. (?=It stops at)/, "")
    .replace(/: at \S+ and at \S+(?=\.$)| at \S+:\d+:\d+/g, "");
  const fix = diagnostic.suggestion
    ? `This plays: "${diagnostic.suggestion}"`
    : diagnostic.fix.replace(/ ?[^."]*--confirm[^.]*\./g, "");
  const edit = editFor(diagnostic, markdown, from, to);
  return { code, severity, message, fix, from, to, ...(edit && { edit }) };
}
