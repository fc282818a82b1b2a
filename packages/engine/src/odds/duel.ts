import { scriptedDice } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import { barToMoving, meetEnemies, setContacts } from "../board/movement.ts";
import { neighbours, touches } from "../board/space.ts";
import type { Card } from "../cards/card.ts";
import { makeAttack } from "../combat/attack.ts";
import { barToAttack, barToStriking } from "../combat/reach.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, notify } from "../dispatch/kit.ts";
import type { Game } from "../game/game.ts";
import { type Answer, type Chooser, takeDefault } from "../play/choices.ts";
import { asOneAction, createPlay, type Play } from "../play/play.ts";
import type { AttackKind } from "../play/subjects.ts";
import type { CompiledRules } from "../rules/types.ts";
import { takeEffects } from "../state/effects.ts";
import { hasMark } from "../state/limits.ts";
import { byId, inPlay, type Model, newActive, type State } from "../state/state.ts";
import { arrange, beside, type Circumstances, fanned } from "./circumstances.ts";
import { stageDuel } from "./duel-stage.ts";
import type { Work } from "./repeat.ts";
import { assumer, MIDDLE, modelIn, type OddsOptions, positionOf } from "./scene.ts";
import { attackByAction, attackOf, prepare, readUse, taking, type Use } from "./uses.ts";

/** The kind of attack, how many, and what is so as it is made. */
export interface AttackOddsOptions extends OddsOptions {
  /** Between cards, melee unless this is set. In a game, melee in contact and ranged otherwise. */
  readonly ranged?: boolean;
  /** Whether the target has Cover, which never helps in melee. On a game's board it is measured instead. */
  readonly cover?: boolean;
  /** Repeats each attacker's attack, up to 100 times, with all state carried along and no activation between. */
  readonly attacks?: number;
  /** While a choice holds up this very attack: the answer to take the odds for. Without it, the choice's default. */
  readonly answer?: Answer;
  /**
   * The optional effects that are taken, such as `Aim`, `Take Cover` or `Lucky Break/Deadeye`. Where both sides have
   * the rule, `target:Hero` names the target's. A rule that an earlier event sets off, such as Furious, has been.
   */
  readonly use?: readonly string[];
  /** Between cards: each attacker comes into melee by a Charge. */
  readonly charge?: boolean;
  /** Up to five further attackers, who attack in this order after the first. In melee all of them touch the target. */
  readonly also?: readonly (Card | string)[];
  /** Between cards: what else is so. */
  readonly given?: Circumstances;
}

/** Who attacks whom, and where they stand. */
export interface Duel {
  readonly state: State;
  readonly attackers: readonly Model[];
  readonly target: Model;
  readonly kinds: readonly AttackKind[];
  readonly uses: readonly Use[];
}

/** Beyond the reach of anything on a card. */
const FAR = MIDDLE * 0.75;
const SHOOTERS_ANGLE = 0.45;

export function idlePlay(state: State, rules: CompiledRules): Play {
  return createPlay(state, rules, scriptedDice([]), takeDefault, null);
}

export function duelOfCards(
  cards: readonly Card[],
  other: Card,
  options: AttackOddsOptions,
  rules: CompiledRules,
): Duel {
  const { ranged, cover, use = [], given = {} } = options;
  const { distance = FAR } = given;
  if (typeof distance !== "number" || !(distance >= 0 && distance <= FAR))
    throw new InputError("bad-count", `The distance must be a number of inches from 0 to ${FAR}.`);
  const state = stageDuel(cards, other, Boolean(ranged && cover), rules);
  state.meleeThisRound = true;
  const attackers = state.models.slice(0, -1);
  const target = state.models.at(-1) as Model;
  const uses = use.map((typed) => readUse(typed, idlePlay(state, rules), attackers, target));
  // An Action that is a shot checks its range.
  const isRanging = given.distance === undefined && uses.some(({ rule }) => isShot(rule, rules));
  const step = ranged ? SHOOTERS_ANGLE : (2 * Math.PI) / Math.max(5, cards.length);
  for (const [index, attacker] of attackers.entries()) {
    const inches = ranged ? (isRanging && attacker.card.range) || distance : 0;
    attacker.at = beside(target, inches + attacker.radius, Math.PI + fanned(index) * step);
  }
  arrange(state, attackers[0] as Model, target, given, rules);
  return { state, attackers, target, kinds: cards.map(() => (ranged ? "ranged" : "melee")), uses };
}

function isShot(rule: string, rules: CompiledRules): boolean {
  const coded = rules.coded.get(rule);
  return coded !== undefined && attackOf(coded) === "ranged";
}

export function duelInGame(
  game: Game,
  ids: readonly unknown[],
  other: unknown,
  { ranged, charge, given, use = [] }: AttackOddsOptions,
  rules: CompiledRules,
): Duel {
  if (charge || given)
    throw new InputError("bad-option", "In a game the position counts as it stands. Leave out charge and given.");
  const state = positionOf(game);
  const attackers = ids.map((id) => modelIn(state, id));
  const target = modelIn(state, other);
  const play = idlePlay(state, rules);
  play.assuming = true;
  const kinds = attackers.map((attacker) => {
    const kind = (ranged ?? (attacker.card.range && !touches(attacker, target))) ? "ranged" : "melee";
    const bar = barToAttack(play, attacker, target, kind);
    if (bar) throw new InputError(bar.code, bar.message);
    if (kind === "melee" && !touches(attacker, target))
      setContacts(play, attacker, [...neighbours(play, attacker), target]);
    return kind;
  });
  return { state, attackers, target, kinds, uses: use.map((typed) => readUse(typed, play, attackers, target)) };
}

export function chooserOf({ state, uses }: Duel, rules: CompiledRules, assumed: Set<string>, cover?: boolean): Chooser {
  return taking(uses, (id) => byId(state.models, id)?.side, assumer(rules, assumed, cover));
}

/** Returns why the model cannot Charge, if it cannot. */
function chargeIn(play: Play, model: Model, target: Model): string | undefined {
  if (barToMoving(play, model, "move") || firstAnswer(play, model, HOOK["cannot-charge"], model))
    return "An attacker that cannot Charge attacks without one.";
  play.state.active = { ...newActive(model, false), moved: true, charged: [target.id] };
  meetEnemies(play, model, [target]);
  const none: never[] = [];
  const { inches } = play.rules.numbers.charge;
  notify(play, model, HOOK.moves, {
    model,
    gait: "move",
    inches,
    from: model.at,
    passed: none,
    entered: none,
    trampled: none,
  });
  return undefined;
}

/** All that is played, in order. The same work stands for each attack of one attacker's run. */
export function stepsOf(duel: Duel, options: AttackOddsOptions, assumed: Set<string>): Work[] {
  const { state, attackers, kinds, uses } = duel;
  const { game, attacks = 1, charge } = options;
  const to = state.models.indexOf(duel.target);
  const isPlain = uses.length === 0 && !charge;
  const isRun = attacks > 1 || attackers.length > 1 || !isPlain;
  return attackers.flatMap((attacker, index) => {
    const from = state.models.indexOf(attacker);
    const kind = kinds[index] as AttackKind;
    const isMeasured = kind === "melee" || (game !== undefined && state.board !== null);
    const between =
      (work: (play: Play, striker: Model, victim: Model) => void): Work =>
      (play) => {
        const [striker, victim] = [play.state.models[from] as Model, play.state.models[to] as Model];
        if (inPlay(striker) && inPlay(victim)) work(play, striker, victim);
      };
    const approach = between((play, striker, victim) => {
      const isCharge = charge && kind === "melee";
      const past = isCharge ? "engaged" : undefined;
      if (index === 0) {
        prepare(play, victim, striker, uses, assumed, past);
        if (!game) takeEffects(victim, ({ until }) => until === "activation");
      }
      if (!game) {
        const [moved, attacked] = [hasMark(striker, "movement"), hasMark(striker, "making-an-attack")];
        play.state.active = { ...newActive(striker, false), moved, attacked };
      }
      const refused = isCharge && chargeIn(play, striker, victim);
      if (refused) assumed.add(refused);
      prepare(play, striker, victim, uses, assumed, past);
    });
    const attack = between((play, striker, victim) => {
      const bar = !game && barToStriking(play, striker, victim, kind);
      if (bar) assumed.add(bar.message);
      // What came before may have put the target out of reach.
      if (bar || (isRun && isMeasured && barToAttack(play, striker, victim, kind))) return;
      if (!attackByAction(play, striker, victim, kind, uses, assumed))
        asOneAction(play, striker, () => makeAttack(play, striker, victim, kind));
    });
    return [...(isPlain ? [] : [approach]), ...new Array<Work>(attacks).fill(attack)];
  });
}
