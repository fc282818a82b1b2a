import { InputError, nearestNames, type Place } from "@coffin-canyon/rulebook/core";
import type { FactionUnit, Warning } from "../faction/types.ts";
import { vocabularyOf } from "../faction/vocabulary.ts";
import { findNamed } from "../names.ts";
import type { RosterOptions } from "../roster/build-roster.ts";
import { MOST_MODELS } from "../roster/schema.ts";
import { amountIn } from "./figures.ts";
import { hasCard, type ListLine, undecorated } from "./line.ts";
import { type Margin, readMargin, readTitle, withoutFrame } from "./margins.ts";
import { readLine, unitNamed } from "./pick.ts";
import { cellsOf, type Header, isUnfinished, readHeader, readRow } from "./table.ts";

/** A line of a list that stands for models. */
export interface Listed extends ListLine {
  readonly place: Place;
}

/** A typed or pasted list, sorted into its units and what it says of itself. */
export interface ScannedList {
  readonly units: Listed[];
  readonly margin: Margin;
  readonly warnings: Warning[];
}

interface Row {
  readonly text: string;
  readonly place: Place;
  readonly indent: number;
}

const MOST_LINES = 10 * MOST_MODELS;
const LONGEST_LINE = 1000;
const GROUP =
  /^(?:unit|troop|character|model|core|elite|support|vehicle|monster|other|infantry|hq|rogue|tank|special)$/i;

/** Sorts the lines of a list. Nothing that might be a unit is passed over without a warning. */
export function scanList(text: string, options: RosterOptions): ScannedList {
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  const { file, faction } = options;
  const rows = lines.flatMap((written, index): Row[] => {
    const indent = written.length - written.trimStart().length;
    return written.trim() ? [{ text: written, indent, place: { file, line: index + 1, column: indent + 1 } }] : [];
  });
  if (rows.length > MOST_LINES)
    throw new InputError("too-large", `A list holds at most ${MOST_LINES} lines.`, { file });
  const long = rows.find((row) => row.text.length > LONGEST_LINE);
  if (long) throw new InputError("too-large", `A line holds at most ${LONGEST_LINE} characters.`, long.place);

  const list: ScannedList = { units: [], margin: {}, warnings: [] };
  const warn = (code: string, message: string, place: Place) => list.warnings.push({ code, message, ...place });
  const note = (margin: Margin) =>
    Object.assign(list.margin, Object.fromEntries(Object.entries(margin).filter(([, value]) => value !== undefined)));
  const words = vocabularyOf(options.rules);
  const isGroup = (name: string): boolean =>
    [name, name.replace(/s$/i, ""), name.replace(/es$/i, "")].some((form) => words.unitType(form) || GROUP.test(form));
  let header: Header | undefined;
  let isAtTop = true;

  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as Row;
    const { place } = row;
    const next = rows[at + 1];
    const line = undecorated(row.text);

    const isNumbered =
      /^#\d/.test(line) &&
      (hasCard(line) || header || unitNamed(readTitle(line).name?.replace(/^\d+ /, "") ?? "", faction));
    if (/^(?:#|\/\/)/.test(line) && !isNumbered && !readHeader(row.text)) {
      const isUnit = hasCard(line) || /^#+ ?\d+ ?x/i.test(line) || (/^#\S/.test(line) && unitNamed(line, faction));
      if (isUnit) warn("commented-out", "This line is a comment, so its unit is not counted.", place);
      continue;
    }
    const newHeader = hasCard(line) ? undefined : readHeader(row.text);
    if (newHeader) {
      header = newHeader;
      for (const { code, message } of header.warnings) warn(code, message, place);
      continue;
    }
    if (header && row.text.includes(header.delimiter)) {
      let whole = row.text;
      while (isUnfinished(whole, header) && rows[at + 1] && whole.length < LONGEST_LINE)
        whole += `\n${rows[++at]?.text}`;
      const cells = cellsOf(whole, header.delimiter);
      const [first = "", ...others] = cells.filter((cell) => /[\p{L}\d]/u.test(cell));
      if (/^total\b:?$/i.test(first)) note({ total: amountIn(others.at(-1) ?? "") });
      else if (/^budget:?$/i.test(first)) note(readMargin(`budget: ${others[0]}`, place) ?? {});
      else if (first && !(others.length === 0 && isGroup(first))) {
        list.units.push({ ...readRow(cells, header, place, (name) => readLine(name, place, options)), place });
      }
      continue;
    }
    // A spreadsheet pads a title with empty cells.
    const plain = line.replace(/[,;]+$/, "");
    const margin = findNamed(faction?.units ?? [], plain) ? undefined : readMargin(plain, place);
    if (margin) {
      note(margin);
      continue;
    }

    const title = readTitle(row.text.trim().replace(/[,;]+$/, ""));
    const name = title.name ?? "";
    const read =
      title.budget === undefined || hasCard(line) ? readLine(row.text, place, options) : { name, doubts: [] };
    const wasAtTop = isAtTop && list.units.length === 0;
    isAtTop = false;
    const owner = list.units.at(-1);
    const ownerUnit = owner && !owner.card ? unitNamed(owner.name, faction)?.[0].unit : undefined;
    const option = read.name.replace(/^(?:upgrades?|variant|gear|with):? /i, "");
    const isFramed = withoutFrame(row.text) !== row.text.trim() && /(?:[=+*_~:-]|^\[\D*\])$/.test(row.text.trim());
    const isShouted = /\p{Lu}/u.test(name) && name === name.toUpperCase();
    const isPlural = isShouted && !findNamed(faction?.units ?? [], name) && isGroup(name);

    if (read.card !== undefined) list.units.push({ ...read, place });
    else if (owner && ownerUnit && line !== row.text.trim() && isOptionOf(ownerUnit, option) && !read.count) {
      list.units[list.units.length - 1] = { ...owner, name: `${owner.name} + ${option}` };
    } else if (!isPlural && !(isFramed && isGroup(name)) && unitNamed(read.name, faction))
      list.units.push({ ...read, place });
    else if (next && isCardOf(read, row, next, wasAtTop || isGroup(name))) {
      list.units.push({ ...readLine(`${undecorated(row.text)}: ${undecorated(next.text)}`, place, options), place });
      at++;
    } else if (
      read.count !== undefined &&
      !(isGroup(read.name) && !/^\W*\d/.test(line)) &&
      !(wasAtTop && title.models)
    ) {
      list.units.push({ ...read, place });
    } else if (isGroup(name) || isGroup(read.name)) continue;
    else if (!next || isNearUnit(name, options)) list.units.push({ ...read, place });
    else if (wasAtTop && list.margin.name === undefined) {
      note(title);
      if (title.points !== undefined && /^\W*[^[(]*\[\d+\]$/.test(line)) {
        warn("read-as-title", `"${name}" has no card, so it is read as the list's name.`, place);
      }
    } else if (isFramed || isShouted || (list.units.length === 0 && title.points === undefined)) {
      if (isFramed && title.points === undefined) continue;
      warn("read-as-heading", `"${name}" has no card, so it is read as a heading, and adds nothing.`, place);
    } else list.units.push({ ...read, place });
  }
  return list;
}

function isOptionOf(unit: FactionUnit, text: string): boolean {
  const names = [text, text.split(/ ?[+,] ?/)[0] ?? text];
  return names.some((name) => findNamed([...unit.upgrades, ...unit.variants], name));
}

function isNearUnit(name: string, { faction }: RosterOptions): boolean {
  const names = (faction?.units ?? [])
    .map((unit) => unit.name)
    .filter((other) => Math.abs(other.length - name.length) <= 2);
  return nearestNames(name, names).length > 0;
}

/** Whether the next line holds the stats of this one, as army apps set them out. */
function isCardOf({ count, cost }: ListLine, row: Row, next: Row, mayBeHeading: boolean): boolean {
  if (!/^q(?:uality)? ?[:=]? ?\d/i.test(undecorated(next.text))) return false;
  if (cost !== undefined && /\[\d/.test(next.text)) return false;
  return count !== undefined || next.indent > row.indent || (!mayBeHeading && cost !== undefined);
}
