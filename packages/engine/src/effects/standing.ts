import type { Rolls, Standing, StandingClause, Who } from "@coffin-canyon/rulebook/core";
import type { Binding, HookName, Modifier, Threat } from "../play/hooks.ts";
import type { Attack, Roll } from "../play/subjects.ts";
import { diceToReroll, passes } from "../rolls/quality-roll.ts";
import type { Model, Piece } from "../state/state.ts";
import { firstUnmet } from "./conditions.ts";
import { isMember, misfit } from "./facts.ts";
import { type Gate, isWanted, spendLimits, spentLimit } from "./gate.ts";
import { whyUnmet } from "./reasons.ts";
import { amountOf, type Scene, sceneOf } from "./scene.ts";

export function isRollOf(rolls: Rolls, { purpose, attack, rule }: Roll, { play }: Scene): boolean {
  switch (rolls) {
    case "all":
      return true;
    case "attack":
    case "morale":
    case "terrain":
      return purpose === rolls;
    case "melee":
    case "ranged":
      return attack?.kind === rolls;
    case "forced-morale":
      return purpose === "morale" && play.rules.data.entries[rule]?.kind === "ability";
    case "tests":
      return purpose !== "attack" && purpose !== "morale";
    case "action":
      return purpose === "action" || attack?.reaction === false;
    default:
      return rule === rolls;
  }
}

/** One standing effect, as the hook that it answers. */
interface Answering<Subject = never> {
  readonly hook: HookName;
  /** Whether there is anything for it to do. A reason is shown; `false` is passed over in silence. */
  readonly applies?: (subject: Subject, scene: Scene) => boolean | string;
  readonly answer: (subject: Subject, scene: Scene) => unknown;
  readonly prompt?: (subject: Subject, scene: Scene) => string;
  readonly isSummed?: boolean;
  readonly readsFaces?: boolean;
}

function dice(rolls: Rolls, amount: Extract<Standing, { do: "dice" }>["amount"]): Answering<Roll> {
  return {
    hook: "dice",
    isSummed: true,
    applies: (roll, scene) =>
      isRollOf(rolls, roll, scene) ||
      (roll.attack !== null &&
        roll.model === scene.self &&
        /melee|ranged/.test(rolls) &&
        `${scene.rule.name} needs a ${rolls} attack`),
    answer: (_roll, scene) => amountOf(amount, scene),
  };
}

function rerolls({ rolls, dice: which }: Extract<Standing, { do: "reroll" }>, isChoice: boolean): Answering<Roll> {
  const what = typeof which === "number" ? (which === 1 ? "a die" : `up to ${which} dice`) : `${WHICH[which]}`;
  return {
    hook: "reroll",
    readsFaces: which === "ones",
    applies(roll, scene) {
      const { play } = scene;
      if (!isRollOf(rolls, roll, scene) || diceToReroll(play, roll, which).length === 0) return false;
      if (roll.successes === roll.faces.length) return false;
      // A test asks only whether it is passed, and a whole pool is not thrown away after it has done its work.
      if (roll.attack) return which !== "all" || isChoice || roll.successes <= roll.attack.defense;
      return !passes(roll) || (roll.purpose === "action" && (which !== "all" || isChoice));
    },
    prompt: ({ model, faces }, { rule }) =>
      `${model.name} rolled ${faces.join(", ")}. Re-roll ${what} with ${rule.name}?`,
    answer: () => which,
  };
}

const WHICH = { failed: "the failed dice", ones: "the 1s", all: "every die" } as const;

function modifies({ stat, amount, least }: Extract<Standing, { do: "modify" }>): Answering {
  if (stat === "quality") return dice("all", amount);
  const answer = (_subject: unknown, scene: Scene): number =>
    Math.max(amountOf(amount, scene, scene.about), least ? Math.min(0, least - scene.about.card.move) : -Infinity);
  if (stat !== "successes") return { hook: stat, isSummed: true, answer };
  const cancels = (typeof amount === "number" ? amount : amount.times) < 0;
  return {
    hook: stat,
    isSummed: true,
    applies: (attack: Attack) => !cancels || attack.successes > 0,
    answer: (attack: Attack, scene) => Math.max(-attack.successes, answer(attack, scene)),
  };
}

const YES = (): boolean => true;

function answersOf(effect: Standing, clause: StandingClause): Answering[] {
  switch (effect.do) {
    case "dice":
      return [dice(effect.rolls, effect.amount)];
    case "modify":
      return [modifies(effect)];
    case "reroll":
      return [rerolls(effect, clause.may === true)];
    case "discard":
      return [
        {
          hook: "discard",
          readsFaces: true,
          applies: (roll: Roll, scene) => isRollOf(effect.rolls, roll, scene),
          answer: () => effect.die,
        },
      ];
    case "pass":
    case "fail": {
      const outcome = effect.do === "pass" ? "passed" : "failed";
      return [
        { hook: "outcome", applies: (roll: Roll, scene) => isRollOf(effect.rolls, roll, scene), answer: () => outcome },
      ];
    }
    case "ignore": {
      if (effect.what !== "terrain") return [{ hook: `ignore-${effect.what}`, answer: YES }];
      const isTrait = ({ rule }: Threat, { play }: Scene): boolean => play.rules.data.entries[rule]?.kind === "trait";
      return [
        { hook: "ignore-difficult", answer: YES },
        { hook: "immune", applies: isTrait, answer: YES },
      ];
    }
    case "immune":
      if (effect.to === "difficult" || effect.to === "cover") return [{ hook: `ignore-${effect.to}`, answer: YES }];
      return [{ hook: "immune", applies: ({ rule }: Threat) => rule === effect.to, answer: YES }];
    case "cannot":
      return [{ hook: `cannot-${effect.what}`, answer: YES }];
    case "has":
      return [{ hook: "has", applies: ({ rule }: Threat) => rule === effect.ability, answer: YES }];
    case "lacks":
      return [];
    case "cross":
      return [{ hook: "crosses", applies: ({ is }: Piece) => is.some((tag) => tag === effect.trait), answer: YES }];
    case "trained": {
      const { whom } = effect;
      return whom
        ? [{ hook: "befriends", applies: (creature: Model, scene) => !misfit(whom, creature, scene), answer: YES }]
        : [];
    }
    case "area": {
      // By the ruling on Blast, it belongs to the model's ranged weapon if it has one.
      const isInMelee = clause.if?.some((one) => one.if === "attack" && one.is === "melee" && !one.not);
      const applies = ({ kind, attacker }: Attack): boolean => isInMelee || kind === "ranged" || !attacker.card.range;
      return [{ hook: "area", applies, answer: (_attack, scene) => amountOf(effect.inches, scene) }];
    }
  }
}

function reaches(who: Who, scene: Scene): boolean {
  const { self, about, attack } = scene;
  if (typeof who !== "string") return isMember(who, about, scene);
  if (who === "target") return attack?.attacker === self && attack.target === about;
  return who !== "attacker" || (attack?.target === self && attack.attacker === about);
}

/** These are asked whenever something is planned, so that asking must change nothing. They can only help. */
const PLANNING =
  /^(movement|range|crystals|immune|has|crosses|befriends|ignore-(difficult|heights|obstacles|load|models))$/;

/** The hooks that answer for one standing effect. */
export function standingsOf(effect: Standing, clause: StandingClause, gate: Gate): Binding[] {
  const { who = "self" } = effect;
  return answersOf(effect, clause).map((answering): Binding => {
    const { hook, applies, answer, prompt, isSummed = false, readsFaces = false } = answering as Answering<unknown>;
    const isFree = PLANNING.test(hook) || (!gate.may && gate.limits.length + gate.chances.length === 0);
    const isShared = clause.effects.length > 1;
    const run: Binding["run"] = (subject, rule, play, self, about): unknown => {
      const scene = sceneOf(hook, subject, rule, play, self, about);
      const fit = applies?.(subject, scene) ?? true;
      if (fit === false || !reaches(who, scene)) return false;
      const explains = isSummed && play.log !== null;
      if (fit !== true) return explains && fit;
      const unmet = firstUnmet(gate.conditions, scene);
      if (unmet) return explains && (whyUnmet(unmet, scene) as Modifier);
      // The effects of one clause are one use of it, settled once for the attack or the roll.
      const verdict =
        isFree ||
        once(isShared && scene, subject, gate, () => use(gate, scene, prompt && (() => prompt(subject, scene))));
      return verdict === true ? answer(subject, scene) : explains && verdict;
    };
    return { hook, scope: who === "self" ? "own" : "any", run, readsFaces, hasCost: !isFree };
  });
}

/** Spends a use of a clause, if there is one and its player wants to. Otherwise gives the reason, if any. */
function use(gate: Gate, scene: Scene, prompt: (() => string) | undefined): boolean | string {
  if (spentLimit(gate, scene)) return `${scene.rule.name} has been used`;
  if (!isWanted(gate, scene, prompt)) return false;
  spendLimits(gate, scene);
  const failed = firstUnmet(gate.chances, scene);
  return failed ? whyUnmet(failed, scene) : true;
}

const verdicts = new WeakMap<object, [Gate, Model, boolean | string][]>();

function once(scene: Scene | false, subject: unknown, gate: Gate, decide: () => boolean | string): boolean | string {
  // Each roll of a Blast is a copy of one attack, and they share this list.
  const occasion = scene && (scene.attack?.afterwards ?? (subject !== scene.about && (subject as object)));
  if (!scene || !occasion) return decide();
  const known = verdicts.get(occasion) ?? [];
  const verdict = known.find(([used, by]) => used === gate && by === scene.self)?.[2] ?? decide();
  verdicts.set(occasion, [...known, [gate, scene.self, verdict]]);
  return verdict;
}
