import { cite, type Diagnostic } from "@coffin-canyon/rulebook";
import type { Findings } from "./findings.ts";
import { counted } from "./words.ts";

const EXCERPT_WIDTH = 100;

/** The findings as a compiler gives them: the place, the line with a caret, and the fix. */
export function describeFindings({ diagnostics, manuscripts }: Findings): string {
  const files = new Map(manuscripts.flatMap(({ layouts }) => layouts.map(({ file, lines }) => [file, lines] as const)));
  const described = diagnostics.map((finding) => {
    const { severity, code, message, fix, file, line, column, words = "^" } = finding;
    const shown = excerpt(files.get(file)?.[line - 1] ?? "", column, words.length);
    return [
      `${cite(finding)}: ${severity}: ${message} [${code}]`.replace(/[\r\n]+/g, " "),
      ...shown,
      `  fix: ${fix}`,
      "",
    ].join("\n");
  });
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const rules = manuscripts.flatMap(({ book }) => book.rules);
  const read = `${counted(rules.length, "rule")} and ${counted(rules.flatMap(({ examples }) => examples).length, "example")}`;
  const found = `${counted(errors, "error")} and ${counted(diagnostics.length - errors, "warning")}`;
  return [
    ...described,
    `${diagnostics.length === 0 ? "No problems" : found}${manuscripts.length > 0 ? ` in ${read}` : ""}.`,
  ].join("\n");
}

function excerpt(line: string, column: number, length: number): string[] {
  if (line === "") return [];
  const start = Math.max(0, Math.min(column - EXCERPT_WIDTH / 2, line.length - EXCERPT_WIDTH));
  return [
    `  | ${line.slice(start, start + EXCERPT_WIDTH)}`,
    `  | ${"^".padStart(column - start).padEnd(Math.min(column - start + length - 1, EXCERPT_WIDTH, line.length - start), "~")}`,
  ];
}

/** A finding as a workflow command, which GitHub shows on the line in a pull request. */
export function toAnnotation({ severity, code, message, fix, file, line, column }: Diagnostic): string {
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const path = data(file.replaceAll("\\", "/")).replace(/[:,]/g, encodeURIComponent);
  return `::${severity} file=${path},line=${line},col=${column},title=${code}::${data(`${message}\n${fix}`)}`;
}

/** GitHub obeys a line that opens with `::`, and `##[` anywhere in a line, so a user's text must hold neither. */
export function withoutCommands(text: string): string {
  return text.replace(/::/g, ": :").replace(/##\[/g, "## [");
}
