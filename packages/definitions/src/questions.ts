import type { Source } from "@coffin-canyon/rulebook";
import { type Book, didYouMean } from "@coffin-canyon/rulebook/core";

/** What the `.questions` files beside a book's chapters say. */
export interface BookQuestions {
  /** By the rule's key. */
  readonly rules: Record<string, string[]>;
  /** By the ruling's id. */
  readonly rulings: Record<string, string[]>;
  /** Things that players ask after and the game does not have, each with the keys of the nearest rules. */
  readonly gaps: { readonly note: string; readonly nearest: string[]; readonly questions: string[] }[];
}

export interface QuestionsRead {
  readonly questions: BookQuestions;
  readonly titles: Record<string, string>;
  /** Each begins with its file and line. What one concerns is left out, so that renaming a rule stops no build. */
  readonly warnings: string[];
}

const HEADING = /^\[\s*(?:(ruling|none)\s+)?([^\]]*?)\s*\]\s*(.*)$/i;

/** The lines that are neither blank nor comments, with their numbers. */
function linesOf(text: string): { line: number; text: string }[] {
  return text
    .split(/\r\n?|\n/)
    .map((each, index) => ({ line: index + 1, text: each.trim() }))
    .filter((each) => each.text !== "" && !each.text.startsWith("#"));
}

/** Reads a book's `.questions` files, and checks their headings against its rules and rulings. */
export function readQuestions(sources: readonly Source[], book: Book): QuestionsRead {
  const read: QuestionsRead = { questions: { rules: {}, rulings: {}, gaps: [] }, titles: {}, warnings: [] };
  const known = { rule: book.rules.map(({ key }) => key), ruling: book.rulings.map(({ id }) => id) };

  function listUnder(heading: RegExpExecArray, warn: (message: string) => void): string[] {
    const [, mark = "", name = "", rest = ""] = heading;
    const id = name.toLowerCase();
    const exists = (kind: "rule" | "ruling", wanted: string): boolean => {
      if (known[kind].includes(wanted)) return true;
      warn(`There is no ${kind} "${wanted}", so search leaves it out.${didYouMean(wanted, known[kind])}`);
      return false;
    };
    if (mark.toLowerCase() === "none") {
      const gap = { note: rest, nearest: id.split(/[\s,]+/).filter((key) => exists("rule", key)), questions: [] };
      read.questions.gaps.push(gap);
      return gap.questions;
    }
    const key = id.replace(/\s+/g, "-");
    if (!exists(mark ? "ruling" : "rule", key)) return [];
    const lists = mark ? read.questions.rulings : read.questions.rules;
    const list = Object.hasOwn(lists, key) ? (lists[key] ?? []) : [];
    lists[key] = list;
    if (rest && mark) read.titles[key] = rest;
    else if (rest) list.push(rest);
    return list;
  }

  for (const source of sources) {
    let list: string[] | undefined;
    for (const { line, text } of linesOf(source.text)) {
      const warn = (message: string): void => void read.warnings.push(`${source.file}:${line}:1: warning: ${message}`);
      const heading = HEADING.exec(text);
      if (heading) list = listUnder(heading, warn);
      else if (text.startsWith("[")) {
        warn('This heading has no closing "]", so search leaves its questions out.');
        list = [];
      } else if (list) list.push(text);
      else warn('This question stands under no heading. Put one above it, such as "[cover]".');
    }
  }
  return read;
}

/** Reads a `.words` file: each line is a group of words and phrases that mean much the same. */
export function readWordGroups(text: string): string[][] {
  return linesOf(text).map((line) => line.text.split(/\s*,\s*/).filter(Boolean));
}
