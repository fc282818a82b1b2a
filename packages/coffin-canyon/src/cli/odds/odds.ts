import {
  atLeast,
  attackOdds,
  attackSwitches,
  type Card,
  type Fraction,
  falloutOdds,
  formatCard,
  moraleOdds,
  type Odds,
  type Rules,
  terrainOdds,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { loadEngineRules } from "../engine-rules.ts";
import { type CommonOptions, printResult } from "../shared.ts";
import { barChart, chance, percent } from "./chart.ts";
import { findCard } from "./find-card.ts";
import { describeSettings, describeSwitches, readGiven } from "./switches.ts";

export interface OddsCommandOptions extends CommonOptions {
  readonly ranged?: boolean;
  readonly cover?: boolean;
  readonly attacks?: string;
  readonly use?: readonly string[];
  readonly charge?: boolean;
  readonly also?: readonly string[];
  readonly given?: readonly string[];
  readonly test?: "morale" | "hazardous" | "unstable" | "fallout";
}

interface Report {
  readonly odds: Odds;
  readonly lines: readonly string[];
  /** Further keys of the JSON, and the lines that end the text. */
  readonly more?: object;
  readonly notes?: readonly string[];
}

function nameOf(card: Card, rules: Rules): string {
  return card.name ? `${card.name} (${formatCard(card, rules)})` : formatCard(card, rules);
}

function describeLoss({ damage, mean, removed }: Odds): string[] {
  return [
    "Quality lost",
    ...barChart(damage.map(({ value, probability }) => [String(value), probability])),
    "",
    `On average: ${mean.approx.toFixed(2)}`,
    `Removed: ${chance(removed)}`,
  ];
}

function unlessNever(label: string, fraction: Fraction): string[] {
  return fraction.exact === "0/1" ? [] : [`${label}: ${chance(fraction)}`];
}

async function reportAttack(attacker: Card, typed: string, options: OddsCommandOptions, rules: Rules): Promise<Report> {
  const { ranged = false, cover = false, charge = false, use = [], attacks: count = "1" } = options;
  const attacks = /^\d+$/.test(count.trim()) ? Number(count) : Number.NaN;
  const target = await findCard(typed, rules);
  const also: Card[] = [];
  for (const other of options.also ?? []) also.push(await findCard(other, rules));
  const asked = { ranged, cover, attacks, charge, use, also, given: readGiven(options.given ?? []), rules };
  const odds = attackOdds(attacker, target, asked);
  const switches = attackSwitches(attacker, target, asked);
  const what = `${attacks} ${ranged ? "ranged" : "melee"} ${attacks === 1 ? "attack" : "attacks"}`;
  const who = [attacker, ...also].map((card) => nameOf(card, rules)).join(", then by ");
  const shelter = !cover ? "" : ranged ? ", in Cover" : " (Cover never helps in melee)";
  const title = `${what} by ${who} on ${nameOf(target, rules)}${shelter}${charge && ranged ? " (a Charge never helps a shot)" : ""}`;
  const tail = odds.damage
    .filter(({ value }) => value > 0)
    .map(({ value }) => ({ value, probability: atLeast(odds, value) }));
  const tailWords = tail.map(({ value, probability }) => `${value} (${percent(probability)})`).join(", ");
  return {
    odds,
    lines: [
      title,
      ...describeSettings(switches),
      "",
      ...describeLoss(odds),
      ...(tailWords ? [`At least: ${tailWords}`] : []),
    ],
    more: { atLeast: tail, ...switches },
    notes: describeSwitches(switches),
  };
}

function reportTest(card: Card, test: NonNullable<OddsCommandOptions["test"]>, rules: Rules): Report {
  const name = nameOf(card, rules);
  if (test === "morale") {
    const odds = moraleOdds(card, { rules });
    return { odds, lines: [`A Morale test by ${name}`, "", `Passed: ${chance(odds.passed)}`] };
  }
  if (test === "fallout") {
    const odds = falloutOdds(card, { rules });
    const table = odds.provisional ? ", on the provisional table (ruling fallout-table)" : "";
    const results = barChart(odds.results.map((result) => [result.name, result.probability]));
    return { odds, lines: [`Fallout for ${name}${table}`, "", ...results, "", ...describeLoss(odds)] };
  }
  const odds = terrainOdds(card, test, { rules });
  const title = `A test by ${name} in ${rules.nameOf(test)} terrain`;
  return { odds, lines: [title, "", ...describeLoss(odds), ...unlessNever("Collapse", odds.collapsed)] };
}

/** In JSON each fraction is its exact text. */
function asJson(odds: object): unknown {
  return JSON.parse(JSON.stringify(odds, (_key, value: Partial<Fraction> | null) => value?.exact ?? value));
}

/** The command `odds`. */
export async function showOdds(first: string, second: string | undefined, options: OddsCommandOptions): Promise<void> {
  if (options.test && second !== undefined) throw new InputError("bad-option", "--test takes one model, not two.");
  if (!options.test && second === undefined)
    throw new InputError(
      "bad-option",
      'An attack needs a target, as in: odds "Q4" "Q3 D1". For one model, add --test.',
    );
  const rules = await loadEngineRules(options);
  const card = await findCard(first, rules);
  const {
    odds,
    lines,
    more,
    notes = [],
  } = options.test ? reportTest(card, options.test, rules) : await reportAttack(card, second ?? "", options, rules);
  printResult(options, asJson({ ...odds, ...more }), () =>
    [
      ...lines,
      ...unlessNever("Shaken", odds.shaken),
      ...unlessNever("Panicked", odds.panicked),
      ...odds.assumed,
      ...(odds.leftOut.length > 0
        ? [`Left out, since the engine does not play them: ${odds.leftOut.join(", ")}.`]
        : []),
      ...notes,
    ].join("\n"),
  );
}
