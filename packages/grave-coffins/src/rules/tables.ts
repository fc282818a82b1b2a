import {
  type BookFacts,
  didYouMean,
  InputError,
  type Need,
  type Position,
  type RuleFacts,
  type RulingFacts,
  sourcesFor,
  type Table,
} from "@coffin-canyon/rulebook/core";
import { type Direction, directionNamed, directions } from "../board/space.ts";
import { highest, leadingRoll, lowest, type Roll, rollName } from "../rolling.ts";
import { commonEnemies, setUp } from "./needs.ts";

/** A line of a table, for the numbers `from` to `to`. */
export interface TableRow<Value> {
  readonly from: number;
  readonly to: number;
  readonly value: Value;
}

/** How many Grave Robbers come. A count is null where the book does not give it. */
export interface EnemyCounts {
  readonly normal: Roll | null;
  readonly large: Roll | null;
}

export function lookUp<Value>(rows: readonly TableRow<Value>[], number: number): Value | undefined {
  return rows.find(({ from, to }) => from <= number && number <= to)?.value;
}

interface FoundTable {
  readonly rows: TableRow<string>[];
  readonly position: Position | undefined;
}

const SPAN = /^(?:d\d+\s+)?(\d{1,3})(?:\s*(?:[-–—]|to)\s*(\d{1,3}))?/i;

const LISTED_ROW = /^[\s•*-]*((?:d\d+\s+)?\d+(?:\s*[-–—]\s*\d+)?)\s*[:=–—-]\s*(\D.*)$/i;

/** A table's rows, or those of a list written as "D8 1: Night Terrors". Without prose, the numbers' contexts serve. */
function rowsIn(source: RuleFacts | RulingFacts): Table["rows"] {
  if (source.tables[0]) return source.tables[0].rows;
  const lines = "text" in source ? String(source.text).split("\n") : source.quantities.map(({ context }) => context);
  return [...new Set(lines)].map((line) => LISTED_ROW.exec(line)?.slice(1) ?? []).filter((row) => row.length > 0);
}

function findTable(books: readonly BookFacts[], need: Need): FoundTable {
  for (const book of books.toReversed()) {
    const sources = sourcesFor(book, need);
    const written = sources.map(rowsIn).find((rows) => rows.length > 0);
    if (!written && (sources.length === 0 || book.format === "plain")) continue;
    const position = sources[0]?.position;
    const rows = (written ?? []).map(([label = "", value = ""]) => {
      const span = SPAN.exec(label.trim());
      if (!span || !value.trim()) {
        throw new InputError("bad-table", `The table row "${label}" needs a number and a result.`, position);
      }
      return { from: Number(span[1]), to: Number(span[2] ?? span[1]), value: value.trim() };
    });
    if (rows.length === 0) throw new InputError("missing-table", `"${need.id}" has lost its table.`, position);
    return { rows, position };
  }
  throw new InputError("missing-rule", `The rulebook has no table for "${need.id}".`);
}

function requireOneRowEach({ rows, position }: FoundTable, least: number, most: number, what: string): void {
  for (let number = least; number <= most; number++) {
    const count = rows.filter(({ from, to }) => from <= number && number <= to).length;
    if (count !== 1) {
      const fault = count === 0 ? "no row" : "more than one row";
      throw new InputError("bad-table", `The table has ${fault} for ${number} ${what}.`, position);
    }
  }
}

/** The rows that a roll can reach. Each of its totals must have exactly one. */
function rolledTable(books: readonly BookFacts[], need: Need, roll: Roll): FoundTable {
  const table = findTable(books, need);
  requireOneRowEach(table, lowest(roll), highest(roll), `on a ${rollName(roll)}`);
  return { ...table, rows: table.rows.filter(({ from, to }) => to >= lowest(roll) && from <= highest(roll)) };
}

export function readEnemyTypes(books: readonly BookFacts[], die: Roll): TableRow<string>[] {
  return rolledTable(books, setUp, die).rows;
}

export function readBounce(books: readonly BookFacts[], die: Roll): TableRow<Direction>[] {
  const { rows, position } = rolledTable(books, { id: "bounce-directions", from: "ruling", reads: {} }, die);
  return rows.map((row) => {
    const value = directionNamed(row.value);
    if (value) return { ...row, value };
    throw new InputError("bad-table", `"${row.value}" is no direction.${didYouMean(row.value, directions)}`, position);
  });
}

export function readEnemyCounts(books: readonly BookFacts[]): TableRow<EnemyCounts>[] {
  const table = findTable(books, commonEnemies);
  const fewest = Math.min(...table.rows.map(({ from }) => from));
  requireOneRowEach(table, fewest, Math.max(...table.rows.map(({ to }) => to)), "Heroes");
  return table.rows.map((row) => {
    const normal = leadingRoll(row.value)?.roll ?? null;
    const ifLarge = /\(\s*(?:or\s+)?([^()]*?)\s*if large\s*\)/i.exec(row.value)?.[1];
    const large = ifLarge === undefined ? normal : (leadingRoll(ifLarge)?.roll ?? null);
    return { ...row, value: { normal, large } };
  });
}
