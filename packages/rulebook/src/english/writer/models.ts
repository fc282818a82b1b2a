import type { Condition, Fact, Group, Role } from "../../core/description.ts";
import { bounds, inches, phrase, titled, type Voice } from "./words.ts";

const an = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
const ground = (trait: string, voice: Voice): string => (trait === "cover" ? "Cover" : `${voice.name(trait)} terrain`);
const objective = (kind: string | undefined): string =>
  kind === "crystal" ? "a Thyr crystal" : an(titled(kind ?? "objective"));

/** Where a model is, if that is what a fact says. `other` is what it is measured from. */
function place(fact: Fact, voice: Voice, other = voice.role(("of" in fact && fact.of) || "self")): string | undefined {
  switch (fact.is) {
    case "within":
      return `within ${inches(fact.inches)} of ${other}`;
    case "beyond":
      return `at least ${inches(fact.inches)} from ${other}`;
    case "adjacent":
      return `adjacent to ${other}`;
    case "in-sight":
      return `in sight of ${other}`;
    case "engaged":
      return fact.of && `engaged with ${other}`;
    case "in-terrain":
      return `in ${fact.trait ? ground(fact.trait, voice) : "any terrain"}`;
    case "near-terrain":
    case "near-objective":
      return `${fact.inches === 0 ? "adjacent to" : `within ${inches(fact.inches)} of`} ${fact.is === "near-terrain" ? ground(fact.trait, voice) : objective(fact.kind)}`;
    case "carrying":
      return `carrying ${objective(fact.kind)}`;
    default:
      return undefined;
  }
}

/** "Is within 3 inches of 2 or more friendly models". */
function company(fact: Fact & { is: "with" }, voice: Voice): string {
  const relation = fact.are.find((each) => "of" in each && each.of === "that" && each.is !== "same");
  const isOne = fact.atLeast === 1 && fact.atMost === undefined;
  const count = isOne ? "a" : fact.atMost === 0 ? "no" : bounds(fact);
  const are = fact.are.filter((each) => each !== relation && !(each.is === "same" && each.of === "self"));
  const isOther = are.length + (relation ? 1 : 0) < fact.are.length;
  const models = groupText(
    { are },
    isOther ? (isOne ? "another" : `${count} other`) : count,
    voice,
    !isOne && count !== "no",
  );
  return relation
    ? `is ${fact.not || relation.not ? "not " : ""}${place(relation, voice, models)}`
    : `shares the table with ${models}`;
}

/** What follows a model's name to say a fact of it. */
export function predicate(fact: Fact, voice: Voice): string {
  const is = fact.not ? "is not" : "is";
  const has = fact.not ? "does not have" : "has";
  const done = fact.not ? "has not" : "has";
  switch (fact.is) {
    case "any":
      return fact.among.map((each) => predicate(each, voice)).join(" or ");
    case "with":
      return company(fact, voice);
    case "friend":
    case "enemy":
      return `${is} ${an(fact.is)}`;
    case "same":
      return `${is} ${voice.role(fact.of)}`;
    case "type":
      return `${is} ${an(voice.name(fact.id))}`;
    case "flag":
    case "tag":
      return `${has} the ${titled(fact.id)} ${fact.is}`;
    case "ability":
      return `${has} ${voice.name(fact.id)}`;
    case "status":
      return fact.id === "displaced"
        ? `${done} been pushed or pulled since it last activated`
        : `${is} ${titled(fact.id)}`;
    case "quality":
    case "defense":
      return `${has} ${titled(fact.is)} ${bounds(fact)}`;
    case "wounded":
      return `${is} wounded`;
    case "moved":
    case "charged":
    case "attacked":
      return `${done} ${fact.is} this activation`;
    case "activated":
      return `${done} activated this round`;
    case "travelled":
      return `${done} moved at least ${inches(fact.inches)} this activation`;
    case "faltered":
      return `${done} failed a Morale test last round`;
    case "revealed":
      return `${done} come out of hiding this round`;
    default:
      return `${is} ${place(fact, voice) ?? "engaged"}`;
  }
}

function adjective(fact: Fact, voice: Voice): string | undefined {
  if (fact.not) return undefined;
  if (fact.is === "friend" || fact.is === "enemy") return fact.is === "friend" ? "friendly" : "enemy";
  if (fact.is === "type") return voice.name(fact.id);
  return fact.is === "flag" || (fact.is === "status" && fact.id !== "displaced") ? titled(fact.id) : undefined;
}

/** "Each Shaken enemy model within 3 inches of this model". */
export function groupText({ are, withSelf }: Group, determiner: string, voice: Voice, isPlural = false): string {
  const kinds = are
    .filter((fact) => adjective(fact, voice))
    .toSorted(
      (a, b) =>
        Number(b.is === "status") - Number(a.is === "status") || Number(a.is === "flag") - Number(b.is === "flag"),
    );
  const places = are.filter((fact) => !fact.not && place(fact, voice));
  const apart = are.filter((fact) => fact.is === "same" && fact.not);
  const rest = are.filter((fact) => ![...kinds, ...places, ...apart].includes(fact));
  const isAround =
    are.some((fact) => "of" in fact && fact.of && fact.is !== "same") &&
    !are.some(({ is }) => is === "friend" || is === "enemy");
  const noun = phrase(...kinds.map((fact) => adjective(fact, voice)), isPlural ? "models" : "model");
  const plural = (text: string): string =>
    isPlural
      ? text.replace(/\b(?:is|has|does)\b/g, (verb) => (verb === "is" ? "are" : verb === "has" ? "have" : "do"))
      : text;
  return phrase(
    determiner === "a" ? an(noun) : phrase(determiner, noun),
    ...apart.map((fact) => `(other than ${voice.role((fact as { of: Role }).of)})`),
    withSelf ? `(including ${voice.role("self")})` : isAround && `(other than ${voice.role("self")})`,
    places.map((fact) => place(fact, voice)).join(" and "),
    rest.map((fact) => `that ${plural(predicate(fact, voice))}`).join(" and "),
  );
}

const ATTACKS = {
  melee: "a melee attack",
  ranged: "a ranged attack",
  charge: "a Charge",
  blast: "a Blast",
  six: "a Natural Six",
  "critical-failure": "a Critical Failure",
};
const CAUSES = {
  attack: "from an attack",
  automatic: "automatic",
  terrain: "from terrain",
  "follow-up": "follow-up damage",
};

export function conditionText(condition: Condition, voice: Voice, subject?: (role: Role) => string): string {
  const is = condition.not ? "is not" : "is";
  switch (condition.if) {
    case "model":
      return `${(subject ?? voice.role)(condition.who)} ${predicate(condition.fact, voice)}`;
    case "attack":
      if (condition.is === "cover") return `the target has ${condition.not ? "no " : ""}Cover`;
      if (condition.is === "hit") return `the attack ${is} a hit`;
      return condition.is === "first-melee"
        ? `the attack ${is} the round's first melee attack`
        : `the attack ${is} ${ATTACKS[condition.is]}`;
    case "cause":
      return `the damage ${is} ${CAUSES[condition.is]}`;
    case "margin":
      return `Defense is beaten by ${bounds(condition)}`;
    case "damage":
      return `the damage is ${bounds(condition)}`;
    case "round":
      return `it is round ${bounds(condition)}`;
    case "d6":
      return `a d6 shows ${bounds(condition)}`;
    default:
      return condition.among.map((each) => conditionText(each, voice)).join(" or ");
  }
}

/** "If A and B". Each list of alternatives has its own word, so that "and" is never mixed with "or". */
export function conditionsText(
  word: "if" | "while" | "and",
  conditions: readonly Condition[],
  voice: Voice,
  subject?: (role: Role) => string,
): string {
  const isEither = (each: Condition): boolean => each.if === "any" || (each.if === "model" && each.fact.is === "any");
  const plain = conditions.filter((each) => !isEither(each)).map((each) => conditionText(each, voice, subject));
  const lists = [
    plain.join(" and "),
    ...conditions.filter(isEither).map((each) => conditionText(each, voice, subject)),
  ];
  return lists.flatMap((text) => (text ? [`${word} ${text}`] : [])).join(", ");
}
