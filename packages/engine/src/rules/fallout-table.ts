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

function effectOnModel(phrase: string): ModelFallout | undefined {
  const damage = readQuantities(phrase).find(({ unit }) => unit === "damage")?.value;
  if (damage !== undefined) return { damage };
  if (/^morale test\b/i.test(phrase)) return { morale: "test" };
  return /^shaken\b/i.test(phrase) ? { morale: "shaken" } : undefined;
}

function readPhrase(row: FalloutRow, column: string, phrase: string): void {
  const heading = toId(column);
  const inches = readQuantities(phrase).find(({ unit }) => unit === "inches")?.value;
  const effect = effectOnModel(phrase);
  const trait = traitIds.find((id) => toId(phrase).startsWith(id));
  if (heading.includes("device") && /^destroyed$/i.test(phrase)) row.destroysDevice = true;
  else if (heading.includes("device") && /^loses .*crystals?$/i.test(phrase)) row.losesCrystals = true;
  else if (heading.includes("nearby") && effect && inches !== undefined) row.nearby.push({ ...effect, inches });
  else if (heading.includes("terrain") && trait && inches !== undefined) row.terrain.push({ trait, inches });
  else if (heading.includes("controll") && effect) row.controller.push(effect);
  else row.reminders.push(`${column}: ${phrase}`);
}

/** Reads the table's rows, and checks that each total of the roll has exactly one. */
export function readFalloutTable({ header, rows }: Table, dice: number, sides: number, place: Place): FalloutRow[] {
  const read = rows.map(([totals = "", name = "", ...cells]): FalloutRow => {
    const [from, to] = (totals.match(/\d+/g) ?? []).map(Number);
    if (from === undefined)
      throw new InputError("bad-table", `The Fallout table has a row whose total is "${totals}".`, place);
    const row: FalloutRow = {
      from,
      to: to ?? from,
      name,
      destroysDevice: false,
      losesCrystals: false,
      nearby: [],
      terrain: [],
      controller: [],
      reminders: [],
    };
    cells.forEach((cell, index) => {
      const phrases = cell.split(";").map((phrase) => phrase.trim().replace(/\.$/, ""));
      for (const phrase of phrases)
        if (toId(phrase) && !/^(none|no effect)$/i.test(phrase)) readPhrase(row, header[index + 2] ?? "", phrase);
    });
    return row;
  });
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
