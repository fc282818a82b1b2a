import { formatCard, type Rules } from "@coffin-canyon/engine";
import {
  describeReading,
  displayName,
  type Faction,
  type FactionUnit,
  type Limits,
  readFaction,
  type Traits,
  type UnitOption,
} from "@coffin-canyon/forces";
import { readTextFile } from "@coffin-canyon/rulebook/node";
import { loadEngineRules } from "../engine-rules.ts";
import { type CommonOptions, printResult } from "../shared.ts";
import { printWarnings } from "./warnings.ts";

export async function readFactionFile(file: string, rules: Rules): Promise<Faction> {
  return readFaction(await readTextFile(file), { file, rules });
}

export async function showFaction(file: string, options: CommonOptions): Promise<void> {
  const faction = await readFactionFile(file, await loadEngineRules(options));
  const units = faction.units.map(({ source: _source, ...unit }) => ({
    ...withPlainLists(unit),
    upgrades: unit.upgrades.map(withPlainLists),
    variants: unit.variants.map(withPlainLists),
  }));
  printResult(options, { ...faction, units }, () => factionText(faction));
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

function factionText({ name, units, features }: Faction): string {
  return [
    `${name}: ${units.length} ${units.length === 1 ? "unit" : "units"}`,
    ...features.map((feature) => `  Faction rule: ${feature.name}`),
    ...units.flatMap((unit) => ["", ...unitLines(unit)]),
  ].join("\n");
}

function unitLines(unit: FactionUnit): string[] {
  return [
    `${unit.name}, cost ${unit.cost}${limitsText(unit.limits)}`,
    `  ${formatCard(unit)}`,
    ...leftoverLines(unit, "  "),
    ...unit.variants.flatMap((variant) => optionLines("Variant", variant)),
    ...unit.upgrades.flatMap((upgrade) => optionLines("Upgrade", upgrade)),
  ];
}

function optionLines(kind: string, option: UnitOption): string[] {
  const gains = [...option.types, ...option.abilities.map(({ id, x }) => (x ? `${id}(${x})` : id)), ...option.flags];
  return [
    `  ${kind} ${option.name}${limitsText(option.limits)}${option.text ? `: ${option.text}` : ""}`,
    ...option.readings.map((reading) => `    ${describeReading(reading)}`),
    ...(gains.length > 0 ? [`    gains ${gains.join(", ")}`] : []),
    ...(option.loses.length > 0 ? [`    loses ${option.loses.join(", ")}`] : []),
    ...leftoverLines(option, "    "),
  ];
}

function leftoverLines({ unknown, specialRules, otherFlags }: Traits, indent: string): string[] {
  return [
    ...unknown.map(
      ({ name, kind, text }) => `Unknown ${kind === "ability" ? kind : "Unit Type"} ${displayName(name)}: ${text}`,
    ),
    ...specialRules.map(({ name, text }) => `${name}: ${text}`),
    ...(otherFlags.length > 0 ? [`Other flags: ${otherFlags.join(", ")}`] : []),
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
