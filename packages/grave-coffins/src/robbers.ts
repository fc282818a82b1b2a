import type { DiceSource } from "@coffin-canyon/dice";
import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import { counted, type Explained, type LogEntry } from "./log.ts";
import { highest, leadingRoll, type Roll, rollName, total } from "./rolling.ts";
import { type Rules, rulesOf, type WithRules } from "./rules/rules.ts";
import { type EnemyCounts, lookUp } from "./rules/tables.ts";

/** Who the Grave Robbers are. A failed mission hands this to the next one. */
export interface GraveRobbers {
  /** Their Enemy Type, as the Set Up table names it. */
  readonly enemyType: string;
  /** How many Elite abilities they have for free. */
  readonly eliteAbilities: number;
}

/** What the base game knows about the Grave Robbers' numbers. */
export interface EnemySize {
  /** Whether their Enemy Type is Large. */
  readonly large: boolean;
  /** A number or a die such as `"D6"`, used only where the table gives no count (ruling `three-four-heroes`). */
  readonly count?: number | string;
}

/** A Threat card that is about to be drawn. */
export interface ThreatOptions extends EnemySize, WithRules {
  /** How many Heroes are in the party. */
  readonly heroes: number;
  /** Rolls to see whether they attack, then their number if that is a roll. */
  readonly dice: DiceSource;
}

/** Whether Grave Robbers come in place of a Threat card. */
export interface Threat extends Explained {
  /** False when the Threat card is drawn as usual. */
  readonly attacked: boolean;
  /** How many Grave Robbers to place. */
  readonly enemies: number;
}

/** Blind to letter case, punctuation and a plural s, since cards name both a Bandit and Bandits. */
export function isSameEnemy(first: string, second: string): boolean {
  return toId(first).replace(/s$/, "") === toId(second).replace(/s$/, "");
}

export function enemyTypesOf(rules: Rules): string[] {
  return [...new Set(rules.setUp.enemyTypes.map(({ value }) => value))];
}

export function findEnemyType(rules: Rules, typed: string): string {
  const names = enemyTypesOf(rules);
  const name = names.find((each) => isSameEnemy(each, typed));
  if (name) return name;
  const hint = didYouMean(typed, names) || ` It lists ${names.join(", ")}.`;
  throw new InputError("unknown-name", `"${typed}" is not on the Set Up table.${hint}`);
}

/** Fair dice need this many re-rolls less than once in 10^50 games; it only stops dice that are stuck. */
const MOST_REROLLS = 1000;

export function rollEnemyType(
  rules: Rules,
  owned: readonly string[],
  dice: DiceSource,
): { enemyType: string } & Explained {
  const { die, enemyTypes } = rules.setUp;
  if (!enemyTypesOf(rules).some((name) => owned.includes(name))) {
    const reason = `The group must own at least one of ${enemyTypesOf(rules).join(", ")} (ruling owning-none).`;
    throw new InputError("owning-none", reason);
  }
  const events: LogEntry[] = [];
  while (events.length < MOST_REROLLS) {
    const face = total(dice, die, events.length > 0 ? "the next try at an Enemy Type" : "the Enemy Type");
    const enemyType = lookUp(enemyTypes, face) ?? "";
    const isOwned = owned.includes(enemyType);
    const outcome = isOwned ? `the Grave Robbers are ${enemyType}` : `${enemyType}, not owned, so roll again`;
    events.push({ text: `The ${rollName(die)} shows ${face}: ${outcome}.`, rule: "set-up" });
    if (isOwned) return { enemyType, events };
  }
  throw new InputError("dice-stuck", `${MOST_REROLLS} rolls gave no Enemy Type that the group owns.`);
}

export function countsFor(rules: Rules, heroes: number): EnemyCounts {
  const { counts } = rules.commonEnemies;
  const row = Number.isInteger(heroes) ? lookUp(counts, heroes) : undefined;
  if (row) return row;
  const span = `${Math.min(...counts.map(({ from }) => from))} to ${Math.max(...counts.map(({ to }) => to))}`;
  throw new InputError("bad-heroes", `The mission is for ${span} Heroes, not ${heroes}.`);
}

const rule = "common-enemies-grave-robbers";

function suppliedRoll(count: number | string | undefined): Roll | undefined {
  if (count === undefined) return undefined;
  const read = leadingRoll(String(count));
  if (read?.rest === "" && highest(read.roll) > 0) return read.roll;
  throw new InputError("bad-count", `"${count}" is no count of Enemies. Give a number, or a die such as D6 or D3+2.`);
}

export function rollGroup(robbers: GraveRobbers, options: ThreatOptions): { enemies: number } & Explained {
  const printed = countsFor(rulesOf(options), options.heroes)[options.large ? "large" : "normal"];
  const roll = printed ?? suppliedRoll(options.count);
  if (!roll) {
    const cell = `${options.heroes} Heroes against Enemies that are ${options.large ? "" : "not "}Large`;
    const reason = `The Grave Robbers attack, but the count for ${cell} is illegible in our source (ruling three-four-heroes). Give the count from your printed book, as a number or a die.`;
    throw new InputError("missing-count", reason);
  }
  const enemies = total(options.dice, roll, "the number of Grave Robbers");
  const rolled = roll.count > 0 ? ` (${rollName(roll)})` : "";
  const text = `Place ${enemies} of the ${robbers.enemyType}${rolled}.`;
  const events: LogEntry[] = [{ text, rule, ...(!printed && { ruling: "three-four-heroes" }) }];
  if (robbers.eliteAbilities > 0) {
    const elite = counted(robbers.eliteAbilities, "free Elite ability", "free Elite abilities");
    events.push({ text: `They have ${elite}.`, rule: "failure" });
  }
  return { enemies, events };
}

/**
 * Rolls for Common Enemies when a Threat card is due, in this mission or in the one after a failure.
 *
 * @throws InputError `missing-count` when they attack and neither the table nor `count` says how many.
 */
export function rollCommonEnemies(robbers: GraveRobbers, options: ThreatOptions): Threat {
  const rules = rulesOf(options);
  const { die, attackOn } = rules.commonEnemies;
  // A mistake in the call is reported whatever the die shows.
  countsFor(rules, options.heroes);
  suppliedRoll(options.count);
  const face = total(options.dice, die, "Common Enemies");
  const shown = `The ${rollName(die)} shows ${face}`;
  if (face < attackOn) {
    return { attacked: false, enemies: 0, events: [{ text: `${shown}: draw the Threat card as usual.`, rule }] };
  }
  const { enemies, events } = rollGroup(robbers, options);
  const text = `${shown}: the Grave Robbers attack, and no Threat card is drawn.`;
  return { attacked: true, enemies, events: [{ text, rule }, ...events] };
}
