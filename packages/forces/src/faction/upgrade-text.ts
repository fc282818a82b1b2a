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
  /** Whether the text may hold a rule beyond these, and beyond the lists and figures beside it. */
  readonly saysMore: boolean;
}

const ONCE = /\b(?:once (?:per|a|each) (?:game|battle)|(?:one|single)[- ]use)\b/i;
const ON_CONDITION = /^gains? [^.:,]+? ((?:while|when|if|during) [^.]+)/i;
const SWAP = /^(?:replaces?|swaps?|trades?|upgrades?) (.+?) (?:with|for|to) (.+)$/i;
const GAIN = /^(?:gains?|grants?):? (.+)$/i;
const LOSE = /\bloses?(?: abilit(?:y|ies))?:? (.+)/i;
const MODIFIER = /^([+−-]\d+)(?:["”″]| inch(?:es)?)? (quality|defen[sc]e|move(?:ment)?|range)$/i;
const NEW_WEAPON = /^(?:adds?|gains?|replaces?) (?!.*(?:,| and ))\D*\branged? (\d+)["”″]?\)?(?: attack)?$/i;
/** A sentence with none of these, and no ability's name, is only colour. */
const RULE_WORD =
  /\d|\b(?:(?:may|must|can|cannot|if|when|while|die|dice)\b|gain|los[et]|immun|ignor|hit|attack|damag|mov|target|roll|re-?roll|test|defen[sc]e|quality|enem|all(?:y|ies)|friend|round|game|activat|action|unit|model|range|cover|terrain|morale|pin|shaken|panic|count|treat)/i;
const STATS = { q: "quality", d: "defense", m: "move", r: "range" } as const;

const namesIn = (list = ""): string[] => list.split(/,? and |, ?| & /).map((name) => name.trim());

/** Reads the sentences that say plainly what is gained, lost or swapped. Any other is left to the players. */
export function readTextEffects(unit: UnitSource, option: OptionSource, words: Vocabulary): TextEffects {
  const sentences = (textOf(option) ?? "").split(/[.;](?:\s+|$)/).filter(Boolean);
  const [first = ""] = sentences;
  const condition = ON_CONDITION.exec(first)?.[1]?.replace(/^\w/, (letter) => letter.toUpperCase());
  const only = ONCE.test(first) ? "Once Per Game" : condition;
  const listed = referencesOf(option).map((reference) => textKey(nameOf(reference)));
  // An upgrade that is named for the ability that it gives opens by describing it.
  const isNamesake = listed.some((key) => nameKey(option.name).endsWith(key));
  if (only) return { gains: [], loses: [], modifiers: {}, only, saysMore: !isNamesake || sentences.length > 1 };

  const isKnown = (name: string): boolean => Boolean(words.ability(name) ?? words.flag(name));
  const held = referencesOf(unit).map(nameOf);
  const heldAmong = (names: readonly string[]): string[] =>
    held.filter((own) => names.some((name) => textKey(name) === textKey(own)));
  const gains: string[] = [];
  const loses: string[] = [];
  const modifiers: { -readonly [Stat in keyof TextEffects["modifiers"]]: number } = {};
  const unread: string[] = [];
  for (const sentence of sentences) {
    const [, from, to] = SWAP.exec(sentence) ?? [];
    // A rule is given up only for one that has a text.
    const isSwap = to !== undefined && namesIn(to).every(isKnown);
    if (isSwap) {
      loses.push(...heldAmong(namesIn(from)));
      gains.push(...namesIn(to));
    }
    const lost = LOSE.exec(sentence);
    loses.push(...heldAmong(namesIn(lost?.[1])));
    const isLoss = lost?.index === 0 && namesIn(lost[1]).every((name) => heldAmong([name]).length > 0);
    const gained = GAIN.exec(sentence)?.[1];
    const parts = namesIn(gained ?? sentence);
    if (!parts.every((part) => MODIFIER.test(part) || (gained && isKnown(part)))) {
      if (!isSwap && !isLoss) unread.push(sentence);
      continue;
    }
    for (const part of parts) {
      const [, amount, stat] = MODIFIER.exec(part) ?? [];
      if (amount && stat) modifiers[STATS[nameKey(stat)[0] as keyof typeof STATS]] = Number(amount.replace("−", "-"));
      else gains.push(part);
    }
  }
  const saysMore = unread.some((sentence) => !(isNamesake && sentence === first) && mayBeRule(sentence, option, words));
  return { gains: gains.filter((name) => !listed.includes(textKey(name))), loses, modifiers, saysMore };
}

function mayBeRule(sentence: string, option: OptionSource, words: Vocabulary): boolean {
  const range = NEW_WEAPON.exec(sentence)?.[1];
  const namesAbility = words.abilityNames.some((name) => sentence.toLowerCase().includes(name.toLowerCase()));
  if (range !== undefined) return namesAbility || Number(range) !== option.stat_modifiers?.range;
  return namesAbility || RULE_WORD.test(sentence);
}

/** Whether an upgrade takes the place of the weapon that gives the unit its range, and not of a sidearm. */
export function replacesWeapon(unit: UnitSource, option: OptionSource): boolean {
  const replaced = /\breplaces? (?:(?:the|its|their|your|this unit's) )?(.+?)(?: with\b|[.,;]|$)/i.exec(
    textOf(option) ?? "",
  )?.[1];
  if (!replaced) return false;
  return /^(?:(?:main|primary|ranged) )?weapons?$/i.test(replaced) || nameKey(replaced) === nameKey(unit.weapon ?? "");
}
