import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import type { CardAbility, Reminder } from "@coffin-canyon/engine";
import { displayName, nameKey, withoutIds } from "../names.ts";
import { type OptionSource, type ReferenceSource, textOf, type UnitSource } from "./schema.ts";
import type { Traits, UnknownName } from "./types.ts";
import { splitX, type Vocabulary } from "./vocabulary.ts";

const NOT_SUPPLIED = "Text not supplied.";

/** Weapon properties that only repeat what the range says. */
const WEAPON_KINDS = ["melee", "ranged"];

/** Flags that say the same as an ability. */
const IMPLIED_BY_FLAG = ["flying", "bloodless"];

type Source = Partial<Omit<OptionSource, "type">> & Partial<Pick<UnitSource, "type" | "type_abilities">>;

export const nameOf = (reference: ReferenceSource): string =>
  (typeof reference === "string" ? reference : reference.name).trim();

/** The key under which a file gives an ability's text, whatever its X. */
export const textKey = (name: string): string => nameKey(splitX(name).bare);

/** Every ability that a unit, upgrade or variant names, those of its weapon too. */
export function referencesOf(source: Source): ReferenceSource[] {
  return [
    ...(source.abilities ?? []),
    ...(source.type_abilities ?? []),
    ...(source.grants_abilities ?? []),
    ...(source.grants_ability ? [source.grants_ability] : []),
    ...(source.weapon_properties ?? []).filter((property) => !WEAPON_KINDS.includes(nameKey(nameOf(property)))),
    ...(source.weapon_effects ?? []),
  ].filter((reference) => nameOf(reference) !== "");
}

/** Sorts what a source names into what the rulebook defines and what it does not. Nothing is dropped. */
export function readTraits(source: Source, words: Vocabulary, descriptions: ReadonlyMap<string, string>): Traits {
  const references = referencesOf(source);
  const special = [source.special_mechanics, source.special_rules].flatMap(readSpecialRules);
  const typeNames = [source.type ?? []].flat().flatMap((type) => type.split(/\s*[,/]\s*/).filter(Boolean));
  const flagNames = source.flags ?? [];

  const describe = (name: string, kind: UnknownName["kind"]): UnknownName => {
    const key = textKey(name);
    const text =
      references.map((other) => textKey(nameOf(other)) === key && textOf(other)).find(Boolean) ||
      special.find((rule) => textKey(rule.name) === key)?.text ||
      descriptions.get(key);
    return {
      name,
      kind,
      text: withoutIds(text ?? NOT_SUPPLIED),
      supplied: text !== undefined,
      ...(isOfWeapon(name) && { isOfWeapon: true }),
    };
  };
  const isOfWeapon = (name: string): boolean =>
    source.weapon_properties?.some((each) => nameOf(each) === name) === true;
  // The weapon property Unstable has a longer name, since a Terrain Trait has that one.
  const names = references
    .map(nameOf)
    .map((name) =>
      isOfWeapon(name) && !words.ability(name) && words.ability(`${name} weapon`) ? `${name} weapon` : name,
    );
  // These are abilities only where some book defines them, as the supplement does Melee, Flying and Bloodless.
  const implied = [
    ...(source.weapon_properties ?? []).map(nameOf),
    ...flagNames.filter((name) => IMPLIED_BY_FLAG.includes(nameKey(name))),
  ];
  const unknown = [
    ...typeNames.filter((name) => !words.unitType(name)).map((name) => describe(name, "unit-type")),
    ...names.filter((name) => !words.ability(name)).map((name) => describe(name, "ability")),
  ];

  const bracketed = names.flatMap((name) => {
    const id = words.ability(name)?.id;
    const { remark = "" } = splitX(name);
    if (!id || /^x?$/i.test(remark)) return [];
    const traits = id === "terrain-adaptation" ? traitsIn(remark) : [];
    return { traits, remarks: traits.length > 0 ? [] : [{ name: `${words.nameOf(id)} (a note)`, text: remark }] };
  });

  return mergeTraits({
    adaptations: bracketed.flatMap(({ traits }) => traits),
    types: typeNames.flatMap((name) => words.unitType(name) ?? []),
    abilities: [...names, ...implied].flatMap((name) => words.ability(name) ?? []),
    flags: [...flagNames, ...names].flatMap((name) => words.flag(name) ?? []),
    unknown,
    otherFlags: flagNames.filter((name) => !words.flag(name)),
    specialRules: [
      ...special.filter((rule) => !unknown.some(({ text }) => text === rule.text)),
      ...bracketed.flatMap(({ remarks }) => remarks),
    ],
  });
}

/** The Terrain Traits that a remark lists, or none if it says anything else. */
function traitsIn(remark: string): TraitId[] {
  const traits = remark.split(/[,/&]| and /).map((word) => traitIds.find((id) => id === nameKey(word)));
  return traits.every((trait) => trait !== undefined) ? traits : [];
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(" ");
  if (typeof value !== "object" || value === null) return withoutIds(String(value));
  return Object.entries(value)
    .map(([key, inner]) => `${displayName(key)}: ${inWords(inner)}`)
    .join("; ");
}

function readSpecialRules(rules: UnitSource["special_rules"]): Reminder[] {
  if (Array.isArray(rules)) {
    return rules.map((rule) => ({
      name: typeof rule === "string" ? "Special Rule" : rule.name,
      text: typeof rule === "string" ? withoutIds(rule) : textOf(rule),
    }));
  }
  return Object.entries(rules ?? {}).flatMap(([name, value]) => {
    if (value === false || value === null) return [];
    return { name: displayName(name), text: value === true ? undefined : inWords(value) };
  });
}

/** Several sets of traits as one. An ability does not stack with itself, so the highest X stands. */
export function mergeTraits(...all: readonly Traits[]): Traits {
  const abilities = new Map<string, CardAbility>();
  for (const ability of all.flatMap((traits) => traits.abilities)) {
    if ((ability.x ?? 0) >= (abilities.get(ability.id)?.x ?? 0)) abilities.set(ability.id, ability);
  }
  const unknown = new Map<string, UnknownName>();
  for (const entry of all.flatMap((traits) => traits.unknown)) {
    const key = `${entry.kind} ${nameKey(entry.name)}`;
    if (!unknown.get(key)?.supplied) unknown.set(key, entry);
  }
  const distinct = <Item>(pick: (traits: Traits) => readonly Item[]) => [...new Set(all.flatMap(pick))];
  return {
    types: distinct((traits) => traits.types),
    abilities: [...abilities.values()],
    flags: distinct((traits) => traits.flags),
    adaptations: distinct((traits) => traits.adaptations ?? []),
    unknown: [...unknown.values()],
    otherFlags: distinct((traits) => traits.otherFlags),
    specialRules: distinct((traits) => traits.specialRules),
  };
}
