import { displayName, nameKey } from "../names.ts";
import { readLimits } from "./limits.ts";
import { type OptionKind, readFigures } from "./readings.ts";
import { type OptionSource, textOf, type UnitSource } from "./schema.ts";
import { mergeTraits, nameOf, readTraits, textKey } from "./traits.ts";
import type { FactionUnit, Stats, UnitOption } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** As in card notation. */
const USUAL_MOVE = 6;

const STAT_KEYS = ["quality", "defense", "move", "range", "cost"];

/** One unit of a faction file, with its upgrades and variants. */
export function readUnit(source: UnitSource, words: Vocabulary): FactionUnit {
  const stats: Stats = {
    quality: source.quality,
    defense: source.defense ?? 0,
    move: source.move ?? USUAL_MOVE,
    range: source.range || null,
    cost: source.cost ?? 0,
  };
  const descriptions = new Map(
    Object.entries(source.ability_descriptions ?? {}).map(([name, text]) => [textKey(name), text]),
  );
  const traits = readTraits(source, words, descriptions);
  const isMonster = nameKey(source.faction ?? "") === "monsters";

  const readOption = (option: OptionSource, kind: OptionKind): UnitOption => {
    const text = textOf(option);
    // An option that grants an ability of its own name gives that ability's text.
    const described = text ? new Map([...descriptions, [textKey(option.name), text]]) : descriptions;
    // An upgrade's type, such as Gear, is no Unit Type.
    const own = readTraits({ ...option, type: kind === "variant" ? option.type : null }, words, described);
    const otherModifiers = Object.entries(option.stat_modifiers ?? {})
      .filter(([key]) => !STAT_KEYS.includes(key))
      .map(([key, value]) => ({ name: displayName(key), text: `${option.name} gives ${JSON.stringify(value)}.` }));
    return {
      name: option.name.trim(),
      text,
      readings: readFigures(stats, option, kind, words.qualityCap),
      ...own,
      specialRules: [...own.specialRules, ...otherModifiers],
      loses: kind === "variant" ? lostAbilities(source, option) : [],
      limits: readLimits(option),
    };
  };

  return {
    name: source.name.trim(),
    ...stats,
    weapon: source.weapon || undefined,
    ...mergeTraits({ ...traits, flags: isMonster ? [...traits.flags, "monster"] : traits.flags }),
    limits: readLimits(source),
    upgrades: [...(source.optional_upgrades ?? []), ...(source.upgrades ?? [])].map((one) =>
      readOption(one, "upgrade"),
    ),
    variants: (source.supplemental_abilities ?? []).map((one) => readOption(one, "variant")),
    source,
  };
}

/** A variant adds abilities. It goes without one where its text says so, or where it is cheaper and lists only some. */
function lostAbilities(unit: UnitSource, variant: OptionSource): string[] {
  const own = (unit.abilities ?? []).map(nameOf);
  const listed = (variant.abilities ?? []).map((ability) => nameKey(nameOf(ability)));
  const isCheaper = (variant.cost ?? 0) < 0;
  const isWholeList =
    isCheaper && listed.length > 0 && listed.every((key) => own.some((name) => nameKey(name) === key));
  const saidLost = Array.from((textOf(variant) ?? "").matchAll(/\bloses?(?: abilit(?:y|ies))?:? ([^.;]+)/gi))
    .flatMap(([, names = ""]) => names.split(/,| and /))
    .map(nameKey);
  return own.filter((name) => !listed.includes(nameKey(name)) && (isWholeList || saidLost.includes(textKey(name))));
}
