import type { Bounds, Condition, Fact, Group, Role, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { isEvent, type Models, type Ref, type Said, type SaidFact, type Statement, type When } from "../syntax.ts";
import { isGroup, mention, pointedAt, type Scene, sideOf } from "./scene.ts";

const SPATIAL = new Set(["within", "beyond", "adjacent", "in-sight", "engaged"]);

/** Whether a fact places a model by another. To be engaged with anyone at all does not. */
export const isSpatial = (fact: Pick<Fact | SaidFact, "is"> & { of?: unknown }): boolean =>
  SPATIAL.has(fact.is) && (fact.is !== "engaged" || Boolean(fact.of));

export const anchorOf = (fact: Fact): Role => ("of" in fact && fact.of) || "self";

export const about = (who: Role, facts: readonly Fact[]): Condition[] =>
  facts.map((fact) => ({ if: "model", who, fact }));

export function negated<Claim extends { readonly not?: true }>(claim: Claim): Claim {
  return { ...claim, not: claim.not ? undefined : true };
}

/** That not all of these hold. */
export function notAll(conditions: readonly Condition[]): Condition {
  const [first, ...rest] = conditions.map(negated);
  return first && rest.length === 0 ? first : { if: "any", among: conditions.map(negated) };
}

function anchor(of: Ref, scene: Scene, subject: Who | undefined): Role {
  const others = scene.last.filter((who) => who !== subject);
  const who = pointedAt(of, of.ref === "it" ? { ...scene, last: others, other: undefined } : scene, "state");
  return isGroup(who) ? stop(of, "A distance is measured from one model.") : who;
}

/** In a condition, "a single enemy" may be one and no more. */
function refuseSingle(models: Models): void {
  if (models.count === "one" && models.words.slice(0, 2).some(({ word }) => /^(?:single|only|just)$/.test(word)))
    stop(models, 'Say "an enemy" or "a friend" for one or more, or "at most 1" for no more than one.');
}

function refuseEngagedFriends(are: readonly Fact[], scene: Scene, at: Said): void {
  if (sideOf({ are }, scene) === "friend" && are.some((fact) => fact.is === "engaged" && fact.of === "self"))
    stop(at, 'A model is engaged only with enemies. Say "adjacent to".');
}

function counted(models: Models, relation: readonly Fact[], subject: Who | undefined, scene: Scene): Fact {
  if (models.count === "all" || models.event || models.party) stop(models, "Say how many models are needed.");
  refuseSingle(models);
  const are = factsOf(models.facts, scene);
  refuseEngagedFriends(are, scene, models);
  if (are.some((fact) => isSpatial(fact) && relation.length > 0))
    stop(models, "It is not clear what this is measured from.");
  const isOwnSide = sideOf({ are }, scene) === "friend" || (models.other && sideOf({ are }, scene) !== "enemy");
  const notSelf: Fact[] =
    subject !== "self" && isOwnSide && !models.withSelf ? [{ is: "same", of: "self", not: true }] : [];
  const bounds: Bounds = models.bounds ?? { atLeast: 1 };
  return { is: "with", are: [...are, ...relation, ...notSelf], ...bounds };
}

function factOf(said: SaidFact, scene: Scene, subject: Who | undefined, at: Said | undefined): Fact {
  const { of, isBare: _, among, ...rest } = said;
  if (among) return { ...rest, among: among.map((each) => factOf(each, scene, subject, at)) } as Fact;
  if (said.is === "here")
    stop(at ?? { words: [] }, "Only the model that a Terrain Trait acts on can be said to be in this terrain.");
  if (of?.ref === "models") {
    refuseSingle(of);
    const { not, ...relation } = rest;
    const isAnyEnemy =
      of.facts.length === 1 && of.facts[0]?.is === "enemy" && !of.bounds && !of.other && of.count !== "all";
    if (said.is === "engaged" && isAnyEnemy && subject === "self") return rest as Fact;
    if (said.is === "beyond") stop(of, "It is not clear whether one such model is meant, or all.");
    return { ...counted(of, [{ ...relation, of: "that" } as Fact], subject, scene), not };
  }
  // In an attack, "this model is 6 inches away" is from the other model.
  const isApart =
    subject === "self" && at?.words.some(({ word }) => word === "away") && /^(?:within|beyond)$/.test(said.is);
  const far = scene.attacker === "self" ? scene.target : scene.target === "self" ? scene.attacker : undefined;
  const role = of ? anchor(of, scene, subject) : isApart ? far : undefined;
  const fact = {
    ...rest,
    of: role === "self" && said.is !== "engaged" && said.is !== "same" ? undefined : role,
  } as Fact;
  if (isSpatial(fact) && anchorOf(fact) === subject)
    stop(of ?? at ?? { words: [] }, "It does not say what this is measured from.");
  if (scene.isHandedOn && (said.is === "friend" || said.is === "enemy"))
    stop(at ?? { words: [] }, "It is not clear whose side is meant.");
  return fact;
}

export function factsOf(said: readonly SaidFact[], scene: Scene, subject?: Who, at?: Said): Fact[] {
  return said.map((fact) => factOf(fact, scene, subject, at));
}

/** The models that a phrase takes in. Those around a model are the others, as the ruling on written abilities has it. */
export function groupOf(models: Models, scene: Scene): Group {
  if (models.bounds) stop(models, "An effect is for one model or for all that fit, and not for a number of them.");
  if (models.event) stop(models.event, 'Give this its own "when" at the start of the sentence.');
  const are = factsOf(models.facts, scene, undefined, models);
  refuseEngagedFriends(are, scene, models);
  const side = sideOf({ are }, scene);
  const anchors = new Set(are.filter(isSpatial).map(anchorOf));
  const named = [...scene.cast].filter(
    ([, its]) => models.other && (!side || !its || its === side) && (side || !anchors.has("self")),
  );
  for (const of of new Set([...anchors, ...named.map(([role]) => role)])) {
    if (of !== "self") are.push({ is: "same", of, not: true });
  }
  const isElsewhere = anchors.size > 0 && !anchors.has("self") && !side && !models.isNotSelf;
  const isYours = models.isYours && !models.other && !models.isNotSelf && anchors.size === 0;
  return { are, withSelf: (models.withSelf || isElsewhere || isYours) && side !== "enemy" ? true : undefined };
}

/** "An enemy is within 3 inches": a count of the models around one. */
function existing(models: Models, facts: readonly SaidFact[], scene: Scene): Condition[] {
  const { are, ...count } = counted({ ...models, facts: [...models.facts, ...facts] }, [], "self", scene) as Fact & {
    is: "with";
  };
  const [who = "self", second] = new Set(are.filter(isSpatial).map(anchorOf));
  if (second || (!are.some(isSpatial) && facts.length > 0))
    stop(models, "It does not say where such a model has to be.");
  if (!models.plural && count.atMost !== 0) scene.bystander = sideOf({ are }, scene) ?? "anyone";
  const around = are.map((fact) => (isSpatial(fact) ? ({ ...fact, of: "that" } as Fact) : fact));
  if (who !== "self" && sideOf({ are }, scene) === "friend" && !models.withSelf)
    around.push({ is: "same", of: "self", not: true });
  return about(who, [{ ...count, are: around }]);
}

/** Conditions on the member of a group that an effect is for. They narrow the group. */
export const MEMBER = "member" as Role;

function subjectOf(statement: Extract<Statement, { facts: unknown }>, scene: Scene, unsaid: Who | undefined): Who {
  const tone = statement.facts.every(({ is }) => /^(?:moved|charged|attacked)$/.test(is)) ? "moved" : "state";
  if (statement.who?.ref === "it" && !statement.who.plural && !unsaid && scene.many && scene.last[0] === scene.many) {
    return scene.last.length > 1
      ? stop(statement.who, "This could mean either of two models. Name the one that you mean.")
      : "self";
  }
  if (statement.who && !(unsaid && statement.who.ref === "it")) return pointedAt(statement.who, scene, tone);
  return unsaid ?? pointedAt({ ref: "it", words: statement.words }, scene, tone);
}

/** What an "if", "unless" or "while" asks, apart from its trigger. */
export function conditionsOf(when: When, scene: Scene): Condition[] {
  let subject: Who | undefined;
  const each = when.says.flatMap((statement): Condition[][] => {
    if (isEvent(statement)) return [];
    if ("condition" in statement) return [[statement.condition]];
    const { who, facts } = statement;
    if (who?.ref === "models" && !who.party) return [existing(who, facts, scene)];
    const party = who?.ref === "models" ? who : undefined;
    subject = party?.party
      ? pointedAt({ ref: party.party, words: party.words }, scene, "state")
      : subjectOf(statement, scene, subject);
    const all = factsOf([...(party?.facts ?? []), ...facts], scene, subject, statement);
    return [about(isGroup(subject) ? MEMBER : subject, all)];
  });
  if (subject && !isGroup(subject)) mention(scene, subject);
  if (when.isEither && each.some((conditions) => conditions.length !== 1))
    stop(when, 'This mixes "and" with "or". Split it.');
  const conditions: Condition[] = when.isEither && each.length > 0 ? [{ if: "any", among: each.flat() }] : each.flat();
  if (when.word !== "unless") return conditions;
  return conditions.length > 0 ? [notAll(conditions)] : stop(when, "This is never so.");
}

/** Moves the conditions on a group's member into the group. */
export function narrowed(who: Who, conditions: readonly Condition[], at: Said): { who: Who; conditions: Condition[] } {
  const asFact = (condition: Condition): Fact | undefined => {
    if (condition.if === "model")
      return condition.who === MEMBER ? (condition.not ? negated(condition.fact) : condition.fact) : undefined;
    const among = condition.if === "any" ? condition.among.map(asFact) : [undefined];
    return among.every((fact) => fact !== undefined) ? { is: "any", among, not: condition.not } : undefined;
  };
  const facts = isGroup(who) ? conditions.flatMap((condition) => asFact(condition) ?? []) : [];
  const rest = conditions.filter((condition) => !isGroup(who) || !asFact(condition));
  if (mentions(rest, MEMBER)) stop(at, "It is not clear which model this condition is about.");
  return { who: isGroup(who) && facts.length > 0 ? { ...who, are: [...who.are, ...facts] } : who, conditions: rest };
}

/** Whether a role or other word of the vocabulary stands anywhere in a value. */
export function mentions(value: unknown, ...words: readonly string[]): boolean {
  const text = JSON.stringify(value);
  return words.some((word) => text.includes(`"${word}"`));
}
