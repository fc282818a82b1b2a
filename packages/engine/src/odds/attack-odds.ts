import { scriptedDice } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import { setContacts } from "../board/movement.ts";
import { neighbours, touches } from "../board/space.ts";
import type { Card } from "../cards/card.ts";
import { makeAttack } from "../combat/attack.ts";
import { barToAttack } from "../combat/reach.ts";
import type { Game } from "../game/game.ts";
import { type Answer, takeDefault } from "../play/choices.ts";
import { asOneAction, createPlay, type Play } from "../play/play.ts";
import type { AttackKind } from "../play/subjects.ts";
import type { CompiledRules } from "../rules/types.ts";
import { inPlay, type Model, type State } from "../state/state.ts";
import { Explorer } from "./explorer.ts";
import { ALWAYS } from "./fraction.ts";
import type { Grouping } from "./grouping.ts";
import { repeat } from "./repeat.ts";
import { assumer, MIDDLE, modelIn, type OddsOptions, positionOf, radiusOf, readCard, rulesOf, stage } from "./scene.ts";
import { type Odds, Summary } from "./summary.ts";

/** The kind of attack, and how many. */
export interface AttackOddsOptions extends OddsOptions {
  /** Between cards, melee unless this is set. In a game, melee in contact and ranged otherwise. */
  readonly ranged?: boolean;
  /** Whether the target has Cover, which never helps in melee. On a game's board it is measured instead. */
  readonly cover?: boolean;
  /** Repeats the attack, up to 100 times, with all state carried along and no activation between. */
  readonly attacks?: number;
  /** While a choice holds up this very attack: the answer to take the odds for. Without it, the choice's default. */
  readonly answer?: Answer;
}

const MOST_ATTACKS = 100;

interface Duel {
  readonly state: State;
  readonly attacker: Model;
  readonly target: Model;
  readonly kind: AttackKind;
}

function duelOfCards(one: Card, other: Card, { ranged, cover }: AttackOddsOptions, rules: CompiledRules): Duel {
  const apart = ranged ? MIDDLE * 0.75 : radiusOf(one, rules) + radiusOf(other, rules);
  const state = stage(
    {
      models: {
        attacker: { side: "a", card: one, at: [MIDDLE - apart, MIDDLE] },
        target: { side: "b", card: other, at: [MIDDLE, MIDDLE] },
      },
      terrain: ranged && cover ? [{ id: "cover", is: ["cover"], rect: [MIDDLE - 1, MIDDLE - 1, 2, 2] }] : [],
    },
    rules,
  );
  state.meleeThisRound = true;
  const [attacker, target] = state.models as [Model, Model];
  return { state, attacker, target, kind: ranged ? "ranged" : "melee" };
}

function duelInGame(game: Game, one: unknown, other: unknown, ranged: boolean | undefined, rules: CompiledRules): Duel {
  const state = positionOf(game);
  const [attacker, target] = [modelIn(state, one), modelIn(state, other)];
  const kind = (ranged ?? (attacker.card.range && !touches(attacker, target))) ? "ranged" : "melee";
  const play = createPlay(state, rules, scriptedDice([]), takeDefault, null);
  play.assuming = true;
  const bar = barToAttack(play, attacker, target, kind);
  if (bar) throw new InputError(bar.code, bar.message);
  if (kind === "melee" && !touches(attacker, target))
    setContacts(play, attacker, [...neighbours(play, attacker), target]);
  return { state, attacker, target, kind };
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
  if ((options.attacks ?? 1) > 1)
    throw new InputError("choice-pending", `An attack that is under way cannot be repeated. ${choice.prompt}`);
  const rules = rulesOf(options);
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

/** {@link attackOdds}, with a choice of how finely the dice are told apart. */
export function attackOddsBy(
  grouping: Grouping | undefined,
  attacker: Card | string,
  target: Card | string,
  options: AttackOddsOptions,
): Odds {
  const { game, attacks = 1 } = options;
  if (!Number.isInteger(attacks) || attacks < 1 || attacks > MOST_ATTACKS)
    throw new InputError("bad-count", `The number of attacks must be a whole number from 1 to ${MOST_ATTACKS}.`);
  const rules = rulesOf(options);
  const underWay = game && oddsUnderWay(game, attacker, target, options);
  if (underWay) return underWay;
  const duel = game
    ? duelInGame(game, attacker, target, options.ranged, rules)
    : duelOfCards(readCard(attacker, rules), readCard(target, rules), options, rules);
  const { state, kind } = duel;
  const [from, to] = [state.models.indexOf(duel.attacker), state.models.indexOf(duel.target)];
  const isMeasured = kind === "melee" || (game !== undefined && state.board !== null);

  function attackOnce(play: Play): void {
    const [striker, victim] = [play.state.models[from] as Model, play.state.models[to] as Model];
    if (!inPlay(striker) || !inPlay(victim)) return;
    // An earlier attack of the run may have put the target out of reach.
    if (attacks > 1 && isMeasured && barToAttack(play, striker, victim, kind)) return;
    asOneAction(play, striker, () => makeAttack(play, striker, victim, kind));
  }

  const summary = new Summary(rules, duel.target, duel.attacker);
  const explorer = new Explorer(rules, assumer(rules, summary.assumed, options.cover), grouping);
  repeat(explorer, state, attacks, attackOnce, ({ models }, chance) => summary.note(models[to] as Model, chance));
  return summary.odds();
}

/**
 * The exact odds of what an attack, or a run of them, does to its target. The attacker takes Natural Six where it is
 * offered, and nobody uses any other optional effect. Bare cards are unhurt and steady, there is no charge, and it is
 * not the round's first melee attack.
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
