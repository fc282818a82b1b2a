import type { Position } from "./core/index.ts";

/** A finding of `check`, as a compiler would give it. */
export interface Diagnostic extends Position {
  /** A stable name for the kind of finding, such as `undefined-term`. */
  readonly code: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** What to do about it. */
  readonly fix: string;
  /** The words that it is about, where they are more than the one that it points at. */
  readonly words?: string;
  /** For words that are not understood: the nearest sentence that plays. */
  readonly suggestion?: string;
  /** The other places that it concerns. */
  readonly related?: readonly Position[];
}

/** A finding that fails the check. */
export function error(code: string, position: Position, message: string, fix: string): Diagnostic {
  return { code, severity: "error", message, fix, file: position.file, line: position.line, column: position.column };
}

/** A finding that does not fail the check. */
export function warning(code: string, position: Position, message: string, fix: string): Diagnostic {
  return { ...error(code, position, message, fix), severity: "warning" };
}
