import { InputError } from "@coffin-canyon/rulebook/core";
import { type Space, spaceAt } from "./space.ts";

export const LONGEST_SIDE = 64;
const LONGEST_DRAWING = 4 * LONGEST_SIDE ** 2;
const MARKS = ".#EXM";

interface Line {
  readonly index: number;
  readonly cells: { readonly mark: string; readonly column: number }[];
}

/** Splits typed rows into cells, whether they stand side by side, a blank apart or a tab apart. */
function splitCells(rows: readonly string[]): Line[] {
  const trimmed = rows.map((row) =>
    row
      .replace(/\uFEFF/g, "")
      .replace(/\u00A0/g, " ")
      .replace(/…/g, "...")
      .trimEnd(),
  );
  const drawn = trimmed.filter(Boolean);
  const indent = Math.min(...drawn.map((row) => row.search(/\S/)));
  const tabbed = drawn.some((row) => /\S\t/.test(row));
  const spaced = drawn.every((row) => /^(?:. )*.$/.test(row.slice(indent)));
  return trimmed
    .map((row, index) => {
      if (tabbed) return { index, cells: row.split("\t").map((mark, at) => ({ mark: mark.trim(), column: at + 1 })) };
      const cells = [...row].map((mark, at) => ({ mark: mark.trim(), column: at + 1 })).slice(indent);
      return { index, cells: cells.filter((_, at) => !spaced || at % 2 === 0) };
    })
    .slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1);
}

/** Reads a tile as people type it into even rows of `.#EX`, and the models marked on it. */
export function readDrawing(drawing: string | readonly string[]): { tile: string[]; models: Space[] } {
  const tooLarge = `A Map Tile can be ${LONGEST_SIDE} spaces each way at most.`;
  const text = typeof drawing === "string" ? drawing : drawing.join("\n");
  if (text.length > LONGEST_DRAWING) throw new InputError("tile-too-large", tooLarge);
  const lines = splitCells(text.split(/\r\n?|\n/));
  const width = Math.max(0, ...lines.map(({ cells }) => cells.length));
  if (Math.max(width, lines.length) > LONGEST_SIDE) throw new InputError("tile-too-large", tooLarge);
  const models: Space[] = [];
  const tile = lines.map(({ index, cells }, y) => {
    const marks = cells.map(({ mark: typed, column }, x) => {
      const mark = typed.toUpperCase() || "#";
      if (mark.length > 1 || !MARKS.includes(mark)) {
        const reason = `Row ${index + 1}, column ${column} holds "${typed}". Use . for floor, # for no floor, E for the entrance, X for an exit and M for a model.`;
        throw new InputError("bad-tile", reason);
      }
      if (mark === "M") models.push(spaceAt({ x, y }));
      return mark === "M" ? "." : mark;
    });
    return marks.join("").padEnd(width, "#");
  });
  if (!tile.some((row) => /[^#]/.test(row))) throw new InputError("bad-tile", "The Map Tile has no floor.");
  return { tile, models };
}
