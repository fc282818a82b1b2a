import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import type { Warning } from "../faction/types.ts";
import { nameKey } from "../names.ts";
import { amountIn } from "./figures.ts";
import type { ListLine } from "./line.ts";

const HEADINGS = {
  name: ["name", "unit", "unitname", "model", "modelname"],
  count: ["count", "qty", "quantity", "models", "number", "amount", "amt"],
  Q: ["quality", "q", "qual"],
  D: ["defense", "defence", "def", "d"],
  M: ["move", "movement", "m"],
  R: ["range", "weaponrange", "rng", "r"],
  cost: ["cost", "points", "pts", "price", "costeach", "pointseach", "unitcost", "each", "costpts"],
  total: ["total", "totalcost", "totalpoints", "subtotal"],
  names: [
    "abilities",
    "ability",
    "type",
    "types",
    "unittype",
    "flags",
    "specialrules",
    "special",
    "specials",
    "traits",
    "keywords",
    "rules",
    "weaponproperties",
  ],
  options: ["upgrades", "upgrade", "variant", "options"],
  card: ["card", "stats", "profile"],
} as const;

type Column = keyof typeof HEADINGS;

/** The first row of a spreadsheet or a Markdown table. */
export interface Header {
  readonly delimiter: string;
  readonly columns: readonly (Column | undefined)[];
  readonly warnings: readonly Pick<Warning, "code" | "message">[];
}

function columnOf(heading: string): Column | undefined {
  const key = nameKey(heading.replace(/\((?:in|inches|")\)/i, ""));
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].some((known) => known === key));
}

/** A row's cells. One in double quotes may hold the delimiter, and a doubled quote. */
export function cellsOf(row: string, delimiter: string): string[] {
  const cell = new RegExp(`(?:^|[${delimiter}]) *(?:"((?:[^"]|"")*)" *(?=[${delimiter}]|$)|([^${delimiter}]*))`, "g");
  // The space keeps an empty first cell from being stepped over.
  return Array.from(` ${row}`.matchAll(cell), ([, quoted, plain = ""]) =>
    (quoted?.replaceAll('""', '"').replaceAll("\n", ", ") ?? plain).replace(/\s+/g, " ").trim(),
  );
}

/** Whether a row stops inside a quoted cell, and so goes on in the next line. */
export function isUnfinished(row: string, { delimiter }: Header): boolean {
  return new RegExp(`(?:^|[${delimiter}])"(?:[^"]|"")*$`).test(
    row.replace(new RegExp(`(^|[${delimiter}])"(?:[^"]|"")*"(?!")`, "g"), "$1"),
  );
}

/** The header that a line is, if it names a column of names and at least one other. */
export function readHeader(line: string): Header | undefined {
  for (const delimiter of ["\t", ",", ";", "|"]) {
    const cells = cellsOf(line, delimiter);
    const columns = cells.map(columnOf);
    if (!columns.includes("name") || columns.filter(Boolean).length < 2) continue;
    const warnings = cells
      .filter((cell, index) => cell && !columns[index])
      .map((cell) => ({
        code: "unread-column",
        message: `The column "${cell.slice(0, 40)}" is not read.${/^(?:#|no\.?)$/i.test(cell) ? " Call it Count if it is one." : ""}`,
      }));
    return { delimiter, columns, warnings };
  }
  return undefined;
}

const isBlank = (cell: string): boolean => /^(?:[-–—]*|none|n\/a|melee)$/i.test(cell);

/** A row of a table, as a line of a list. `readName` takes apart a name that holds a count. */
export function readRow(
  cells: readonly string[],
  { columns }: Header,
  place: Place,
  readName: (name: string) => ListLine,
): ListLine {
  const refuse = (reason: string): InputError => new InputError("invalid-value", reason, place);
  // A last column of abilities is often saved without its quotes.
  const columnAt = (index: number) => (index < columns.length ? columns[index] : "names");
  if (columns.at(-1) !== "names" && cells.slice(columns.length).some(Boolean)) {
    throw refuse(`This row has ${cells.length} cells, and the first has ${columns.length}. Put quotes around a list.`);
  }
  const all = (column: Column): string[] => cells.filter((cell, index) => columnAt(index) === column && !isBlank(cell));
  const amount = (column: Column): number | undefined => {
    const [cell] = all(column);
    const value = cell && amountIn(column === "count" ? cell.replace(/^[x×]|[x×]$/i, "") : cell);
    if (cell && value === undefined) throw refuse(`The ${column} must be a number, not "${cell.slice(0, 40)}".`);
    return value === "" ? undefined : value;
  };

  const [written = ""] = all("name");
  const named = /[x×(]/i.test(written) ? readName(written) : { name: written, count: undefined, doubts: [] };
  const count = amount("count") ?? named.count;
  if (count !== undefined && !(count >= 1 && Number.isInteger(count))) {
    throw refuse("The count must be a whole number, at least 1.");
  }
  const stats = (["Q", "D", "M", "R"] as const).flatMap((letter) =>
    all(letter).map((cell) => letter + cell.replace(/^[qdmr]/i, "").replace(",", ".")),
  );
  const card = [...all("card"), ...stats].join(" ");
  const [each, total] = [amount("cost"), amount("total")];
  const differs = each !== undefined && total !== undefined && each * (count ?? 1) !== total;
  return {
    name: [named.name, ...all("options"), ...(card ? [] : all("names"))].join(" + "),
    card: card ? `${card} ${all("names").join(", ")}`.trim() : undefined,
    count,
    cost: each ?? (total === undefined ? undefined : total / (count ?? 1)),
    isCostSure: total !== undefined,
    doubts: [...named.doubts, ...(differs ? [`${count ?? 1} at ${each} is not the row's total of ${total}.`] : [])],
  };
}
