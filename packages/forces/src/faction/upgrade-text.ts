import { nameKey } from "../names.ts";
import { type OptionSource, textOf, type UnitSource } from "./schema.ts";
import { nameOf, referencesOf, textKey } from "./traits.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What an upgrade's or a variant's own words do to a card, beyond the lists and figures beside them. */
export interface TextEffects {
  readonly gains: readonly string[];
  readonly loses: readonly string[];
  readonly modifiers: Readonly<Partial<Record<"quality" | "defense" | "move" | "range", number>>>;
  /** When it works, if not always: "Once Per Game", or "While in Cover". */
  readonly only?: string;
}

const ONCE = /\b(?:once (?:per|a|each) (?:game|battle)|(?:one|single)[- ]use)\b/i;
const ON_CONDITION = /^gains? [^.:,]+? ((?:while|when|if|during) [^.]+)/i;
const SWAP = /^(?:replaces?|swaps?|trades?|upgrades?) (.+?) (?:with|for|to) (.+)$/i;
const GAIN = /^(?:gains?|grants?):? (.+)$/i;
const LOSE = /\bloses?(?: abilit(?:y|ies))?:? (.+)/i;
const MODIFIER = /^([+−-]\d+)(?:["”″]| inch(?:es)?)? (quality|defen[sc]e|move(?:ment)?|range)$/i;
const STATS = { q: "quality", d: "defense", m: "move", r: "range" } as const;

const namesIn = (list = ""): string[] => list.split(/,? and |, ?| & /).map((name) => name.trim());

/** Reads the sentences that say plainly what is gained, lost or swapped. Any other is left to the players. */
export function readTextEffects(unit: UnitSource, option: OptionSource, words: Vocabulary): TextEffects {
  const sentences = (textOf(option) ?? "").split(/[.;](?:\s+|$)/).filter(Boolean);
  const [first = ""] = sentences;
  const condition = ON_CONDITION.exec(first)?.[1]?.replace(/^\w/, (letter) => letter.toUpperCase());
  const only = ONCE.test(first) ? "Once Per Game" : condition;
  if (only) return { gains: [], loses: [], modifiers: {}, only };

  const isKnown = (name: string): boolean => Boolean(words.ability(name) ?? words.flag(name));
  const held = referencesOf(unit).map(nameOf);
  const heldAmong = (names: readonly string[]): string[] =>
    held.filter((own) => names.some((name) => textKey(name) === textKey(own)));
  const gains: string[] = [];
  const loses: string[] = [];
  const modifiers: { -readonly [Stat in keyof TextEffects["modifiers"]]: number } = {};
  for (const sentence of sentences) {
    const [, from, to] = SWAP.exec(sentence) ?? [];
    // A rule is given up only for one that has a text.
    if (to && namesIn(to).every(isKnown)) {
      loses.push(...heldAmong(namesIn(from)));
      gains.push(...namesIn(to));
    }
    loses.push(...heldAmong(namesIn(LOSE.exec(sentence)?.[1])));
    const gained = GAIN.exec(sentence)?.[1];
    const parts = namesIn(gained ?? sentence);
    if (!parts.every((part) => MODIFIER.test(part) || (gained && isKnown(part)))) continue;
    for (const part of parts) {
      const [, amount, stat] = MODIFIER.exec(part) ?? [];
      if (amount && stat) modifiers[STATS[nameKey(stat)[0] as keyof typeof STATS]] = Number(amount.replace("−", "-"));
      else gains.push(part);
    }
  }
  const listed = referencesOf(option).map((reference) => textKey(nameOf(reference)));
  return { gains: gains.filter((name) => !listed.includes(textKey(name))), loses, modifiers };
}

/** Whether an upgrade takes the place of the weapon that gives the unit its range, and not of a sidearm. */
export function replacesWeapon(unit: UnitSource, option: OptionSource): boolean {
  const replaced = /\breplaces? (?:(?:the|its|their|your|this unit's) )?(.+?)(?: with\b|[.,;]|$)/i.exec(
    textOf(option) ?? "",
  )?.[1];
  if (!replaced) return false;
  return /^(?:(?:main|primary|ranged) )?weapons?$/i.test(replaced) || nameKey(replaced) === nameKey(unit.weapon ?? "");
}
