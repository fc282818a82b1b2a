import { GARBLED, InputError } from "@coffin-canyon/rulebook/core";
import { kindOf, wrongKind } from "../json/file-kind.ts";
import { type JsonFile, type Path, parseJsonFile } from "../json/json-file.ts";
import { validate } from "../json/validate.ts";
import type { ReadOptions } from "../options.ts";
import { withPlainKeys } from "./keys.ts";
import { asWarning, questionsOf } from "./questions.ts";
import { type FactionSource, factionSchema, type OptionSource, textOf, type UnitSource } from "./schema.ts";
import { nameOf, referencesOf, textKey } from "./traits.ts";
import type { Faction, FactionUnit, Warning } from "./types.ts";
import { readUnit } from "./unit.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/**
 * Reads a faction file of the game's author, in its current shape or an older one.
 * Throws an `InputError` with the line, the column and the cause where the file is at fault.
 *
 * @example
 * ```ts
 * import { readFaction } from "coffin-canyon/forces";
 *
 * const faction = readFaction(`{
 *   "faction": "Ditch Diggers",
 *   "units": [{ "name": "Mucker", "type": "Grunt", "quality": 2, "cost": 30, "abilities": ["grit", "mud_bath"] }],
 * }`);
 * for (const unit of faction.units) console.log(unit.name, unit.abilities, unit.unknown);
 * ```
 */
export function readFaction(text: string, options: ReadOptions = {}): Faction {
  const { json, warnings } = withPlainKeys(parseJsonFile(text, options.file));
  if (kindOf(json) !== "faction") throw wrongKind(json, 'a faction file with a "units" list');
  const faction = factionFrom(validate(factionSchema, json), json, vocabularyOf(options.rules));
  return { ...faction, warnings: [...garblingIn(text, options.file), ...warnings, ...faction.warnings] };
}

function garblingIn(text: string, file: string | undefined): Warning[] {
  const match = GARBLED.exec(text);
  if (!match) return [];
  const lines = text.slice(0, match.index).split(/\r\n?|\n/);
  const message = "The encoding is garbled from here on, so names and texts may be wrong. Save the original as UTF-8.";
  return [{ code: "garbled-encoding", message, file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }];
}

/** A faction from checked data whose units stand under `units` in a file. */
export function factionFrom(source: FactionSource, json: JsonFile, words: Vocabulary): Faction {
  refuseDuplicateUnits(source.units, json);
  const name = factionName(source);
  const texts = sharedTexts(source);
  const warnings: Warning[] = [];
  const units = source.units.map((written, index) => {
    const unit = readUnit(withTexts({ ...written, faction: written.faction ?? name }, texts), words);
    for (const { path, ...warning } of unitWarnings(unit, written, words)) {
      warnings.push({ ...warning, ...json.placeOf(["units", index, ...path]) });
    }
    return unit;
  });
  if (units.length === 0)
    warnings.push({ code: "no-units", message: "There are no units.", ...json.placeOf(["units"]) });
  const features = (source.faction_features ?? []).map((feature) => ({ name: nameOf(feature), text: textOf(feature) }));
  return { name, features, units, warnings };
}

function factionName({ faction, name, units, introduction }: FactionSource): string {
  const title = typeof introduction === "object" ? introduction?.title?.split(":")[0] : undefined;
  return (faction || name || units.find((unit) => unit.faction)?.faction || title || "Unnamed faction").trim();
}

function refuseDuplicateUnits(units: readonly UnitSource[], json: JsonFile): void {
  const indexes = new Map<string, number>();
  for (const [index, { name }] of units.entries()) {
    const key = name.trim().toLowerCase();
    const earlier = indexes.get(key);
    if (earlier !== undefined) {
      const { line } = json.placeOf(["units", earlier, "name"]);
      const reason = `Duplicate unit "${name}": line ${line} already has one of that name. Rename or remove one.`;
      throw new InputError("duplicate-unit", reason, json.placeOf(["units", index, "name"]));
    }
    indexes.set(key, index);
  }
}

function optionsOf(unit: UnitSource): OptionSource[] {
  return [...(unit.optional_upgrades ?? []), ...(unit.upgrades ?? []), ...(unit.supplemental_abilities ?? [])];
}

function grantsItsName(option: OptionSource): boolean {
  return referencesOf(option).some((reference) => textKey(nameOf(reference)) === textKey(option.name));
}

/** The texts that a file gives its abilities anywhere. Null where two units word one ability differently. */
function sharedTexts(source: FactionSource): Map<string, string | null> {
  const described = [
    ...(source.faction_features ?? []),
    ...source.units.flatMap((unit) => [
      ...referencesOf(unit),
      ...optionsOf(unit).filter(grantsItsName),
      ...[unit.ability_descriptions, unit.special_mechanics]
        .flatMap((texts) => (Array.isArray(texts) ? [] : Object.entries(texts ?? {})))
        .flatMap(([name, effect]) => (typeof effect === "string" ? { name, effect } : [])),
    ]),
  ];
  const texts = new Map<string, string | null>();
  for (const reference of described) {
    const key = textKey(nameOf(reference));
    const text = textOf(reference);
    if (text) texts.set(key, texts.has(key) && texts.get(key) !== text ? null : text);
  }
  return texts;
}

/** Copies shared texts into a unit, so that it keeps them when a roster takes it out of its file. */
function withTexts(unit: UnitSource, texts: ReadonlyMap<string, string | null>): UnitSource {
  const found = [unit, ...optionsOf(unit)]
    .flatMap(referencesOf)
    .filter((reference) => !textOf(reference))
    .map(nameOf)
    .flatMap((name) => {
      const text = texts.get(textKey(name));
      return text ? [[name, text] as const] : [];
    });
  if (found.length === 0) return unit;
  return { ...unit, ability_descriptions: { ...Object.fromEntries(found), ...unit.ability_descriptions } };
}

const STAT_NAMES = { defense: "Defense", move: "Movement", cost: "cost" } as const;

function* unitWarnings(unit: FactionUnit, source: UnitSource, words: Vocabulary): Generator<Warning & { path: Path }> {
  const { name, quality, limits } = unit;
  if (quality > words.qualityCap) {
    const message = `${name} has Quality ${quality}, above the cap. It plays at ${words.qualityCap}.`;
    yield { code: "above-quality-cap", message, path: ["quality"] };
  }
  for (const stat of ["defense", "move", "cost"] as const) {
    if (source[stat] !== undefined) continue;
    yield {
      code: "missing-stat",
      message: `${name} has no ${STAT_NAMES[stat]}, so it is taken as ${unit[stat]}.`,
      path: [],
    };
  }
  if (limits.perPoints !== null && limits.perPoints * 10 < unit.cost) {
    const message = `${name} is limited to one for every ${limits.perPoints} points, which limits nothing. Was ${limits.perPoints} in a roster meant?`;
    yield { code: "idle-limit", message, path: ["composition", "per_points"] };
  }
  const optional = source.optional_upgrades?.length ?? 0;
  const options = [
    ...unit.upgrades.map((option, index) => ({
      option,
      path: index < optional ? ["optional_upgrades", index] : ["upgrades", index - optional],
    })),
    ...unit.variants.map((option, index) => ({ option, path: ["supplemental_abilities", index] })),
  ];
  for (const { option, path } of options) {
    for (const question of questionsOf(unit, option, words.qualityCap)) yield { ...asWarning(question), path };
  }
}
