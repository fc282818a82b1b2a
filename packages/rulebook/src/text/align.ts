import type { Position } from "../core/index.ts";

/** The farthest that markup can push a character from where the text before it ended. */
const LONGEST_MARKUP = 120;

/** A stretch of a file's lines, counted from 1. */
export interface Stretch {
  readonly file: string;
  readonly lines: readonly string[];
  readonly first: number;
  readonly last: number;
  readonly column?: number;
}

/** Finds where each character of a text stands in the lines that it was read from, stepping over their markup. */
export function align(text: string, { file, lines, first, last, column = 1 }: Stretch): (offset: number) => Position {
  let source = "";
  let offsets: number[] | undefined;
  return (offset) => {
    if (!offsets) {
      source = lines.slice(first - 1, last).join("\n");
      offsets = matchCharacters(text, source, column - 1);
    }
    const at = offsets[offset] ?? 0;
    let line = first;
    let lineStart = 0;
    for (let end = source.indexOf("\n"); end !== -1 && end < at; end = source.indexOf("\n", end + 1)) {
      line++;
      lineStart = end + 1;
    }
    return { file, line, column: at - lineStart + 1 };
  };
}

function matchCharacters(text: string, source: string, start: number): number[] {
  const offsets: number[] = [];
  let next = start;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    while (source[next] === "\0" || (source[next] === "\n" && source[next + 1] === "\0")) next++;
    const found = character === " " ? -1 : source.slice(next, next + LONGEST_MARKUP).indexOf(character);
    offsets.push(next + Math.max(found, 0));
    next += found + 1;
  }
  return offsets;
}
