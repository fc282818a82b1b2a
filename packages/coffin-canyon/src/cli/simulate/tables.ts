import type { Estimate } from "@coffin-canyon/engine";

export type Cell = string | number | boolean;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** A change in a share, in percentage points. */
export function points(share: number): string {
  return `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}`;
}

export function withInterval({ value, low, high }: Estimate, format = percent): string {
  return `${format(value)} (${format(low)} to ${format(high)})`;
}

/** Rows with their columns lined up. */
export function toColumns(rows: readonly (readonly Cell[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows
    .map((row) =>
      row
        .map((cell, column) => String(cell).padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** A spreadsheet would run text that begins with one of these as a formula. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

function toField(cell: Cell): string {
  if (typeof cell !== "string") return String(cell);
  const text = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV in which a user's text stays text. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => row.map(toField).join(",")).join("\n");
}
