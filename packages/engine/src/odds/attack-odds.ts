import { InputError } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import type { Game } from "../game/game.ts";
import { takeDefault } from "../play/choices.ts";
import { duelRules } from "../rules/duel-rules.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Model, State } from "../state/state.ts";
import { type AttackOddsOptions, chooserOf, type Duel, duelInGame, duelOfCards, stepsOf } from "./duel.ts";
import { Explorer } from "./explorer.ts";
import { ALWAYS } from "./fraction.ts";
import type { Grouping } from "./grouping.ts";
import { playThrough } from "./repeat.ts";
import { assumer, modelIn, readCard, rulesOf } from "./scene.ts";
import { type Odds, Summary } from "./summary.ts";

export type { AttackOddsOptions };

const MOST_ATTACKS = 100;
const MOST_OTHERS = 5;

export function checkCounts({ attacks = 1, also = [], use = [] }: AttackOddsOptions): void {
  if (!Number.isInteger(attacks) || attacks < 1 || attacks > MOST_ATTACKS)
    throw new InputError("bad-count", `The number of attacks must be a whole number from 1 to ${MOST_ATTACKS}.`);
  if (!Array.isArray(also) || !Array.isArray(use)) throw new InputError("bad-option", "Give also and use as lists.");
  if (also.length > MOST_OTHERS)
    throw new InputError("bad-count", `There may be ${MOST_OTHERS} further attackers at most.`);
}

/** The odds of the rest of an attack that waits at a choice, if it is the one asked about. */
function oddsUnderWay(game: Game, attacker: unknown, target: unknown, options: AttackOddsOptions): Odds | undefined {
  const { choice, state, history } = game;
  const taken = history.findLast(({ type }) => type !== "choose" && type !== "warden");
  const isAttacker = choice && state.active?.model === attacker;
  const isMeant = options.answer !== undefined || (taken?.type === "attack" && taken.target === target);
  if (options.answer && !isAttacker)
    throw new InputError("no-choice-pending", "No choice of that attacker's is waiting for an answer.");
  if (!isAttacker || !isMeant) return undefined;
  if ((options.attacks ?? 1) > 1 || options.also?.length || options.use?.length)
    throw new InputError(
      "choice-pending",
      `An attack that is under way cannot be repeated or added to. ${choice.prompt}`,
    );
  const rules = rulesOf(options, duelRules);
  const victim = modelIn(state as State, target);
  const usual = assumer(rules, new Set(), options.cover)(choice);
  const isReach = choice.kind === "question" && choice.rule !== "cover";
  const preview = game.preview({ type: "choose", ...(options.answer ?? (isReach ? takeDefault(choice) : usual)) });
  if (!preview.ok) throw new InputError(preview.reason.code, preview.reason.message);
  if (!preview.outcomes)
    throw new InputError("too-many-outcomes", "These rolls can fall in too many ways for exact odds.");
  const found = preview.outcomes.find(({ model }) => model === victim.id);
  if (found) {
    const { model: _model, ...odds } = found;
    return odds;
  }
  const unharmed = new Summary(rules, victim);
  unharmed.note(victim, ALWAYS);
  return unharmed.odds();
}

export function oddsOfDuel(duel: Duel, options: AttackOddsOptions, rules: CompiledRules, grouping?: Grouping): Odds {
  const { state, target, attackers } = duel;
  const to = state.models.indexOf(target);
  const summary = new Summary(rules, target, ...attackers);
  const explorer = new Explorer(rules, chooserOf(duel, rules, summary.assumed, options.cover), grouping);
  const steps = stepsOf(duel, options, summary.assumed);
  playThrough(explorer, state, steps, ({ models }, chance) => summary.note(models[to] as Model, chance));
  return summary.odds();
}

/** {@link attackOdds}, with a choice of how finely the dice are told apart. */
export function attackOddsBy(
  grouping: Grouping | undefined,
  attacker: Card | string,
  target: Card | string,
  options: AttackOddsOptions,
): Odds {
  checkCounts(options);
  const { game, also = [] } = options;
  const rules = rulesOf(options, duelRules);
  const underWay = game && oddsUnderWay(game, attacker, target, options);
  if (underWay) return underWay;
  const attackers = [attacker, ...also];
  const read = (card: Card | string): Card => readCard(card, rules);
  const duel = game
    ? duelInGame(game, attackers, target, options, rules)
    : duelOfCards(attackers.map(read), read(target), options, rules);
  return oddsOfDuel(duel, options, rules, grouping);
}

/**
 * The exact odds of what an attack, or a run of them, does to its target. The attacker takes Natural Six where it is
 * offered. Unless the options say otherwise, nobody uses any other optional effect, bare cards are unhurt and steady,
 * there is no charge, and it is not the round's first melee attack. {@link attackSwitches} says what that leaves idle.
 *
 * @throws {@link InputError} for a faulty card, an attack that the game would refuse, or a count past its limit.
 * @example
 * ```ts
 * import { attackOdds } from "coffin-canyon";
 *
 * const { damage, removed } = attackOdds("Q4 Brutal Blow", "Q3 D1 Dodge", { attacks: 2 });
 * for (const { value, probability } of damage) console.log(value, probability.exact);
 * console.log(removed.approx);
 * ```
 */
export function attackOdds(attacker: Card | string, target: Card | string, options: AttackOddsOptions = {}): Odds {
  return attackOddsBy(undefined, attacker, target, options);
}
