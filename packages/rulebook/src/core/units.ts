import type { Unit } from "./definitions.ts";

const UNIT_NOUNS: readonly (readonly [Unit, string])[] = [
  ["dice", "(?:quality )?(?:die|dice)"],
  ["damage", "damage|dmg|hits?"],
  ["inches", "inch(?:es)?"],
  ["defense", "defen[sc]e"],
  ["quality", "quality(?! (?:test|roll))"],
  ["successes", "success(?:es)?"],
  ["actions", "actions?"],
  ["rounds", "rounds?(?! (?:up|down|base))"],
  ["credits", "credits?"],
  ["crystals", "crystals?"],
];

/** Words that may stand between a number and its unit, as in "1 automatic hit". */
const BETWEEN =
  "additional|extra|more|further|fewer|less|automatic|excess|normal|failed|bonus|full|whole|free|main|single|other|" +
  "different|thyr|morale|attack|melee|ranged|or (?:more|less|fewer)|points? of";
const UNIT_AFTER = new RegExp(
  `^[ -]?((?:(?:${BETWEEN}) ){0,3})(?:${UNIT_NOUNS.map(([, nouns]) => `(${nouns})`).join("|")})\\b( (?:fewer|less)\\b)?`,
);
const SHORT_INCHES = /^(?:ins?\b| ins?(?:[.,;:)]|$| (?:of|towards?|away|aside|from|radius|or|and|into)\b))/;

const STATS: Readonly<Record<string, Unit>> = {
  quality: "quality",
  defense: "defense",
  defence: "defense",
  damage: "damage",
  movement: "inches",
  round: "rounds",
};
/** Words that may stand between a stat and its number, as in "Quality is capped at 6". */
const LINKING =
  "is|are|of|by|to|at|value|taken|usually|reduced|capped|drops|falls|reaches|stops|higher|lower|than|above|below|between";
const STAT_BEFORE = new RegExp(`\\b(${Object.keys(STATS).join("|")}),?((?: \\(?(?:${LINKING})){0,4}) \\(?$`);

/** A unit, and whether the words turn the number into a loss, as "1 fewer die" does. */
export interface UnitReading {
  readonly unit: Unit;
  readonly negates: boolean;
}

/** Tells what a number counts from the lower-case words before and after it. */
export function readUnit(before: string, after: string, inQuotation: boolean): UnitReading {
  if ((/^ ?(?:"|'')/.test(after) && !inQuotation && !/^ "\w/.test(after)) || SHORT_INCHES.test(after)) {
    return { unit: "inches", negates: false };
  }
  const [, stat = "", linking] = STAT_BEFORE.exec(before) ?? [];
  const statUnit = stat === "round" && linking ? undefined : STATS[stat];
  const match = UNIT_AFTER.exec(after);
  // In "Quality 2 Defense 1" each number belongs to the word before it.
  const opensNextStat = match && statUnit && !linking && /^ \d/.test(after.slice(match[0].length));
  if (!match || opensNextStat) return { unit: statUnit ?? "none", negates: false };
  const [unit] = UNIT_NOUNS.find((_, index) => match[index + 2] !== undefined) ?? ["none" as const];
  return { unit, negates: /(?<!or )\b(?:fewer|less) /.test(match[1] ?? "") || match.at(-1) !== undefined };
}
