import { type Diagnostic, error, warning } from "../diagnostic.ts";
import { markFences } from "../layout/lines.ts";
import type { Context } from "./context.ts";

/** Marks of a writer's notes and of a conversation in which the text was drafted. */
const DRAFTING: readonly RegExp[] = [
  /\b(?:TODO|TBD|TBC|FIXME|XXX|WIP)\b|\?{3,}|<!--|^(?:<{7}|>{7}) /,
  /\b(?:lorem ipsum|note to self|placeholder text|to be (?:written|decided|determined))\b|\[(?:insert|add|draft|todo|placeholder)\b[^\]]{0,60}\]/i,
  /^\W*(?:final|short) answer\b|\b(?:per|in|under) your (?:rules?|draft|text)\b|\bwhatever your\b/i,
  /\b(?:as an ai|let me know if|would you like me to|as you (?:asked|requested)|hope this helps|great question)\b/i,
  /\bhere(?:['’]s| is| are) (?:the|an?|your) (?:revised|updated|rewritten|cleaned)\b/i,
  /\b(?:to-?do|fix ?me) ?:|\btbd\b|\[citation needed\]|^\W*(?:rough |first )?draft(?: ?[-–—:]|\W*$)|\bdo not (?:publish|distribute|print)\b/i,
  /\b(?:re-?write|revisit|rework|reword|fix|finish|check|balance|playtest) (?:this|these)(?: \w+)? (?:later|before (?:release|print))|\bneeds (?:more )?(?:playtesting|rewriting|balancing)\b/i,
  /^\W*(?:sure|certainly|absolutely|of course|got it)[!,]|\b(?:if you(?: want|['’]d like| like),? i\b|would you like|do you want me|hope that helps|below is (?:the|an?|your) )/i,
  /\bI(?: can| could| will|['’]ll| have|['’]ve) (?:also |now )?(?:re-?writ|writ|draft|add|updat|revis|clean|expand|tighten|kept)\w*/,
  /[👉✅❌]/u,
];
const ILLEGIBLE =
  /\[[^[\]]{0,100}\b(?:illegible|not legible|unreadable|unclear|cut off|smudged)\b[^[\]]{0,100}\]|\[\?+\]/i;

/** Finds text left over from drafting, and gaps that a transcriber marked. */
export function checkLeftovers({ layouts }: Context): Diagnostic[] {
  return layouts.flatMap(({ file, lines }) => {
    const fenced = markFences(lines);
    return lines.flatMap((text, index) => {
      if (fenced[index]) return [];
      const at = (match: RegExpExecArray) => ({ file, line: index + 1, column: match.index + 1 });
      const gap = ILLEGIBLE.exec(text.replace(/\\(?=[[\]])/g, " "));
      if (gap) {
        const message = `Something is illegible here, so the rule is incomplete: ${gap[0]}`;
        return [
          error(
            "illegible-text",
            at(gap),
            message,
            "Copy it from the printed page, or add a ruling that says what to do.",
          ),
        ];
      }
      const residue = DRAFTING.find((pattern) => pattern.test(text))?.exec(text);
      if (!residue) return [];
      const message = `"${residue[0].replace(/^[#* ]+/, "").trim()}" is left over from drafting.`;
      return [warning("drafting-residue", at(residue), message, "Delete it, or restate it as a rule.")];
    });
  });
}
