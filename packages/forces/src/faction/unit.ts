import { nameKey } from "../names.ts";
import { readLimits } from "./limits.ts";
import { readOption } from "./option.ts";
import type { UnitSource } from "./schema.ts";
import { mergeTraits, readTraits, textKey } from "./traits.ts";
import type { FactionUnit, Stats } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** As in card notation. */
const USUAL_MOVE = 6;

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

  const owner = { source, stats, descriptions };

  return {
    name: source.name.trim(),
    ...stats,
    weapon: source.weapon || undefined,
    ...mergeTraits({ ...traits, flags: isMonster ? [...traits.flags, "monster"] : traits.flags }),
    limits: readLimits(source),
    upgrades: [...(source.optional_upgrades ?? []), ...(source.upgrades ?? [])].map((one) =>
      readOption(one, "upgrade", owner, words),
    ),
    variants: (source.supplemental_abilities ?? []).map((one) => readOption(one, "variant", owner, words)),
    source,
  };
}
