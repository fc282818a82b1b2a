import { InputError } from "@coffin-canyon/rulebook/core";
import { factionFrom } from "../faction/read-faction.ts";
import { vocabularyOf } from "../faction/vocabulary.ts";
import { kindOf, ROSTER_FORMAT, wrongKind } from "../json/file-kind.ts";
import { cleanText, type JsonFile, parseJsonFile } from "../json/json-file.ts";
import { firstTokenOffset } from "../json/syntax.ts";
import { isRecord, validate } from "../json/validate.ts";
import { type RosterOptions, rosterFrom } from "./build-roster.ts";
import { readBuilderExport } from "./builder-export.ts";
import { readLines } from "./lines.ts";
import { ROSTER_VERSION, rosterSchema } from "./schema.ts";
import type { Roster } from "./types.ts";

/** What a roster file is read with. */
export interface ReadRosterOptions extends RosterOptions {
  /** A budget to check against, in place of the file's. */
  readonly budget?: number;
}

/**
 * Reads a force: a roster file, an export of the author's builder, or card notation with one unit a line.
 * Its `cards` go straight into a game. Throws an `InputError` with the place and the cause where the text is at fault.
 *
 * @example
 * ```ts
 * import { readRoster } from "coffin-canyon/forces";
 *
 * const roster = readRoster(`
 *   budget: 200
 *   Foreman: Q4 D2 Leader, Brutal Blow [90]
 *   3x Mucker: Q2 D1 Grunt [30]
 * `);
 * console.log(roster.cards.length, roster.cost, roster.problems);
 * ```
 */
export function readRoster(source: string, options: ReadRosterOptions = {}): Roster {
  const { file, faction, budget } = options;
  const text = cleanText(source, file);
  if (!/^[{["]/.test(text.slice(firstTokenOffset(text)))) {
    const { plan, places } = readLines(text, file, faction);
    if (plan.picks.length === 0) throw new InputError("empty-file", "The file lists no units.", { file });
    const name = plan.name ?? file?.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
    return rosterFrom({ ...plan, name, budget: budget ?? plan.budget }, options, (index) => places[index] ?? {});
  }
  const json = parseJsonFile(text, file);
  const kind = kindOf(json);
  if (kind === "builder-export") return readBuilderExport(json, options, budget);
  if (kind === "roster") return readOwnFormat(json, options);
  throw wrongKind(json, "a roster, a builder export or card notation");
}

function readOwnFormat(json: JsonFile, options: ReadRosterOptions): Roster {
  const version = isRecord(json.data) ? json.data.version : undefined;
  if (typeof version === "number" && version > ROSTER_VERSION) {
    const reason = `This roster is of version ${version}, newer than version ${ROSTER_VERSION}. Update coffin-canyon.`;
    throw new InputError("newer-version", reason, json.placeOf(["version"]));
  }
  const { units, faction: name, ...plan } = validate(rosterSchema, json);
  const isCarried = units && (name || units.length > 0);
  const carried = isCarried ? factionFrom({ faction: name, units }, json, vocabularyOf(options.rules)) : undefined;
  const faction = options.faction ?? carried;
  const budget = options.budget ?? plan.budget;
  return rosterFrom({ ...plan, budget }, { ...options, faction }, (index) => json.placeOf(["picks", index]));
}

/** A roster as the text of a roster file. It carries the units that it uses, so it plays without the faction file. */
export function writeRoster({ name, faction, budget, entries }: Roster): string {
  const units = [...new Set(entries.flatMap(({ unit }) => unit?.source ?? []))];
  const picks = entries.map(({ pick }) => pick);
  const file = { format: ROSTER_FORMAT, version: ROSTER_VERSION, name, faction, budget, picks, units };
  return `${JSON.stringify(file, null, 2)}\n`;
}
