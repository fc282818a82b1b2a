import type { CardLine, PrintedCard } from "coffin-canyon/forces";

/** What goes on one card of the printed sheet. A unit with more text than fits has several. */
export interface Face {
  readonly title: string;
  /** The unit, on its first card. */
  readonly unit?: PrintedCard;
  readonly lines: readonly CardLine[];
  /** The size of its type, in points. */
  readonly size: number;
}

type Content = Omit<Face, "size">;

// In millimetres, as cards.css has them. A sheet fits both A4 and Letter.
const SHEET_HEIGHT = 246;
const TEXT_WIDTH = 84;
const FRAME_HEIGHT = 17;
const STATS_HEIGHT = 11;
const BOX = 4.6;
const POINT = 25.4 / 72;
const LEADING = 1.22;
const TYPE_SIZES = [10, 9, 8, 7.5, 7];
const SMALLEST = 7;
export const MOST_TRACKS = 24;

/** How wide a text is, in ems. */
function measurer(): (text: string, isBold?: boolean) => number {
  const pen = document.createElement("canvas").getContext("2d");
  const family = getComputedStyle(document.body).fontFamily;
  return (text, isBold) => {
    if (!pen) return text.length * 0.6;
    pen.font = `${isBold ? "bold " : ""}100px ${family}`;
    return pen.measureText(text).width / 100;
  };
}

/** What a card says of its unit under the stats. */
export const captionOf = ({ gear, tags }: PrintedCard): string => [...gear, ...tags].join(" · ");

/** Deals the roster's own card and the units' onto sheets: six cards a sheet if every unit then fits, or else four. */
export function layOut(summary: Content, units: readonly PrintedCard[]): { rows: number; sheets: Face[][] } {
  const widthOf = measurer();
  // A line breaks before its last word, which wastes a little of each.
  const rowsOf = (ems: number, size: number): number =>
    Math.ceil((ems * size * POINT) / (TEXT_WIDTH - 3 * size * POINT));
  const lineHeight = ({ name, label = "", text }: CardLine, size: number): number => {
    const [first = "", ...rest] = text.split("\n");
    const widths = [widthOf(`${name}. `, true) + widthOf(`${label}. ${first}`), ...rest.map((part) => widthOf(part))];
    return widths.reduce((sum, ems) => sum + rowsOf(ems, size) * size * POINT * LEADING, 1);
  };
  const headHeight = ({ title, unit }: Content, size: number): number => {
    const titleRows = Math.ceil((widthOf(title, true) * 11 * POINT) / (TEXT_WIDTH - 24));
    const frame = FRAME_HEIGHT + (titleRows - 1) * 5;
    if (!unit) return frame;
    const tracksInRow = Math.max(1, Math.floor((TEXT_WIDTH + 3) / (unit.card.quality * BOX + 3)));
    const tracks = Math.ceil(Math.min(unit.count, MOST_TRACKS) / tracksInRow) * (BOX + 1);
    return frame + STATS_HEIGHT + tracks + 1 + rowsOf(widthOf(captionOf(unit)), size) * size * POINT * LEADING;
  };
  const heightOf = (content: Content, size: number): number =>
    content.lines.reduce((sum, line) => sum + lineHeight(line, size), headHeight(content, size));

  function facesOf(content: Content, height: number, stem = content.title): Face[] {
    const size = TYPE_SIZES.find((points) => heightOf(content, points) <= height);
    if (size !== undefined || content.lines.length <= 1) return [{ ...content, size: size ?? SMALLEST }];
    let fitting = 1;
    while (heightOf({ ...content, lines: content.lines.slice(0, fitting + 1) }, SMALLEST) <= height) fitting++;
    const rest = { title: `${stem}, continued`, lines: content.lines.slice(fitting) };
    return [{ ...content, lines: content.lines.slice(0, fitting), size: SMALLEST }, ...facesOf(rest, height, stem)];
  }

  const contents = units.map((unit) => ({ title: unit.name, unit, lines: unit.lines }));
  const rows = contents.every((content) => heightOf(content, SMALLEST) <= SHEET_HEIGHT / 3 - 2) ? 3 : 2;
  const faces = [summary, ...contents].flatMap((content) => facesOf(content, SHEET_HEIGHT / rows - 2));
  const sheets = Array.from({ length: Math.ceil(faces.length / (2 * rows)) }, (_, sheet) =>
    faces.slice(sheet * 2 * rows, (sheet + 1) * 2 * rows),
  );
  return { rows, sheets };
}
