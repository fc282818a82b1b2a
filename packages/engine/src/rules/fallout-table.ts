import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import { type BookFacts, InputError, type Place, readQuantities, type Table, toId } from "@coffin-canyon/rulebook/core";

export interface ModelFallout {
  readonly damage?: number;
  readonly morale?: "test" | "shaken";
}

export interface FalloutRow {
  readonly from: number;
  readonly to: number;
  readonly name: string;
  destroysDevice: boolean;
  losesCrystals: boolean;
  readonly nearby: (ModelFallout & { readonly inches: number })[];
  readonly terrain: { readonly trait: TraitId; readonly inches: number }[];
  readonly controller: ModelFallout[];
  /** Results in words that the engine does not know. Play shows them for the players to resolve. */
  readonly reminders: string[];
}

export interface FalloutSource {
  readonly table: Table;
  readonly provisional: boolean;
}

/** The topmost Fallout table: the author's own under the rule, or else the one in the ruling. */
export function findFalloutTable(books: readonly BookFacts[]): FalloutSource & { readonly place: Place } {
  for (const { rules, rulings } of books.toReversed()) {
    const rule = rules.find(({ key, tables }) => key === "thyrburn-fallout" && tables.length > 0);
    if (rule?.tables[0]) return { table: rule.tables[0], provisional: false, place: rule.position ?? {} };
    const ruling = rulings.find(({ id }) => id === "fallout-table");
    if (ruling?.tables[0])
      return { table: ruling.tables[0], provisional: ruling.provisional, place: ruling.position ?? {} };
  }
  throw new InputError("missing-table", "The rulebook has no Thyrburn Fallout table.");
}

const COLUMNS = /device|nearby|terrain|controll/;

function effectOnModel(words: string): ModelFallout | undefined {
  if (/^(a )?morale test$|^tests? morale$/i.test(words)) return { morale: "test" };
  if (/^shaken$/i.test(words)) return { morale: "shaken" };
  const [quantity] = /^\w+ (automatic )?damage$/i.test(words) ? readQuantities(words) : [];
  return quantity?.unit === "damage" ? { damage: quantity.value } : undefined;
}

/** Reads every item, or none: a result is never played in part. */
function readAll<Read>(items: readonly string[], read: (item: string) => Read | undefined): Read[] {
  const found = items.flatMap((item) => read(item) ?? []);
  return found.length === items.length ? found : [];
}

/** Adds a phrase such as "1 damage and Shaken within 3 inches" to a row. False unless every word is understood. */
function readPhrase(row: FalloutRow, column: string | undefined, phrase: string): boolean {
  const [, what = phrase, reach] = phrase.match(/^(.*) within ([\w.]+ ?(?:inch(?:es)?|["”″]))$/i) ?? [];
  const inches = reach === undefined ? undefined : readQuantities(reach)[0]?.value;
  const items = what.split(/,? and |, /);
  if (column === "device") {
    const destroys = /^(is )?destroyed$/i.test(phrase);
    const empties = /^loses (its|all( of)?( its)?) (thyr )?crystals?$/i.test(phrase);
    row.destroysDevice ||= destroys;
    row.losesCrystals ||= empties;
    return destroys || empties;
  }
  if (column === "terrain" && inches !== undefined) {
    const traits = readAll(items, (item) => traitIds.find((id) => id === toId(item)));
    row.terrain.push(...traits.map((trait) => ({ trait, inches })));
    return traits.length > 0;
  }
  const effects = readAll(items, effectOnModel);
  if (column === "nearby" && inches !== undefined) row.nearby.push(...effects.map((effect) => ({ ...effect, inches })));
  else if (column === "controll" && reach === undefined) row.controller.push(...effects);
  else return false;
  return effects.length > 0;
}

/** The totals in a cell such as "7", "5–6", "11+" or "3 or less". */
function readTotals(cell: string, place: Place): { from: number; to: number } {
  const [first, last] = (cell.match(/\d+/g) ?? []).map(Number);
  if (first === undefined || /^[-−]\d/.test(cell))
    throw new InputError("bad-table", `The Fallout table has a row whose total is "${cell}".`, place);
  if (/\+|≥|or (more|higher)/i.test(cell)) return { from: first, to: Number.MAX_SAFE_INTEGER };
  return { from: /≤|or (less|lower)/i.test(cell) ? 0 : first, to: last ?? first };
}

function readRow([, ...header]: Table["header"], [totals = "", ...cells]: readonly string[], place: Place): FalloutRow {
  const columns = header.map((heading) => toId(heading).match(COLUMNS)?.[0]);
  const isNamed = columns[0] === undefined;
  const row: FalloutRow = {
    ...readTotals(totals, place),
    name: (isNamed && cells[0]) || `row ${totals}`,
    destroysDevice: false,
    losesCrystals: false,
    nearby: [],
    terrain: [],
    controller: [],
    reminders: [],
  };
  for (const [index, cell] of cells.entries()) {
    const phrases = isNamed && index === 0 ? [] : cell.split(";").map((phrase) => phrase.trim().replace(/\.$/, ""));
    for (const phrase of phrases) {
      if (!toId(phrase) || /^(none|no effect)$/i.test(phrase) || readPhrase(row, columns[index], phrase)) continue;
      row.reminders.push(`${header[index] ?? "Also"}: ${phrase}`);
    }
  }
  return row;
}

/** Reads the table's rows, and checks that each total of the roll has exactly one. */
export function readFalloutTable({ header, rows }: Table, dice: number, sides: number, place: Place): FalloutRow[] {
  const read = rows.map((cells) => readRow(header, cells, place));
  for (let total = dice; total <= dice * sides; total++) {
    const matches = read.filter(({ from, to }) => from <= total && total <= to).length;
    if (matches !== 1) {
      throw new InputError(
        "bad-table",
        `The Fallout table has ${matches} rows for a total of ${total}. It needs exactly one.`,
        place,
      );
    }
  }
  return read;
}
