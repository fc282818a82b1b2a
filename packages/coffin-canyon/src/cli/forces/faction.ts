import { adaptedTo, type CardAbility, formatCard, type Rules } from "@coffin-canyon/engine";
import {
  coverageOf,
  describeChange,
  displayName,
  type Faction,
  type FactionUnit,
  type Limits,
  readFaction,
  type Traits,
  type UnitOption,
} from "@coffin-canyon/forces";
import { readTextFile } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, printResult } from "../shared.ts";
import { loadRulebooks, type Rulebooks } from "./rulebooks.ts";
import { printWarnings } from "./warnings.ts";

export async function readFactionFile(file: string, rules: Rules): Promise<Faction> {
  return readFaction(await readTextFile(file), { file, rules });
}

export async function showFaction(file: string, options: CommonOptions): Promise<void> {
  const books = await loadRulebooks(options);
  const text = await readTextFile(file);
  const faction = readFaction(text, { file, rules: books.rules });
  const inRulebook = readFaction(text, { file, rules: books.rulebook });
  const units = inRulebook.units.map(({ source: _source, ...unit }, index) => ({
    ...withPlainLists(unit),
    ...coverageOf(faction.units[index] ?? unit, books.texts, books.rules),
    upgrades: unit.upgrades.map(withPlainLists),
    variants: unit.variants.map(withPlainLists),
  }));
  printResult(options, { ...faction, units }, () => factionText(faction, books));
  printWarnings(faction.warnings);
}

/** Outside tools read `abilities` as ids and `unknown` as names. */
function withPlainLists(traits: Traits): object {
  return {
    ...traits,
    abilities: traits.abilities.map(({ id }) => id),
    unknown: traits.unknown.map(({ name }) => name),
    abilityDetails: traits.abilities,
    unknownDetails: traits.unknown,
  };
}

function factionText({ name, units, features }: Faction, books: Rulebooks): string {
  return [
    `${name}: ${units.length} ${units.length === 1 ? "unit" : "units"}`,
    ...features.map((feature) => `  Faction rule: ${feature.name}`),
    ...units.flatMap((unit) => ["", ...unitLines(unit, books)]),
  ].join("\n");
}

function unitLines(unit: FactionUnit, books: Rulebooks): string[] {
  return [
    `${unit.name}, cost ${unit.cost}${limitsText(unit.limits)}`,
    `  ${formatCard({ ...unit, ...adaptedTo(unit.adaptations ?? []) }, books.rules)}`,
    ...leftoverLines(unit, "  ", books),
    ...unit.variants.flatMap((variant) => optionLines("Variant", variant, books)),
    ...unit.upgrades.flatMap((upgrade) => optionLines("Upgrade", upgrade, books)),
  ];
}

function optionLines(kind: string, option: UnitOption, books: Rulebooks): string[] {
  const named = ({ id, x }: CardAbility): string =>
    (books.texts[id]?.name ?? books.rules.nameOf(id)) + (x ? `(${x})` : "");
  const gains = [...option.types.map((id) => ({ id })), ...option.abilities, ...option.flags.map((id) => ({ id }))];
  const lists = {
    Gives: [...option.readings.map(describeChange), ...new Set(gains.map(named))],
    "Takes away": option.loses.map(displayName),
    "Not applied": [...(option.unapplied ?? []), ...(option.occasional ?? []).map(named)],
  };
  return [
    `  ${kind} ${option.name}${limitsText(option.limits)}${option.text ? `: ${option.text}` : ""}`,
    ...Object.entries(lists).flatMap(([title, list]) => (list.length > 0 ? `    ${title}: ${list.join(", ")}` : [])),
    ...leftoverLines(option, "    ", books),
  ];
}

function leftoverLines(traits: Traits, indent: string, { texts, rules }: Rulebooks): string[] {
  const { reminders } = coverageOf(traits, texts, rules);
  const types = traits.unknown.filter(({ kind }) => kind === "unit-type").map(({ name }) => displayName(name));
  const tags = [...types, ...reminders.filter(({ text }) => text === null).map(({ name }) => name)];
  return [
    ...[...reminders.filter(({ text }) => text !== null), ...traits.specialRules].map(
      ({ name, text }) => `At the table, ${name}${text ? `: ${text.replaceAll("\n", " ")}` : ""}`,
    ),
    ...(tags.length > 0 ? [`Tags: ${tags.join(", ")}`] : []),
  ].map((line) => indent + line);
}

function limitsText({ scenarioOnly, unique, maxCount, perPoints }: Limits): string {
  if (scenarioOnly) return " (placed only by a scenario)";
  const limits = [
    unique && "unique",
    maxCount !== null && `at most ${maxCount}`,
    perPoints && `1 per ${perPoints} points`,
  ];
  return limits.some(Boolean) ? ` (${limits.filter(Boolean).join(", ")})` : "";
}
