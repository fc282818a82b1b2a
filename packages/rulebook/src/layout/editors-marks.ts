import { isTitleCase, shareOfCapitals } from "../text/casing.ts";
import { HEADING, markFences, withoutInlineMarkup } from "./lines.ts";
import { LABEL } from "./title.ts";

/** Stands for a character that is no part of the text, so that the others keep their columns. */
export const MASK = "\0";

/** How each kind of comment or struck text ends. Those with `true` cannot run past their paragraph. */
const CLOSERS: ReadonlyMap<string, readonly [closer: string, isInline: boolean]> = new Map([
  ["<!--", ["-->", false]],
  ["%%", ["%%", false]],
  ["{>>", ["<<}", false]],
  ["{--", ["--}", false]],
  ["{~~", ["~>", true]],
  ["~~", ["~~", true]],
  ["<del>", ["</del>", false]],
  ["<s>", ["</s>", true]],
  ["<strike>", ["</strike>", true]],
]);
const OPENER = /(?<!\\)(?:<!--|%%|\{(?:>>|--|~~)|~~\}?|<(?:del|s|strike)>)/g;
const FRONT_MATTER = /^---\n(?:(?:[\w -]+:.*| .*|- .*)\n){1,50}(?:---|\.\.\.)$/my;

const masked = (text: string): string => text.replace(/[^\n]/g, MASK);

/** Masks what an editor has struck out or set aside: comments, deletions and front matter. */
export function maskSetAside(lines: readonly string[]): readonly string[] {
  FRONT_MATTER.lastIndex = 0;
  const text = lines.join("\n").replace(FRONT_MATTER, masked);
  if (!/<|%%|~~|\{[->]|^\0/.test(text)) return lines;
  const fenced = markFences(lines);
  const outsideCode = text
    .split("\n")
    .map((line, index) => (fenced[index] ? masked(line) : line.replace(/`[^`]+`/g, masked)))
    .join("\n");
  const unclosed = new Set<string>();
  let [result, done] = ["", 0];
  for (const { 0: opener, index } of outsideCode.matchAll(OPENER)) {
    if (index < done || unclosed.has(opener)) continue;
    const [closer, isInline] = CLOSERS.get(opener) ?? ["", false];
    const at = outsideCode.indexOf(closer, index + opener.length);
    if (at === -1) unclosed.add(opener);
    if (at === -1 || (isInline && /\n[\n#]/.test(text.slice(index, at)))) continue;
    result += text.slice(done, index) + masked(text.slice(index, at + closer.length));
    done = at + closer.length;
  }
  return (result + text.slice(done)).split("\n");
}

/** Drops the marks that note-taking apps and converters put around words, and keeps the words. */
export function withoutEditorsMarks(line: string): string {
  if (!/[\0<[=^{*_]|^Formerly/.test(line)) return line;
  return line
    .replace(/^\0+ ?|(?<= )\0+ |\0+/g, "")
    .replace(/<(b|strong)>([^<]{1,500})<\/\1>/gi, "**$2**")
    .replace(/<(i|em)>([^<]{1,500})<\/\1>/gi, "*$2*")
    .replace(/(?<!\\)<\/?(?:span|a|u|ins|mark|font|small|div|p)(?: [^<>]{0,500})?>/gi, "")
    .replace(/ ?<br ?\/?> ?/gi, " ")
    .replace(/!\[\[[^[\]]{1,200}\]\]/g, "")
    .replace(/\[\[(?:[^[\]|]{1,200}\|)?#?([^[\]|]{1,200})\]\]/g, "$1")
    .replace(/\{(\+\+|==)([^{}]{1,500})\1\}/g, "$2")
    .replace(/(?<!=)==([^=]{1,500})==(?!=)/g, "$1")
    .replace(/ \^[\w-]{4,20}$/, "")
    .replace(/(\*\*|(?<![\p{L}\d])__)( {0,3})([^*_ ](?:[^*_]{0,300}[^*_ ])?)( {0,3})\1/gu, "$2$1$3$1$4")
    .replace(/(?<![\\*\p{L}\d])\*([^* ][^*]{0,300}) \*(?!\*)/gu, "*$1* ")
    .replace(/^Formerly:? [^.*]{1,200}\.?$/, "*$&*")
    .trimEnd();
}

const LABEL_LAST = new RegExp(
  String.raw`^(?:\d[\d.]{0,8}[.)] )?(.+?) ?(?:[:,|/·•]|[-‐-―−]{1,3}) ?(${LABEL})(?: ability)?[.:]?$`,
  "iu",
);
const LABEL_FIRST = new RegExp(String.raw`^[([]?(${LABEL})(?: ability)?(?::|[)\]]| [-–—]) (.+)$`, "iu");

/** A heading that joins a name and a timing in some other way, as "Name — Timing". */
export function withUsualTitle(line: string): string {
  if (line.length > 130 || !/passive|action|reactive|game/i.test(line)) return line;
  const [, marks, text = line] = HEADING.exec(line) ?? [];
  const words = withoutInlineMarkup(text).replace(/ +/g, " ").replace(/ #+$/, "").trim();
  const [, name, label] = LABEL_LAST.exec(words) ?? [];
  if (!marks) {
    // With no heading mark, only a bare "Name: Timing" is one.
    const isTitle =
      name && /^\p{L}[^:]{0,40}: [^.]+$/u.test(words) && (isTitleCase(name) || shareOfCapitals(name) === 1);
    return isTitle && !/^(?:timing|type|label|kind|use|when|example|default)\b/i.test(name)
      ? `${name} — ${label}`
      : line;
  }
  const [, labelFirst, nameLast] = LABEL_FIRST.exec(words) ?? [];
  return name || nameLast ? `${marks} ${name ?? nameLast} — ${label ?? labelFirst}` : line;
}

/** Fences the examples that a converter has written as indented code. The blank lines around them become the fences. */
export function withFencedExamples(lines: readonly string[]): string[] {
  const result = [...lines];
  const fenced = markFences(lines);
  for (let index = 1; index < lines.length; index++) {
    const indent = /^( {4,})title: /.exec(lines[index] ?? "")?.[1];
    if (!indent || fenced[index] || lines[index - 1] !== "") continue;
    result[index - 1] = `${indent}\`\`\`example`;
    const isInside = (at: number): boolean => lines[at]?.startsWith(indent) === true;
    while (isInside(index + 1) || (lines[index + 1] === "" && isInside(index + 2))) {
      index++;
      if (lines[index] === "" && lines[index + 1]?.startsWith(`${indent}title: `)) result[index] = `${indent}---`;
    }
    if (!lines[index + 1]) result[index + 1] = `${indent}\`\`\``;
  }
  return result;
}
