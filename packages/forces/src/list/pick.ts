import { parseCard } from "@coffin-canyon/engine";
import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import type { Faction, FactionUnit, UnitOption } from "../faction/types.ts";
import { type Vocabulary, vocabularyOf } from "../faction/vocabulary.ts";
import { findNamed, nameKey } from "../names.ts";
import type { RosterOptions } from "../roster/build-roster.ts";
import type { RosterPick } from "../roster/types.ts";
import { type ListLine, readListLine, undecorated } from "./line.ts";

const BETWEEN_NAMES = / ?[+,;:([] ?| (?:with|w\/|and|[-–—]) /gi;

interface Named {
  readonly unit: FactionUnit;
  readonly variant?: string;
}

function findUnit(faction: Faction, name: string): Named | undefined {
  const forms = [name, name.replace(/s$/i, ""), name.replace(/es$/i, ""), name.replace(/ies$/i, "y")];
  for (const form of [...forms, name.replace(/men$/i, "man")]) {
    const unit = findNamed(faction.units, form);
    if (unit) return { unit };
  }
  const [owner, other] = faction.units.filter(({ variants }) => findNamed(variants, name));
  return owner && !other ? { unit: owner, variant: name } : undefined;
}

/** The longest start of a text that `find` knows, cut at a comma, a plus or the like, and what follows it. */
function longestKnown<Found>(text: string, find: (name: string) => Found | undefined): [Found, string] | undefined {
  const cuts = Array.from(text.matchAll(BETWEEN_NAMES), (cut) => [cut.index, cut.index + cut[0].length]);
  for (const [end, next] of [[text.length, text.length], ...cuts.reverse()]) {
    const found = find(text.slice(0, end));
    if (found !== undefined) return [found, text.slice(next).replace(/^[\s+,;:([]+/, "")];
  }
  return undefined;
}

/** The unit of the faction that a name begins with, and the rest of the name. */
export function unitNamed(name: string, faction: Faction | undefined): [Named, string] | undefined {
  return faction && longestKnown(name.replace(/^#\d+ /, ""), (start) => findUnit(faction, start));
}

/** The one upgrade whose name ends in these words, as Federal Gas Mask does in "gas mask". It has to be paid for. */
function upgradeCalled(name: string, { upgrades }: FactionUnit, words: Vocabulary): UnitOption | undefined {
  // Fear is not short for Brutal Fear.
  const ability = words.ability(name);
  const [only, other] = upgrades
    .filter((upgrade) => upgrade.name.toLowerCase().endsWith(` ${name.toLowerCase()}`))
    .filter(({ abilities }) => !ability || abilities.some(({ id }) => id === ability.id));
  return other ? undefined : only;
}

/** A pick with the variant, upgrades and abilities that a text names. A name that is none of these stays an upgrade. */
export function withOptions(
  pick: RosterPick,
  unit: FactionUnit,
  text: string,
  place: Place,
  options: RosterOptions,
): RosterPick {
  if (text === "") return pick;
  const words = vocabularyOf(options.rules);
  const [added, rest] = longestKnown(text, (name): RosterPick | undefined => {
    const variant = findNamed(unit.variants, name);
    if (variant && pick.variant)
      throw new InputError("invalid-value", `${unit.name} takes one variant at most.`, place);
    if (variant) return { variant: variant.name };
    const upgrade = findNamed(unit.upgrades, name) ?? upgradeCalled(name, unit, words);
    if (upgrade) return { upgrades: [...(pick.upgrades ?? []), upgrade.name] };
    return words.ability(name) && { abilities: [...(pick.abilities ?? []), name] };
  }) ?? [{ upgrades: [...(pick.upgrades ?? []), text.split(/ ?[+,;)] ?/)[0] || text] }, ""];
  return withOptions({ ...pick, ...added }, unit, rest, place, options);
}

/** A line taken apart with what the faction and the rules know. */
export function readLine(written: string, place: Place, { faction, rules }: RosterOptions): ListLine {
  // A unit's own name may look like a count or a cost.
  const whole = undecorated(written);
  if (faction?.units.some(({ name }) => nameKey(name) === nameKey(whole))) return { name: whole, doubts: [] };
  const isCard = (text: string): boolean => {
    try {
      return Boolean(parseCard(text, rules));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return readListLine(written, place, { hasPrices: faction !== undefined, isCard });
}

/** What a line picks: its card, or else a unit of the faction. */
export function pickOf({ name, card, count = 1, cost }: ListLine, place: Place, options: RosterOptions): RosterPick {
  if (card !== undefined) return { card, ...(name && { name }), ...(cost !== undefined && { cost }), count };
  const [found, rest = ""] = unitNamed(name, options.faction) ?? [];
  if (!found) return { unit: name.split(" + ")[0] ?? name, count };
  return withOptions({ unit: found.unit.name, variant: found.variant, count }, found.unit, rest, place, options);
}
