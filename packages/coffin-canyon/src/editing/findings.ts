import type { Diagnostic } from "@coffin-canyon/rulebook";
import type { Unread } from "@coffin-canyon/rulebook/core";
import { type Draft, sourceOf } from "./drafts.ts";

/** Something that `check` finds in a draft, placed on its words. */
export interface Finding extends Pick<Diagnostic, "code" | "severity" | "message" | "fix"> {
  /** Where the words begin and end in the draft's Markdown, counted in characters from 0. */
  readonly from: number;
  readonly to: number;
  /** The change that carries out the fix, where it needs no judgement. */
  readonly edit?: { readonly from: number; readonly to: number; readonly insert: string };
}

type Place = Pick<Unread, "line" | "column">;

const TITLE_FIXES = ["undeclared-x", "unused-x", "missing-timing", "unknown-timing"];
const NAME = /^(?:\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*)*|\S*[^\s.,;:])/u;

/** Undefined for a place in the lines that were put above the editor's own. */
function offsetOf(draft: Draft, { line, column }: Place): number | undefined {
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

/** A finding of `check`, on the words that it cites. A place in another rule is told by that rule's name alone. */
export function placeFinding(draft: Draft, diagnostic: Diagnostic): Finding | undefined {
  const { code, severity, fix } = diagnostic;
  const from = offsetOf(draft, diagnostic);
  if (from === undefined) return undefined;
  const [line = ""] = draft.markdown.slice(from).split("\n", 1);
  const isTitle = /(?:^|\n)#+ +$/.test(draft.markdown.slice(0, from));
  const to = from + (isTitle ? line : (NAME.exec(line)?.[0] ?? line)).length;
  const message = diagnostic.message.replace(/: at \S+ and at \S+(?=\.$)| at \S+:\d+:\d+/g, "");
  const [, insert] = /[Ww]rite "([^"]+)"\.$/.exec(fix) ?? [];
  const nameEnd = from + (line.split(/\(| [-–—]/, 1)[0] ?? "").length;
  const end = TITLE_FIXES.includes(code) || code === "old-synonym" ? to : code === "odd-case" ? nameEnd : undefined;
  const edit = insert !== undefined && end !== undefined && { edit: { from, to: end, insert } };
  return { code, severity, message, fix, from, to, ...edit };
}

/** Words that stopped a reading, with the nearest sentence that works in the place of theirs. */
export function placeUnread(draft: Draft, unread: Unread): Finding {
  const { text, reason, suggestion } = unread;
  const from = offsetOf(draft, unread) ?? 0;
  const to = Math.min(from + text.length, draft.markdown.length);
  return {
    code: "unread",
    severity: "warning",
    message: reason.includes(text) ? reason : `“${text}”: ${reason}`,
    fix: suggestion ? `This works: “${suggestion}”` : "",
    from,
    to,
    ...(suggestion && { edit: { ...sentenceAround(draft.markdown, from, to), insert: suggestion } }),
  };
}
