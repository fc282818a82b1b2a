import type { Condition, Duration, Fact, Group, Role, Rolls, Standing, StandingClause, Who } from "../../core/index.ts";
import { isBuiltIn } from "../names.ts";
import { stop } from "../stop.ts";
import { type LooseStanding, only, type Ref, type Said, type Scope } from "../syntax.ts";
import type { Item } from "./arrange.ts";
import { about, factsOf, groupOf, isSpatial, mentions, notAll } from "./facts.ts";
import { type Frame, isAt, limitTo } from "./frame.ts";
import { isGroup, pointedAt, sideOf } from "./scene.ts";

/** Whether an effect works in the model's own attacks, or in those made on it. */
export type Stance = "attacker" | "target";

const ROLLED = new Set(["dice", "reroll", "discard", "pass", "fail"]);
/** The abilities that work only in an attack on their own model. */
const GUARDS = new Set(["armored", "dodge"]);
/** An immunity holds whoever attacks, so only these can be said to be ignored by a model's own attacks. */
const SHIELDS = new Set([...GUARDS, "grit", "hardened", "incorporeal"]);

export function stanceOf({ do: does, stat, what, rolls }: LooseStanding): Stance | undefined {
  if (/^(?:defense|cover|damage-taken|successes)$/.test(stat ?? "") || what === "be-targeted") return "target";
  if (ROLLED.has(does))
    return does === "pass" || does === "fail" || (rolls && !/^(?:attack|melee|ranged)$/.test(rolls))
      ? undefined
      : "attacker";
  return /^(?:damage|pierce|no-cover)$/.test(stat ?? "") || does === "area" || (does === "ignore" && what === "cover")
    ? "attacker"
    : undefined;
}

const opposite = (stance: Stance): Stance => (stance === "attacker" ? "target" : "attacker");

/** All that an item's phrases say of the rolls that it is for. */
export interface Reach {
  readonly rolls: Rolls[];
  readonly conditions: Condition[];
  /** How far away the other model of the attack is. */
  readonly range: Fact[];
  other?: Who;
  isAttack: boolean;
  isNext: boolean;
  isCurrent: boolean;
}

function addScope(reach: Reach, scope: Scope, effect: LooseStanding, own: Who, frame: Frame): void {
  const { attack } = scope;
  // An ability that is lent against a kind of attack is lent in that kind, whoever makes it.
  const isLentAgainst = effect.do === "has" && attack?.isIncoming && !attack.by && attack.range.length === 0;
  const stance =
    effect.stat === "no-cover" || (isLentAgainst && GUARDS.has(effect.ability ?? ""))
      ? "target"
      : (stanceOf(effect) ??
        ((effect.do === "has" || effect.do === "immune") && !attack?.isIncoming ? "attacker" : undefined));
  const isOwn = (ref: Ref): boolean =>
    ref.ref === "it" || (ref.ref !== "models" && pointedAt(ref, frame.scene, "state") === own);
  const [near, far] = stance === "target" ? [attack?.on, attack?.by] : [attack?.by, attack?.on];
  const misfit = (): never => stop(scope, "This does not go with that effect.");
  if (scope.rolls.length > 0 && !ROLLED.has(effect.do)) misfit();
  if ((attack || scope.other) && !stance) misfit();
  if (attack && effect.to && isBuiltIn(effect.to, "trait")) misfit();
  if (attack?.isIncoming && stance !== "target") misfit();
  if (attack?.isHit && effect.stat !== "damage" && effect.stat !== "damage-taken" && effect.to !== "armored") misfit();
  for (const owner of [near, scope.whose]) if (owner && !isOwn(owner)) misfit();
  if (stance === "target" && attack?.isNext) misfit();
  if (Boolean(attack?.per) !== Boolean(attack?.isFirst || (attack?.isSingle && attack.per)))
    stop(scope, 'Say "its first attack each round", or each activation or game.');
  const per = attack?.per ?? scope.per;
  if (per) limitTo(frame, { times: 1, per, each: isGroup(own) || undefined }, scope);
  if (attack?.isSingle) Object.assign(frame, { may: true, needsLimit: scope });
  const named = scope.other ?? far;
  if (named && (reach.other || (scope.other && far))) misfit();
  const other =
    named &&
    (named.ref === "models"
      ? groupOf(named, frame.scene)
      : pointedAt(named, frame.scene, named.ref === "it" ? "object" : "state"));
  if (
    own === "self" &&
    stance === "attacker" &&
    isGroup(other) &&
    sideOf(other, frame.scene) === "friend" &&
    !scope.not
  )
    stop(scope, 'It is not clear whose attacks these are. Begin with "Attacks against".');
  const range = factsOf(attack?.range ?? [], frame.scene);
  if (scope.not) {
    const facts = [...range, ...(isGroup(other) ? other.are.filter(({ is }) => is !== "enemy") : [])];
    const conditions = [...(attack?.if ?? []), ...about(opposite(stance ?? misfit()), facts)];
    if (conditions.length === 0 || scope.rolls.length > 0 || (other && !isGroup(other))) misfit();
    reach.conditions.push(notAll(conditions));
    return;
  }
  reach.rolls.push(...scope.rolls);
  reach.conditions.push(...(attack?.if ?? []));
  reach.range.push(...range);
  reach.other ??= other ?? undefined;
  reach.isAttack ||= Boolean(attack ?? other);
  reach.isNext ||= Boolean(scope.isNext || attack?.isNext);
  reach.isCurrent ||= Boolean(scope.isCurrent || attack?.isCurrent);
}

export function reachOf(item: Item, effect: LooseStanding, own: Who, frame: Frame): Reach {
  const reach: Reach = {
    rolls: [],
    conditions: [],
    range: [],
    isAttack: false,
    isNext: false,
    isCurrent: item.does.isCurrent === true,
  };
  const scopes = only([...item.before, ...item.after], "scope");
  for (const scope of scopes) addScope(reach, scope, effect, own, frame);
  if (scopes.length > 1 && reach.rolls.length > 0 && reach.isAttack)
    stop(scopes[1] ?? item, "This goes only with an attack.");
  if (effect.rolls && (reach.rolls.some((rolls) => rolls !== effect.rolls) || (reach.isAttack && !stanceOf(effect))))
    stop(item, "This names two kinds of roll.");
  if (effect.rolls === "melee" || effect.rolls === "ranged") reach.conditions.push({ if: "attack", is: effect.rolls });
  if (effect.rolls && stanceOf(effect)) reach.isAttack = true;
  else if (effect.rolls) reach.rolls.splice(0, reach.rolls.length, effect.rolls);
  return reach;
}

/** The roll or Action that uses up a bonus on "its next" one. */
export function nextOf(reach: Reach, at: Said): Duration["next"] {
  const [rolls, second] = [...reach.rolls, ...(reach.isAttack ? ["attack"] : [])];
  const kind = reach.conditions.flatMap((each) =>
    each.if === "attack" && !each.not && (each.is === "melee" || each.is === "ranged") ? [each.is] : [],
  );
  const next = rolls === "attack" ? (kind[0] ?? rolls) : rolls === "all" ? "roll" : rolls;
  if (
    second ||
    reach.other ||
    reach.range.length > 0 ||
    reach.conditions.length > kind.length ||
    !/^(?:attack|melee|ranged|morale|action|roll)$/.test(next ?? "")
  )
    stop(at, "A bonus can wait only for the next attack, melee or ranged attack, Morale test, Action or roll.");
  return next as Duration["next"];
}

const notEnemy = ({ are }: Group): Fact[] => are.filter(({ is, not }) => is !== "enemy" || not);

/** Who an effect in an attack is on, as its holder sees it, and what must be true of the two models. */
function place(
  own: Who,
  other: Who | undefined,
  stance: Stance,
  range: readonly Fact[],
  at: Said,
): { who: Who; conditions: Condition[] } {
  const far = opposite(stance);
  const unclear = (): never => stop(at, "It is not clear whose attack this is for.");
  if (other === "self" || (own === stance && (!other || other === far))) {
    if (own !== stance && !isGroup(own)) unclear();
    return { who: stance, conditions: about(stance, [...(isGroup(own) ? notEnemy(own) : []), ...range]) };
  }
  if (own === far || own === "chosen" || (other && other !== far && !isGroup(other))) unclear();
  const apart = (of: Role | undefined): Condition[] =>
    about(
      far,
      range.map((fact) => ({ ...fact, of }) as Fact),
    );
  if (own === stance && isGroup(other)) {
    const side = other.are.find(({ is }) => is === "friend" || is === "enemy")?.is;
    const who: Group =
      side === "friend" ? { are: [{ is: "enemy" }] } : { are: side ? [{ is: "friend" }] : [], withSelf: true };
    const notSelf: Fact[] = other.withSelf || side === "enemy" ? [] : [{ is: "same", of: "self", not: true }];
    return { who, conditions: [...about(far, [...other.are, ...notSelf]), ...apart("that")] };
  }
  const facts = isGroup(other) ? notEnemy(other) : [];
  if (isGroup(own) && isGroup(other) && !other.withSelf && facts.some(({ is }) => is === "friend"))
    facts.push({ is: "same", of: "self", not: true });
  if (isGroup(own) && own.are.some(isSpatial) && facts.some(isSpatial))
    stop(at, "It is not clear which model the second distance is measured from.");
  return { who: own, conditions: [...about(far, facts), ...apart(isGroup(own) ? "that" : undefined)] };
}

/** What a standing effect says, as clauses of the model that holds it. */
export function clausesOf(
  effect: LooseStanding,
  own: Who,
  reach: Reach,
  conditions: readonly Condition[],
  at: Said,
): StandingClause[] {
  const clause = (standing: object, who: Who, more: readonly Condition[] = []): StandingClause => ({
    when: "always",
    if: [...conditions, ...more],
    effects: [{ ...standing, who } as Standing],
  });
  const clauses = reach.rolls.map((rolls) =>
    own === "attacker" || own === "target"
      ? stop(at, "It does not say how long this lasts.")
      : clause({ ...effect, rolls }, own),
  );
  const stance = stanceOf(effect) ?? (reach.isAttack ? "attacker" : undefined);
  if (reach.rolls.length > 0 && !reach.isAttack) return clauses;
  if (!stance) {
    if (ROLLED.has(effect.do)) stop(at, "It does not say which tests.");
    if (
      own === "attacker" ||
      own === "target" ||
      (!/^(?:immune|has)$/.test(effect.do) && mentions(conditions, "attack", "attacker", "target"))
    )
      stop(at, "It does not say how long this lasts.");
    return [clause(effect, own)];
  }
  if (effect.do === "immune" && !SHIELDS.has(effect.to ?? ""))
    stop(at, 'An attack can ignore only what protects its target. Say "this model is immune to".');
  const [isTurned, isNoCover] = [effect.stat === "pierce", effect.stat === "no-cover"];
  const turned = isTurned || isNoCover;
  const placed = turned
    ? place(reach.other ?? (isTurned ? "target" : "attacker"), own, isTurned ? "target" : "attacker", reach.range, at)
    : place(own, reach.other, stance, reach.range, at);
  let standing: LooseStanding = isNoCover
    ? { do: "ignore", what: "cover" }
    : { ...effect, stat: isTurned ? "defense" : effect.stat, rolls: ROLLED.has(effect.do) ? "attack" : undefined };
  let { who } = placed;
  // What this model's target takes is what this model deals, and the other way about.
  if (who === "target" && standing.stat === "damage-taken") [who, standing] = ["self", { ...standing, stat: "damage" }];
  else if (who === "attacker" && standing.stat === "damage")
    [who, standing] = ["self", { ...standing, stat: "damage-taken" }];
  return [...clauses, clause(standing, who, [...reach.conditions, ...placed.conditions])];
}

/** With no roll named, a bonus is for the attack or test in hand, or else for every roll. */
export function withDefaultRolls(
  reach: Reach,
  effect: LooseStanding,
  own: Who,
  conditions: readonly Condition[],
  frame: Frame,
  isLasting: boolean,
): Reach {
  if (!ROLLED.has(effect.do) || reach.isAttack || reach.rolls.length > 0) return reach;
  if (!isLasting && isAt(frame, "would-test-morale", "fails-morale")) return { ...reach, rolls: ["morale"] };
  const isInAttack =
    mentions([conditions, reach.conditions], "attack", "attacker", "target") ||
    (!isLasting && (!isAt(frame, "always") || own === "attacker"));
  return isInAttack
    ? { ...reach, isAttack: true }
    : effect.do === "pass" || effect.do === "fail"
      ? reach
      : { ...reach, rolls: ["all"] };
}

/** Whether an effect can be for the very attack or test that a frame waits on. */
export function suitsMoment(frame: Frame, effect: LooseStanding, own: Who, reach: Reach): boolean {
  const { attacker, target } = frame.scene;
  if (isAt(frame, "would-test-morale", "fails-morale")) {
    const isTested =
      own === (frame.scene.watched ?? "self") &&
      reach.rolls.every((rolls) => rolls === "morale" || rolls === "all" || rolls === "tests");
    return (
      isTested &&
      !reach.isAttack &&
      (effect.do === "reroll" || (isAt(frame, "would-test-morale") && ROLLED.has(effect.do)))
    );
  }
  const stance =
    effect.stat === "no-cover"
      ? "target"
      : (stanceOf(effect) ?? (effect.do === "has" || GUARDS.has(effect.to ?? "") ? "attacker" : undefined));
  if (!stance || own !== (stance === "attacker" ? attacker : target) || reach.rolls.some((rolls) => rolls !== "all"))
    return false;
  if (isAt(frame, "attacks", "charges", "targeted")) return true;
  return (
    isAt(frame, "hits", "is-hit", "deals-damage", "takes-damage", "would-take-damage") &&
    /^damage/.test(effect.stat ?? "")
  );
}

/** Whose side a model is on, to the model that a lasting effect is handed to. */
export function fromTheirSide(group: Group, recipient: Who, frame: Frame, at: Said): Group {
  const side = sideOf(recipient, frame.scene);
  const are = group.are.map((fact): Fact => {
    if (isSpatial(fact) || mentions(fact, "self") || (!side && /^(?:friend|enemy)$/.test(fact.is)))
      stop(at, "An effect that is given to another model cannot look back at this one.");
    return side === "enemy" && (fact.is === "friend" || fact.is === "enemy")
      ? { ...fact, is: fact.is === "friend" ? "enemy" : "friend" }
      : fact;
  });
  return { are };
}
