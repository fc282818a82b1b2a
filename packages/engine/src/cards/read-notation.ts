import { traitIds, type UnitTypeId } from "@coffin-canyon/definitions/ids";
import { didYouMean, InputError, synonymsAmong, toId } from "@coffin-canyon/rulebook/core";
import { duelAbilities } from "../abilities/duel-registry.ts";
import { builtIn } from "../generated/built-in.ts";
import type { CompiledRules } from "../rules/types.ts";
import { adaptationsOf, adaptedTo } from "../state/adaptation.ts";
import { LIMITS, parseData } from "../state/schema-parts.ts";
import type { Card, Flag } from "./card.ts";
import { cardSchema, FLAGS, HERO_BENEFITS, toTag } from "./schema.ts";

type Draft = { -readonly [Key in keyof Card]: Card[Key] };

const STAT_NAMES = { q: "quality", d: "defense", m: "move", r: "range" } as const;
const DEFAULT_MOVE = 6;
const INCH_MARK = String.raw`(?:\s*(?:"|”|″|''|inch(?:es)?\b|in\b\.?))?`;
const STAT = new RegExp(
  String.raw`^[\s,;/|]*(q(?:uality)?|d(?:ef(?:en[sc]e)?)?|m(?:ove(?:ment)?)?|r(?:ange)?)\s*[:=]?\s*(\d+(?:\.\d+)?)${INCH_MARK}(?![a-z\d])`,
  "i",
);
const NAME_AND_X = new RegExp(
  String.raw`^(.*?)(?:\s*\(\s*(.*?)${INCH_MARK}\s*\)|[\s_:-]*(\d+(?:\.\d+)?)${INCH_MARK})$`,
  "i",
);
const sameAs = /* @__PURE__ */ synonymsAmong(builtIn.synonyms);

export function titleOf(id: string): string {
  return id.replace(/(^|-)(\w)/g, (_, dash: string, letter: string) => (dash ? " " : "") + letter.toUpperCase());
}

function fault(text: string, cause: string, code = "bad-card"): InputError {
  return new InputError(code, `In the card "${text.trim().slice(0, LIMITS.name)}": ${cause}`);
}

function wordIn<Id extends string>(ids: readonly Id[], word: string, text: string): Id {
  const id = ids.find((known) => known === toId(word));
  if (!id) throw fault(text, `"${word}" is not one of ${ids.map(titleOf).join(", ")}.`, "unknown-name");
  return id;
}

function kindOf(id: string, { data }: CompiledRules): string | undefined {
  return Object.hasOwn(data.entries, id) ? data.entries[id]?.kind : undefined;
}

export function namesTrait(id: string): boolean {
  return duelAbilities.some((definition) => definition.id === id && definition.namesTrait);
}

/** The mend for an entry that names nothing. */
function hintFor(entry: string, written: string, rules: CompiledRules): string {
  if (STAT.test(entry)) return " Put Q, D, M and R before the names.";
  if (!/[a-z]/i.test(entry)) return " A number needs a letter before it, as in R12, or an ability, as in Armored(2).";
  const entries = Object.values(rules.data.entries).flatMap((known) => (known.kind === "trait" ? [] : [known.name]));
  const names = [...entries, ...FLAGS.map(titleOf)];
  const first = names.findLast((name) => toId(written).startsWith(`${toId(name)}-`));
  const rest = toId(written).slice(toId(first ?? "").length + 1);
  if (first && names.some((name) => rest.replace(/^\d+-/, "").startsWith(toId(name)))) {
    return ` Put a comma between names, as after ${first}.`;
  }
  return didYouMean(written, names) || didYouMean(written.replace(/our/i, "or"), names);
}

/** The id that a name stands for: its own, or that of a synonym or of a rule that was renamed to it. */
export function idOf(written: string, rules: CompiledRules): string {
  const ids = sameAs(written).map((name) => toId(name).replace(/^sealed$/, "gas-mask"));
  const known = ids.find((id) => kindOf(id, rules) || FLAGS.includes(id as Flag));
  return (
    known ?? Object.entries(rules.data.entries).find(([, { name }]) => ids.includes(toId(name)))?.[0] ?? toId(written)
  );
}

function addEntry(card: Draft, entry: string, text: string, rules: CompiledRules): void {
  // A name may end in a number of its own.
  const [, written = entry, inBrackets, trailing] = (!kindOf(toId(entry), rules) && NAME_AND_X.exec(entry)) || [];
  const id = idOf(written, rules);
  if (id === "tag" && inBrackets) {
    card.tags = [...new Set([...(card.tags ?? []), toTag(inBrackets)])];
    return;
  }
  const argument = /^x?$/i.test(inBrackets ?? trailing ?? "") ? undefined : (inBrackets ?? trailing);
  const kind = kindOf(id, rules);
  const x = argument === undefined ? undefined : Number(argument);
  const isFlag = FLAGS.includes(id as Flag);
  const isMeasure = id === "base" || id === "size";
  if (kind !== "ability" && kind !== "unit-type" && !isFlag && !isMeasure) {
    const hint = hintFor(entry, written, rules);
    throw fault(text, `"${written || entry}" is not an ability, Unit Type or flag.${hint}`, "unknown-name");
  }
  if (argument !== undefined && namesTrait(id)) {
    Object.assign(card, adaptedTo([...adaptationsOf(card), wordIn(traitIds, argument, text)]));
    if (card.abilities.some((held) => held.id === id)) return;
  } else if (argument !== undefined && id === "hero") card.heroBenefit = wordIn(HERO_BENEFITS, argument, text);
  else if (x !== undefined || isMeasure) {
    const definition = rules.coded.get(id)?.definition;
    const isDamage = definition?.x === "amount";
    if (isFlag || (definition && !definition.x)) throw fault(text, `${titleOf(id)} takes no number.`);
    if (x === undefined || !(x >= 0) || (isDamage && !Number.isInteger(x))) {
      throw fault(text, `${titleOf(id)} needs a ${isDamage ? "whole " : ""}number, not "${argument ?? ""}".`);
    }
    if (isMeasure) card[id] = x;
  }
  if (isFlag) card.flags = [...new Set([...card.flags, id as Flag])];
  if (kind === "unit-type") card.types = [...new Set([...card.types, id as UnitTypeId])];
  if (kind === "ability") card.abilities = [...card.abilities, x === undefined || Number.isNaN(x) ? { id } : { id, x }];
}

/** Checks what only the rules in force can tell about a card. */
export function checkCard(card: Card, rules: CompiledRules): Card {
  const cap = rules.numbers.qualityCap.quality;
  if (card.quality > cap) throw new InputError("bad-card", `Quality ${card.quality} is above the cap of ${cap}.`);
  for (const id of card.types) {
    if (kindOf(id, rules) === "unit-type") continue;
    const types = Object.keys(rules.data.entries).filter((known) => kindOf(known, rules) === "unit-type");
    throw new InputError("unknown-name", `"${id}" is not one of ${types.join(", ")}.`);
  }
  for (const { id } of card.abilities) {
    if (kindOf(id, rules) === "ability") continue;
    throw new InputError(
      "unknown-name",
      `"${id}" is not an ability.${didYouMean(id, Object.keys(rules.data.entries))}`,
    );
  }
  return card;
}

export function readNotation(text: string, rules: CompiledRules): Card {
  if (typeof text !== "string") throw new InputError("bad-card", "A card must be text, such as Q3 D1 Dodge.");
  if (text.length > LIMITS.text) throw fault(text, `it is longer than ${LIMITS.text} characters.`);
  const stats: Partial<Record<(typeof STAT_NAMES)[keyof typeof STAT_NAMES], number>> = {};
  let rest = text.replace(/\s+/g, " ");
  for (let match = STAT.exec(rest); match; match = STAT.exec(rest)) {
    const stat = STAT_NAMES[match[1]?.[0]?.toLowerCase() as keyof typeof STAT_NAMES];
    if (stat in stats) throw fault(text, `${titleOf(stat)} is given twice.`);
    stats[stat] = Number(match[2]);
    rest = rest.slice(match[0].length);
  }
  const { quality, defense = 0, move = DEFAULT_MOVE, range } = stats;
  if (quality === undefined) {
    const mend = /\bq\d/i.test(rest) ? " Put the stats first, and leave the name and the cost out." : "";
    throw fault(text, `it must begin with a Quality, such as Q3.${mend}`);
  }
  const card: Draft = { quality, defense, move, range: range || null, types: [], abilities: [], flags: [] };
  // A closing bracket ends an entry as surely as a comma does.
  for (const entry of rest.split(/[,;|]|(?<=\))(?= ?[a-z])/i))
    if (entry.trim()) addEntry(card, entry.trim(), text, rules);
  try {
    return checkCard(parseData(cardSchema, card, "bad-card"), rules);
  } catch (error) {
    throw error instanceof InputError ? fault(text, error.message) : error;
  }
}
