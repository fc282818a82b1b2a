import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import type { Faction } from "../faction/types.ts";
import { findNamed } from "../names.ts";
import type { RosterPick, RosterPlan } from "./types.ts";

const LONGEST_LINE = 1000;
const QUALITY = /(?:^|[\s,:])Q *[:=]? *\d/i;

/** A roster typed one unit a line, with the place of each pick. */
export function readLines(text: string, file?: string, faction?: Faction): { plan: RosterPlan; places: Place[] } {
  const picks: RosterPick[] = [];
  const places: Place[] = [];
  let name: string | undefined;
  let budget: number | undefined;
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    if (line === "" || line.startsWith("#") || line.startsWith("//")) continue;
    const place = { file, line: index + 1, column: written.indexOf(line) + 1 };
    const [, setting, value = ""] = /^(name|budget) *:(.*)$/i.exec(line) ?? [];
    if (setting?.toLowerCase() === "name") name = value.trim();
    else if (setting) budget = readBudget(value.trim(), place);
    else {
      picks.push(readPick(line, place, faction));
      places.push(place);
    }
  }
  return { plan: { name, budget, picks }, places };
}

function readBudget(text: string, place: Place): number {
  if (/^\d{1,7}$/.test(text)) return Number(text);
  throw new InputError("invalid-value", `The budget must be a whole number, not "${text.slice(0, 40)}".`, place);
}

/** Reads `2x Lookout: Q2 R12 Shooter [45]`, or `2x Mucker + Gas Mask` for a unit of the faction. */
export function readPick(line: string, place: Place, faction?: Faction): RosterPick {
  if (line.length > LONGEST_LINE) {
    throw new InputError("too-large", `A line holds at most ${LONGEST_LINE} characters.`, place);
  }
  const [, times, rest = ""] = /^(?:[-*•] +)?(?:(\d+)(?: ?[x×])?\s+)?(.*)$/is.exec(line.trim()) ?? [];
  const count = Number(times ?? 1);
  if (count < 1) throw new InputError("invalid-value", "The count must be at least 1.", place);

  const [unitName = "", ...optionNames] = rest.split(" + ").map((part) => part.trim());
  const unit = faction && findNamed(faction.units, unitName);
  if (!unit && QUALITY.test(rest)) return { ...readCardPick(rest), count };

  const variants = optionNames.filter((name) => unit && findNamed(unit.variants, name));
  if (variants.length > 1) throw new InputError("invalid-value", `${unitName} takes one variant at most.`, place);
  const upgrades = optionNames.filter((name) => !variants.includes(name));
  return { unit: unitName, variant: variants[0], upgrades, count };
}

function readCardPick(text: string): RosterPick {
  const costed = /\[(\d{1,7})\]$/.exec(text);
  const uncosted = text.slice(0, costed?.index);
  const named = /^(.+?):\s*(?=Q *[:=]? *\d)/i.exec(uncosted);
  const name = named?.[1]?.trim();
  return {
    card: uncosted.slice(named?.[0].length).trim(),
    ...(name ? { name } : {}),
    ...(costed ? { cost: Number(costed[1]) } : {}),
  };
}
