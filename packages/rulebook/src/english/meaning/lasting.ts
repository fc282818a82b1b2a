import type { Condition, Deed, Duration, StandingClause, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Lasts, type LooseStanding, only } from "../syntax.ts";
import type { Item } from "./arrange.ts";
import { isSpatial, MEMBER, mentions, narrowed } from "./facts.ts";
import { type Frame, isAt } from "./frame.ts";
import { isGroup, pointedAt } from "./scene.ts";
import { clausesOf, fromTheirSide, nextOf, reachOf, stanceOf, suitsMoment, withDefaultRolls } from "./standing.ts";

export const HOW_LONG =
  'It does not say how long this lasts. Add "until the end of the round", say, or "on its next attack".';

/** How long an effect on a model lasts. An activation that it names must be that model's own. */
export function durationOf(said: Lasts, who: Who, frame: Frame): Duration {
  const { whose, ...lasts } = said.lasts;
  // "Its" cannot be a plural group's.
  const owner =
    !whose || (whose.ref === "that" && !whose.side && who !== "self" && !frame.scene.other)
      ? who
      : whose.ref !== "it"
        ? pointedAt(whose, frame.scene, "state")
        : isGroup(who) && !whose.plural && frame.scene.isPlural
          ? "self"
          : who;
  if (lasts.until === "activation" && whose) {
    const isActive = isAt(
      frame,
      "action",
      "activation-start",
      "attacks",
      "charges",
      "hits",
      "moves",
      "enters",
      "after-attack",
      "destroys",
      "deals-damage",
      "misses",
    );
    return owner === (isActive ? (frame.openings[0]?.watches ? "that" : "self") : frame.scene.attacker)
      ? lasts
      : stop(said, 'Say "its next activation", or "this activation".');
  }
  return owner === who ? lasts : stop(said, "An effect can last only until an activation of the model that it is on.");
}

export function lastsOf(item: Item): Lasts | undefined {
  const [lasts, second] = new Set(only([...item.before, ...item.after], "lasts"));
  return second ? stop(second, "This effect has a duration already.") : lasts;
}

export const isForNext = ({ before, after }: Item): boolean =>
  only([...before, ...after], "scope").some(({ isNext, attack }) => isNext || attack?.isNext);

/** In "it may re-roll a die on its next attack", the choice is made at the roll, and not when the re-roll is given. */
export function isChosenLater(item: Item, frame: Frame): boolean {
  const { verb } = item.does;
  if (!item.may || verb.kind !== "standing" || item.does.isAllowed || isAt(frame, "always")) return false;
  const said = lastsOf(item);
  const isTimed = said !== undefined && said.lasts.until !== "attack";
  if (verb.effect.do === "reroll") return isTimed || isForNext(item);
  // An Action is a choice already, so its "may" can only be for later.
  const isOfAttacks = verb.effect.do === "dice" || verb.effect.stat === "damage" || verb.effect.what === "cover";
  return isTimed && isOfAttacks && !item.does.isGain && isAt(frame, "action");
}

const renamed = (conditions: readonly Condition[], from: string): Condition[] =>
  JSON.parse(JSON.stringify(conditions).replaceAll(`"who":"${from}"`, '"who":"self"'));

function measuresFromGiver(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const fact = value as { is?: string; of?: string };
  const isRelative =
    fact.is && ((isSpatial({ ...fact, is: fact.is }) && !fact.of) || fact.is === "friend" || fact.is === "enemy");
  return Boolean(isRelative) || Object.values(value).some(measuresFromGiver);
}

/**
 * Adds a standing effect to a frame: as it is, for the attack in hand, or granted for a time.
 * `conditions` are those that are asked for as long as it lasts. It returns the model that the effect is on.
 */
export function addStanding(
  item: Item,
  effect: LooseStanding,
  own: Who,
  conditions: readonly Condition[],
  frame: Frame,
  into: Deed[],
): Who | undefined {
  const said = lastsOf(item);
  const scoped = reachOf(item, effect, own, frame);
  const isLasting = scoped.isNext || (said !== undefined && said.lasts.until !== "attack");
  const asked = isAt(frame, "always") ? [...frame.if, ...conditions] : conditions;
  const reach = withDefaultRolls(scoped, effect, own, asked, frame, isLasting);
  if (item.does.isUnitless && reach.rolls.length > scoped.rolls.length && reach.rolls[0] === "all")
    stop(item, 'It does not say what this is added to. Say "to attacks", or "die on all rolls".');
  if (isAt(frame, "always")) {
    if (said?.lasts.until !== "attack" && isLasting) stop(said ?? item, "It does not say when this begins.");
    if (item.does.isCurrent) stop(item, "It does not say which roll.");
    frame.standings.push(...clausesOf(effect, own, reach, conditions, item));
    return reach.other;
  }
  if (!isLasting) {
    if (!suitsMoment(frame, effect, own, reach)) stop(item, HOW_LONG);
    const watches = frame.openings[0]?.watches;
    const isMorale = isAt(frame, "would-test-morale", "fails-morale");
    const inHand = { ...reach, rolls: isMorale ? ["morale" as const] : [], isAttack: !isMorale };
    const far =
      (reach.other === "that" ? watches : reach.other) ??
      (own === "self" || own === "that" ? undefined : (watches ?? "self"));
    const clauses = clausesOf(
      effect,
      own === "that" && watches ? watches : own,
      { ...inHand, other: far },
      conditions,
      item,
    );
    const isPlain = conditions.length + reach.conditions.length + reach.range.length === 0 && !isGroup(reach.other);
    const gives = isPlain ? clausesOf(effect, "self", { ...inHand, other: undefined }, [], item) : [];
    const grant: Deed = { do: "grant", who: own, gives, lasts: isMorale ? { next: "morale" } : { until: "attack" } };
    const isGrantable = isPlain && isAt(frame, "attacks", "charges", "targeted", "would-test-morale");
    frame.boosts.set(grant, { words: item.words, clauses, isGrantable });
    into.push(grant);
    return reach.other;
  }
  // "For a time, friends have +1 Defense while within 3 inches" is an aura that this model has for that time.
  const isAura =
    isGroup(own) && own.are.every(({ is }) => /^(?:friend|enemy|type|flag)$/.test(is)) && measuresFromGiver(conditions);
  if (isAura && said && !reach.isNext && !reach.other && /^(?:dice|modify|cannot)$/.test(effect.do)) {
    const aura = narrowed(own, conditions, item);
    if (
      aura.conditions.length === 0 &&
      /^(?:|round|next-round)$/.test(said.lasts.until ?? "") &&
      !item.may &&
      !frame.scene.isHandedOn
    ) {
      into.push({
        do: "grant",
        gives: clausesOf(effect, aura.who, reach, [], item),
        lasts: durationOf(said, "self", frame),
      });
      return undefined;
    }
  }
  // A bonus against one model is kept on that model.
  const isMark = reach.other !== undefined && !isGroup(reach.other);
  const stance = stanceOf(effect);
  if (isMark && !(stance && (isGroup(own) || own === stance)))
    stop(item, "A lasting bonus cannot be kept for one model against one other.");
  const who = isMark && reach.other ? reach.other : own;
  const theirs = (group: Who): Who =>
    who === "self" || !isGroup(group) ? group : fromTheirSide(group, who, frame, item);
  if (
    who !== "self" &&
    ((mentions(conditions, "self", "chosen") && !mentions(conditions, who as string)) || measuresFromGiver(conditions))
  )
    stop(item, "An effect that is given to another model cannot look back at this one.");
  const inner = who === "self" ? conditions : renamed(conditions, isGroup(who) ? MEMBER : who);
  if (mentions(inner, "that", "chosen", MEMBER) && !mentions(inner, "with"))
    stop(item, "A lasting effect cannot keep watch on another model.");
  const gives: StandingClause[] = isMark
    ? clausesOf(effect, theirs(own), { ...reach, other: "self" }, inner, item)
    : clausesOf(effect, "self", { ...reach, other: reach.other && theirs(reach.other) }, inner, item);
  const lasts: Duration = {
    ...(said && durationOf(said, who, frame)),
    next: reach.isNext ? nextOf(reach, item) : undefined,
  };
  const may = isChosenLater(item, frame) || undefined;
  into.push({ do: "grant", who, gives: gives.map((clause) => ({ ...clause, may })), lasts });
  return reach.other;
}
