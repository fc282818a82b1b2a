import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import { explainSyntaxError, findTooDeep, MOST_NESTING } from "./syntax.ts";

export type Path = readonly (string | number)[];

/** A JSON text that remembers where each value stands. */
export interface JsonFile {
  readonly data: unknown;
  /** Where the value at a path begins, or the nearest value around it. */
  placeOf(path: Path): Place;
}

const MOST_CHARACTERS = 5_000_000;

/** A text without its byte order mark. Refuses one too long to be a faction or a roster. */
export function cleanText(text: string, file?: string): string {
  if (typeof text !== "string")
    throw new InputError("not-text", 'Give the file\'s text, as readFileSync(path, "utf8") returns it.', { file });
  if (text.length > MOST_CHARACTERS) {
    throw new InputError("too-large", `The file is longer than the limit of ${MOST_CHARACTERS} characters.`, { file });
  }
  return text.replace(/^\uFEFF/, "");
}

/** Reads JSON as people edit it: a byte order mark, comments and trailing commas are fine. */
export function parseJsonFile(source: string, file?: string): JsonFile {
  const text = withPlainSpaces(cleanText(source, file));
  const placeAt = placeFinder(text, file);

  const tooDeep = findTooDeep(text);
  if (tooDeep !== undefined) {
    throw new InputError("too-deep", `Brackets nest more than ${MOST_NESTING} deep here.`, placeAt(tooDeep));
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) {
    const { code, reason, offset } = explainSyntaxError(text, error, root);
    throw new InputError(code, reason, placeAt(offset));
  }
  refuseDuplicateKeys(root, placeAt);

  return {
    data: getNodeValue(root),
    placeOf(path) {
      for (let length = path.length; length > 0; length--) {
        const node = findNodeAtLocation(root, path.slice(0, length));
        if (node) return placeAt(node.offset);
      }
      return placeAt(root.offset);
    },
  };
}

/** Text copied from a page or a message is often indented with non-breaking spaces. Each character keeps its place. */
function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, " ");
}

function placeFinder(text: string, file: string | undefined): (offset: number) => Place {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  return (offset) => {
    const index = lineStarts.findLastIndex((start) => start <= offset);
    return { file, line: index + 1, column: offset - (lineStarts[index] ?? 0) + 1 };
  };
}

function refuseDuplicateKeys(node: Node, placeAt: (offset: number) => Place): void {
  const offsets = new Map<unknown, number>();
  for (const child of node.children ?? []) {
    if (node.type === "object") {
      const key: unknown = child.children?.[0]?.value;
      const earlier = offsets.get(key);
      if (earlier !== undefined) {
        const reason = `Duplicate key "${key}": line ${placeAt(earlier).line} already gives it. Keep one of the two.`;
        throw new InputError("duplicate-key", reason, placeAt(child.offset));
      }
      offsets.set(key, child.offset);
    }
    refuseDuplicateKeys(child, placeAt);
  }
}
