// Pandoc draws a table with spaces and dashes, or as a grid. Each becomes rows with `|`, on the lines where it stood.

const QUOTE = /^(?: *> ?)*/;
const COLUMN_RULE = /^ *-{2,}(?: +-{2,})+ *$/;
const BORDER = /^ *-{5,} *$/;
const GRID_RULE = /^ *\+(?:[-=:]+\+)+ *$/;

/** The lines of one row, and where each column begins. */
interface Table {
  readonly rows: readonly (readonly number[])[];
  readonly cells: (line: string) => string[];
  readonly rule: number;
  readonly first: number;
  readonly last: number;
}

const upTo = (from: number, end: number): number[] => Array.from({ length: end - from }, (_, step) => from + step);

/** The runs of lines between those that `parts` them. */
function runs(indexes: readonly number[], parts: (index: number) => boolean): number[][] {
  const all: number[][] = [[]];
  for (const index of indexes) {
    if (parts(index)) all.push([]);
    else all.at(-1)?.push(index);
  }
  return all.filter((run) => run.length > 0);
}

/** The first line from `from`, in steps of `step`, for which `ends` holds, or else the line past the text. */
function seek(lines: readonly string[], from: number, step: 1 | -1, ends: (line: string) => boolean): number {
  let at = from;
  while (at >= 0 && at < lines.length && !ends(lines[at] ?? "")) at += step;
  return at;
}

function spacedTable(lines: readonly string[], rule: number): Table | undefined {
  const isBlank = (line: string | undefined): boolean => !line?.trim();
  const isDrawn = (line: string): boolean => BORDER.test(line) || COLUMN_RULE.test(line);
  if (!COLUMN_RULE.test(lines[rule] ?? "") || isBlank(lines[rule - 1]) || isBlank(lines[rule + 1])) return undefined;
  const starts = [...(lines[rule] ?? "").matchAll(/-+/g)].map(({ index }, column) => (column === 0 ? 0 : index));
  const cells = (line: string): string[] => starts.map((start, column) => line.slice(start, starts[column + 1]));
  const top = seek(lines, rule - 1, -1, (line) => isBlank(line) || isDrawn(line));
  if (!BORDER.test(lines[top] ?? "")) {
    const end = seek(lines, rule + 1, 1, (line) => isBlank(line) || isDrawn(line));
    const rows = [rule - 1, ...upTo(rule + 1, end)].map((index) => [index]);
    return { rows, cells, rule, first: rule - 1, last: end - 1 };
  }
  const last = seek(lines, rule + 1, 1, isDrawn);
  if (!BORDER.test(lines[last] ?? "")) return undefined;
  const body = runs(upTo(rule + 1, last), (index) => isBlank(lines[index]));
  return { rows: [upTo(top + 1, rule), ...body], cells, rule, first: top, last };
}

function gridTable(lines: readonly string[], first: number): Table | undefined {
  if (!GRID_RULE.test(lines[first] ?? "")) return undefined;
  const end = seek(lines, first, 1, (line) => !/^ *[+|]/.test(line));
  const rows = runs(upTo(first, end), (index) => GRID_RULE.test(lines[index] ?? ""));
  const rule = (rows[0]?.at(-1) ?? end) + 1;
  const cells = (line: string): string[] => line.split(/(?<!\\)\|/).slice(1, -1);
  return rule < end ? { rows, cells, rule, first, last: end - 1 } : undefined;
}

/** The same count of lines, with each table that pandoc has drawn written with `|`. */
export function withPipeTables(lines: readonly string[], fenced: readonly boolean[]): string[] {
  const result = [...lines];
  const bare = lines.map((line, index) => (fenced[index] ? "" : line.replace(QUOTE, "")));
  for (let at = 0; at < lines.length; at++) {
    const table = gridTable(bare, at) ?? spacedTable(bare, at);
    if (!table) continue;
    const { rows, cells, rule, first, last } = table;
    const quote = QUOTE.exec(lines[rule] ?? "")?.[0] ?? "";
    const drawn = (texts: readonly string[]): string => `${quote}| ${texts.join(" | ")} |`;
    result.fill(quote.trimEnd(), first, last + 1);
    for (const row of rows) {
      const [top = [], ...below] = row.map((index) => cells(bare[index] ?? ""));
      const texts = top.map((cell, column) =>
        [cell, ...below.map((line) => line[column] ?? "")].join(" ").replace(/ +/g, " ").trim(),
      );
      result[row[0] ?? rule] = drawn(texts.map((text) => text.replace(/(?<!\\)\|/g, "\\|")));
      if (row === rows[0]) result[rule] = drawn(texts.map(() => "---"));
    }
    at = last;
  }
  return result;
}
