import { InputError } from "@coffin-canyon/rulebook/core";
import { unreadKeys } from "../faction/keys.ts";
import { factionFrom } from "../faction/read-faction.ts";
import { vocabularyOf } from "../faction/vocabulary.ts";
import { kindOf, ROSTER_FORMAT, wrongKind } from "../json/file-kind.ts";
import { cleanText, type JsonFile, parseJsonFile } from "../json/json-file.ts";
import { firstTokenOffset } from "../json/syntax.ts";
import { isRecord, validate } from "../json/validate.ts";
import { readList } from "../list/read-list.ts";
import { planOf, type RosterOptions, rosterFrom } from "./build-roster.ts";
import { readBuilderExport } from "./builder-export.ts";
import { ROSTER_VERSION, rosterSchema } from "./schema.ts";
import type { Roster } from "./types.ts";

/** A list may begin with a quote or a bracket too, as a spreadsheet's does. */
const JSON_START = /^(?:\{|\[\s*(?:[[{"\]]|[\d\s,]+\]\s*$)|"\w+"\s*:\s*[[{"])/;

/** What a roster file is read with. */
export interface ReadRosterOptions extends RosterOptions {
  /** A budget to check against, in place of the file's. */
  readonly budget?: number;
}

/**
 * Reads a force: a roster file, an export of the author's builder, or a list as people type, paste or save one.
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
  const { file, budget } = options;
  const text = cleanText(source, file);
  if (!JSON_START.test(text.slice(firstTokenOffset(text)))) return readList(text, options, budget);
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
  const { units, faction: name, features, ...plan } = validate(rosterSchema, json);
  const isCarried = units && (name || units.length > 0);
  const carried = isCarried
    ? factionFrom({ faction: name, units, faction_features: features }, json, vocabularyOf(options.rules))
    : undefined;
  const faction = options.faction ?? carried;
  const budget = options.budget ?? plan.budget;
  const roster = rosterFrom({ ...plan, budget }, { ...options, faction }, (index) => json.placeOf(["picks", index]));
  return options.faction ? roster : { ...roster, warnings: [...unreadKeys(json, "units"), ...roster.warnings] };
}

/** A roster as the text of a roster file. It carries the units that it uses, so it plays without the faction file. */
export function writeRoster(roster: Roster): string {
  const { name, faction, budget, entries } = roster;
  const units = [...new Set(entries.flatMap(({ unit }) => unit?.source ?? []))];
  const { picks, answers } = planOf(roster);
  const features = roster.features?.length
    ? roster.features.map(({ name, text }) => ({ name, effect: text }))
    : undefined;
  const file = {
    format: ROSTER_FORMAT,
    version: ROSTER_VERSION,
    name,
    faction,
    budget,
    picks,
    answers,
    features,
    units,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
