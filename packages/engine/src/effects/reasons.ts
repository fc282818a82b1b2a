import type { AttackFact, Bounds, Condition, Duration, Fact, Role } from "@coffin-canyon/rulebook/core";
import { tagName } from "../board/ground.ts";
import { formatInches } from "../geometry/points.ts";
import type { TerrainTag } from "../state/view.ts";
import { amountOf, modelAs, type Scene } from "./scene.ts";

// Words for an explanation: what a rule needed and did not have, and how long an effect lasts.

const ATTACKS: Readonly<Record<AttackFact, string>> = {
  melee: "a melee attack",
  ranged: "a ranged attack",
  charge: "a Charge",
  blast: "a Blast",
  "first-melee": "the round's first melee attack",
  hit: "a hit",
  six: "a 6",
  "critical-failure": "a Critical Failure",
  cover: "a target in Cover",
};

function titled(id: string): string {
  return tagName(id.replaceAll("-", " ") as TerrainTag);
}

function bounded({ atLeast, atMost }: Bounds, scene: Scene): string {
  const [least, most] = [atLeast, atMost].map((end) => (end === undefined ? end : amountOf(end, scene)));
  if (most === undefined) return `${least ?? 1} or more`;
  if (least === undefined) return `${most} or less`;
  return least === most ? `${most}` : `${least} to ${most}`;
}

function nameOf(role: Role | undefined, scene: Scene): string {
  return modelAs(role ?? "self", scene)?.name ?? `the ${role}`;
}

/** Follows "to be". */
export function factInWords(fact: Fact, scene: Scene): string {
  return `${fact.not ? "not " : ""}${plainFact(fact, scene)}`;
}

function company(fact: Extract<Fact, { is: "with" }>, scene: Scene): string {
  const side = fact.are.find(({ is, not }) => (is === "friend" || is === "enemy") && !not);
  const rest = fact.are.filter((one) => one !== side && one.is !== "same").map((one) => factInWords(one, scene));
  const [one, many] =
    side?.is === "enemy" ? ["an enemy", "enemies"] : side ? ["a friend", "friends"] : ["a model", "models"];
  const isOne = (fact.atLeast ?? 1) === 1 && fact.atMost === undefined;
  const which = rest.length > 0 ? ` that ${isOne ? "is" : "are"} ${rest.join(" and ")}` : "";
  return `${isOne ? one : `${bounded(fact, scene)} ${many}`}${which}`;
}

function plainFact(fact: Fact, scene: Scene): string {
  const other = nameOf("of" in fact ? fact.of : undefined, scene);
  const inches = "inches" in fact ? formatInches(amountOf(fact.inches, scene)) : "";
  switch (fact.is) {
    case "friend":
      return "a friend";
    case "enemy":
      return "an enemy";
    case "same":
      return other;
    case "within":
      return `within ${inches} of ${other}`;
    case "beyond":
      return `at least ${inches} from ${other}`;
    case "adjacent":
      return `adjacent to ${other}`;
    case "in-sight":
      return `in sight of ${other}`;
    case "engaged":
      return fact.of ? `engaged with ${other}` : "engaged";
    case "ability":
      return `a model with ${scene.play.rules.nameOf(fact.id)}`;
    case "type":
      return `a ${titled(fact.id)}`;
    case "flag":
    case "tag":
    case "status":
      return titled(fact.id);
    case "quality":
    case "defense":
      return `at ${titled(fact.is)} ${bounded(fact, scene)}`;
    case "wounded":
      return "hurt";
    case "moved":
    case "charged":
    case "attacked":
    case "activated":
      return `a model that has ${fact.is}`;
    case "travelled":
      return `a model that has moved ${inches}`;
    case "faltered":
      return "a model that failed a Morale test last round";
    case "revealed":
      return "just out of hiding";
    case "in-terrain":
      return `in ${fact.trait ? `${titled(fact.trait)} ` : ""}terrain`;
    case "near-terrain":
      return `within ${inches} of ${titled(fact.trait)} terrain`;
    case "near-objective":
      return `within ${inches} of ${fact.kind ? `a ${fact.kind}` : "an Objective"}`;
    case "carrying":
      return `carrying ${fact.kind ? `a ${fact.kind}` : "an Objective"}`;
    case "with":
      return `with ${company(fact, scene)}`;
    case "any":
      return fact.among.map((one) => factInWords(one, scene)).join(" or ");
  }
}

function needed(condition: Condition, scene: Scene): string {
  switch (condition.if) {
    case "model": {
      const that = modelAs(condition.who, scene) ?? scene.that;
      const { fact } = condition;
      if (fact.is === "with")
        return company(fact, { ...scene, that }).replace(/^(an? )?/, (article) =>
          !fact.not ? article : article ? "no " : "other than ",
        );
      return `${nameOf(condition.who, scene)} to be ${factInWords(fact, scene)}`;
    }
    case "attack":
      return scene.hook === "damage"
        ? ATTACKS[condition.is].replace(/(melee|ranged) attack$/, "$1 hit")
        : ATTACKS[condition.is];
    case "margin":
      return `Defense to be beaten by ${bounded(condition, scene)}`;
    case "damage":
      return `${bounded(condition, scene)} damage`;
    case "cause":
      return `${condition.is} damage`;
    case "round":
      return `round ${bounded(condition, scene)}`;
    case "d6":
      return `a roll of ${bounded(condition, scene)}`;
    case "any":
      return condition.among.map((one) => `${one.not ? "anything but " : ""}${needed(one, scene)}`).join(", or ");
  }
}

/** Why a rule does not apply. */
export function whyUnmet(condition: Condition, scene: Scene): string {
  const { name } = scene.rule;
  if (!condition.not) return `${name} needs ${needed(condition, scene)}`;
  if (condition.if !== "model") return `${name} does not apply to ${needed(condition, scene)}`;
  const { not, ...fact } = condition.fact;
  return `${name} needs ${needed({ if: "model", who: condition.who, fact: not ? fact : { ...fact, not: true } }, scene)}`;
}

const NEXT: Readonly<Record<NonNullable<Duration["next"]>, string>> = {
  attack: "attack",
  melee: "melee attack",
  ranged: "ranged attack",
  morale: "Morale test",
  action: "Action",
  roll: "roll",
};

const UNTIL: Readonly<Record<NonNullable<Duration["until"]>, string>> = {
  attack: "for this attack",
  activation: "in this activation",
  "next-activation-start": "until it next activates",
  "next-activation": "until its next activation ends",
  "during-next-activation": "in its next activation",
  round: "until the round ends",
  "next-round": "until the next round ends",
};

export function durationInWords({ next, until }: Duration): string {
  return (
    [next && `on its next ${NEXT[next]}`, until && UNTIL[until]].filter(Boolean).join(" ") || "for the rest of the game"
  );
}
