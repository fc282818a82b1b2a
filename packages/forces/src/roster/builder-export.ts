import * as v from "valibot";
import { unreadKeys } from "../faction/keys.ts";
import { type OptionSource, type UnitSource, unitSchema } from "../faction/schema.ts";
import type { Faction, Warning } from "../faction/types.ts";
import { readUnit } from "../faction/unit.ts";
import { vocabularyOf } from "../faction/vocabulary.ts";
import type { JsonFile } from "../json/json-file.ts";
import { validate } from "../json/validate.ts";
import { displayName, findNamed } from "../names.ts";
import { type RosterOptions, rosterFrom } from "./build-roster.ts";
import { type BuilderUnit, builderExportSchema } from "./schema.ts";
import type { Roster, RosterPick } from "./types.ts";

/** A roster from the author's builder. Its costs are added up afresh, and a stated one that differs is reported. */
export function readBuilderExport(json: JsonFile, options: RosterOptions, budget: number | undefined): Roster {
  const source = validate(builderExportSchema, json);
  const { sources, picks } = gatherUnits(source.roster);
  const factionName = displayName(source.faction ?? "Unnamed faction");
  const words = vocabularyOf(options.rules);
  const faction: Faction = options.faction ?? {
    name: factionName,
    features: [],
    units: sources.map((unit) => readUnit({ ...unit, faction: unit.faction ?? factionName }, words)),
    warnings: [],
  };
  const plan = { name: source.name ?? undefined, budget: budget ?? source.budget, picks };
  const roster = rosterFrom(plan, { ...options, faction }, (index) => json.placeOf(["roster", index]));

  const warnings: Warning[] = roster.entries.flatMap(({ card, cost }, index) => {
    const stated = source.roster[index]?.totalCost ?? cost;
    const message = `The file gives ${card.name} a cost of ${stated}; it is read here as ${cost}.`;
    return stated === cost ? [] : { code: "cost-differs", message, ...json.placeOf(["roster", index, "totalCost"]) };
  });
  if ((source.totalCost ?? roster.cost) !== roster.cost) {
    const message = `The file gives a total of ${source.totalCost}; its units add up to ${roster.cost}.`;
    warnings.push({ code: "cost-differs", message, ...json.placeOf(["totalCost"]) });
  }
  if (!options.faction) warnings.push(...unreadKeys(json, "roster"));
  if (!options.faction && source.roster.some((unit) => unit.cost === undefined)) {
    const message = "The builder leaves out limits, flags and weapon properties. Give the faction file to have them.";
    warnings.push({ code: "no-faction", message });
  }
  return { ...roster, warnings: [...roster.warnings, ...warnings] };
}

/** The export repeats a unit for each model. Gathers each unit once, with every option that any model took. */
function gatherUnits(models: readonly BuilderUnit[]): { sources: UnitSource[]; picks: RosterPick[] } {
  const sources = new Map<string, UnitSource>();
  const picks = models.map((model): RosterPick => {
    const upgrades = model.config?.optionalUpgrades ?? [];
    const variant = model.config?.supplemental;
    const taken = variant ? [variant, ...upgrades] : upgrades;
    const extras = taken.reduce((sum, option) => sum + (option.cost ?? 0), 0);
    const own = { ...model, cost: model.cost ?? Math.max(0, (model.totalCost ?? 0) - extras) };
    const unit = v.parse(unitSchema, { ...own, name: model.unitName ?? model.name });

    const key = JSON.stringify([
      unit.name,
      unit.quality,
      unit.defense,
      unit.move,
      unit.range,
      unit.cost,
      unit.abilities,
    ]);
    // One name with two sets of stats is two units: the faction file changed while the list was built.
    const isNameTaken = [...sources.values()].some(({ name }) => name === unit.name);
    const known = sources.get(key) ?? { ...unit, name: isNameTaken ? `${unit.name} ${sources.size + 1}` : unit.name };
    sources.set(key, {
      ...known,
      optional_upgrades: withNew(known.optional_upgrades, upgrades),
      supplemental_abilities: withNew(known.supplemental_abilities, variant ? [variant] : []),
    });
    return {
      unit: known.name,
      variant: variant?.name,
      upgrades: upgrades.map(({ name }) => name),
      name: model.name === unit.name ? undefined : model.name,
    };
  });
  return { sources: [...sources.values()], picks };
}

function withNew(known: readonly OptionSource[] | null | undefined, taken: readonly OptionSource[]): OptionSource[] {
  return [...(known ?? []), ...taken.filter(({ name }) => !findNamed(known ?? [], name))];
}
