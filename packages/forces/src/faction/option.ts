import { displayName, nameKey } from "../names.ts";
import { readLimits } from "./limits.ts";
import { describeChange, type OptionKind, readFigures } from "./readings.ts";
import { type OptionSource, textOf, type UnitSource } from "./schema.ts";
import { nameOf, readTraits, textKey } from "./traits.ts";
import type { Reading, Stats, UnitOption } from "./types.ts";
import { readTextEffects, replacesWeapon } from "./upgrade-text.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The unit that an option belongs to. */
export interface Owner {
  readonly source: UnitSource;
  readonly stats: Stats;
  /** The file's texts for abilities, by `textKey`. */
  readonly descriptions: ReadonlyMap<string, string>;
}

const STAT_KEYS = ["quality", "defense", "move", "range", "cost"];

/** An upgrade or a variant. What works only at times is kept off the card's own figures and abilities. */
export function readOption(given: OptionSource, kind: OptionKind, owner: Owner, words: Vocabulary): UnitOption {
  const text = textOf(given);
  const { gains, loses, modifiers, only, saysMore } = readTextEffects(owner.source, given, words);
  const option = { ...given, abilities: [...(given.abilities ?? []), ...gains] };
  // An option that grants an ability of its own name gives that ability's text.
  const described = text ? new Map([...owner.descriptions, [textKey(option.name), text]]) : owner.descriptions;
  // An upgrade's type, such as Gear, is no Unit Type.
  const own = readTraits({ ...option, type: kind === "variant" ? option.type : null }, words, described);

  const stat_modifiers = { ...modifiers, ...option.stat_modifiers };
  // A bonus that is given as a figure and by an ability counts once. An ability that does no more gives way to the figure.
  const repeating = own.abilities.filter(({ id }) => {
    const bonus = words.bonusOf(id);
    if (!bonus || stat_modifiers[bonus.stat] !== bonus.amount) return false;
    if (!bonus.isAll) delete stat_modifiers[bonus.stat];
    return bonus.isAll;
  });
  const figures = readFigures(owner.stats, { ...option, stat_modifiers }, kind, words.qualityCap);
  const isSidearm = (reading: Reading): boolean =>
    kind === "upgrade" &&
    reading.field === "range" &&
    reading.as === "final" &&
    reading.to < reading.from &&
    !replacesWeapon(owner.source, option);
  const limit = kind === "upgrade" ? only : undefined;
  const isHeldBack = (reading: Reading): boolean =>
    isSidearm(reading) || (limit !== undefined && reading.field !== "cost");
  const occasional = own.abilities.filter(
    ({ id }) =>
      limit && nameKey(id) !== nameKey(option.name) && !(limit === "Once Per Game" && words.isOncePerGame(id)),
  );
  const otherModifiers = Object.entries(option.stat_modifiers ?? {})
    .filter(([key]) => !STAT_KEYS.includes(key))
    .map(([key, value]) => `${displayName(key)} ${[value].flat().map(String).join(", ")}`);

  return {
    name: option.name.trim(),
    text,
    readings: figures.filter((reading) => !isHeldBack(reading)),
    ...own,
    abilities: own.abilities.filter((ability) => !occasional.includes(ability) && !repeating.includes(ability)),
    loses: [...new Set([...(kind === "variant" ? leftOutBy(option, owner.source) : []), ...loses])],
    limits: readLimits(option),
    only: limit,
    occasional,
    saysMore,
    unapplied: [...figures.filter(isHeldBack).map(describeChange), ...otherModifiers],
  };
}

/** A variant adds abilities, unless it is cheaper and lists only some of the unit's own. */
function leftOutBy(variant: OptionSource, unit: UnitSource): string[] {
  const own = (unit.abilities ?? []).map(nameOf);
  const listed = (variant.abilities ?? []).map((ability) => nameKey(nameOf(ability)));
  const isWholeList =
    (variant.cost ?? 0) < 0 && listed.length > 0 && listed.every((key) => own.some((name) => nameKey(name) === key));
  return isWholeList ? own.filter((name) => !listed.includes(nameKey(name))) : [];
}
