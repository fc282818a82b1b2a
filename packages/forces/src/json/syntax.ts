import { createScanner, type Node, type ParseError, printParseErrorCode } from "jsonc-parser";

export const MOST_NESTING = 64;

/** Why a text is not JSON, and where. */
export interface SyntaxFault {
  readonly code: string;
  readonly reason: string;
  readonly offset: number;
}

const CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: "This is not a JSON value. Names and text need straight double quotes around them.",
  InvalidNumberFormat: "This is not a number that JSON allows.",
  UnexpectedEndOfNumber: "This number is cut short.",
  PropertyNameExpected: "A key in double quotes is expected here.",
  ValueExpected: "A value is missing here.",
  ColonExpected: "A colon is missing after the key.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing brace } is missing.",
  CloseBracketExpected: "A closing bracket ] is missing.",
  UnexpectedEndOfComment: "This comment is never closed with */.",
  UnexpectedEndOfString: "This text lacks its closing quote, or has a line break inside it.",
  InvalidEscapeCharacter: "This text holds a backslash that JSON does not allow. Write it as \\\\.",
  InvalidUnicode: "This text holds a \\u that is not followed by four hexadecimal digits.",
  InvalidCharacter: "This text holds a tab or another control character. Take it out.",
};

/** The offset of the first bracket that nests past the limit. The parser recurses, so this comes first. */
export function findTooDeep(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const mark = text[scanner.getTokenOffset()];
    if (mark === "{" || mark === "[") closers.push(mark === "{" ? "}" : "]");
    else if (mark === closers.at(-1)) closers.pop();
    if (closers.length > MOST_NESTING) return scanner.getTokenOffset();
  }
  return undefined;
}

/** Puts the parser's first complaint in words that say what to mend. */
export function explainSyntaxError(text: string, error: ParseError | undefined, root: Node | undefined): SyntaxFault {
  const start = firstTokenOffset(text);
  if (start >= text.length) return { code: "empty-file", reason: "The file is empty.", offset: 0 };
  if (!error || !root || !"{[".includes(text.charAt(start))) {
    const reason = "This is the wrong kind of file, or its start is lost: it does not begin with an opening brace {.";
    return { code: "wrong-kind", reason, offset: start };
  }
  const { offset } = error;
  if (offset >= root.offset + root.length && offset < text.length) {
    const reason = /^[\s,]*\{/.test(text.slice(offset))
      ? 'This stands after the closing brace of the file. If it is a unit, move it inside the "units" list.'
      : "This stands after the closing brace of the file. Take it out, or look for a brace that closes too early.";
    return { code: "after-the-end", reason, offset };
  }
  const kind = printParseErrorCode(error.error);
  const cause = CAUSES[kind] ?? "This is not valid JSON.";
  const isAtEnd = offset + error.length >= text.trimEnd().length && !/[}\]]$/.test(text.trimEnd());
  const reason = offset >= text.length || isAtEnd ? `The file ends too soon. ${cause}` : cause;
  return { code: kind === "CommaExpected" ? "missing-comma" : "invalid-json", reason, offset };
}

/** Where a text begins, past blank space and comments. */
export function firstTokenOffset(text: string): number {
  const scanner = createScanner(text, true);
  scanner.scan();
  return scanner.getTokenOffset();
}
