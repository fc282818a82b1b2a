import {
  type Board,
  type BoardSquare,
  boardSquares,
  type LayChoice,
  type LogEntry,
} from "@coffin-canyon/grave-coffins";

const GROUND_MARKS = { floor: ".", entrance: "E", exit: "X", none: "#" } as const;

export function eventLines(events: readonly LogEntry[]): string[] {
  return events.map(({ text, ruling }) => (ruling ? `${text} [ruling ${ruling}]` : text));
}

export function boardLines(board: Board): string[] {
  const rows = boardSquares(board);
  const mark = ({ coffin, model, ground }: BoardSquare): string =>
    String(coffin?.id ?? (model ? "M" : GROUND_MARKS[ground]));
  const line = (label: string | number, cells: string[]): string =>
    [String(label), ...cells].map((cell) => cell.padStart(3)).join("");
  const letters = (rows[0] ?? []).map(({ space }) => space.replace(/\d+/, ""));
  return ["", line("", letters), ...rows.map((row, at) => line(at + 1, row.map(mark)))];
}

export function choiceLines(choices: readonly LayChoice[]): string[] {
  const lines = [...new Set(choices.map(({ coffin }) => coffin))].map((id) => {
    const ways = choices.filter(({ coffin }) => coffin === id);
    const names = ways.map(({ direction, closes }) =>
      closes.length > 0 ? `${direction} (closes an exit)` : direction,
    );
    return `Coffin ${id} may fall ${names.join(", ")}.`;
  });
  return lines.length > 0 ? ["", ...lines] : [];
}
