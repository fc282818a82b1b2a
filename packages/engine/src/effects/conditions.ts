import type { AttackFact, Condition } from "@coffin-canyon/rulebook/core";
import { terrainCover } from "../board/space.ts";
import { DIE_SIDES } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";
import { fits, isInBounds, isMeasured } from "./facts.ts";
import { modelAs, rollOneDie, type Scene } from "./scene.ts";

function isSo(fact: AttackFact, attack: Attack, { play }: Scene): boolean {
  switch (fact) {
    case "melee":
    case "ranged":
      return attack.kind === fact;
    case "charge":
      return attack.charge;
    case "blast":
      return attack.blast;
    case "first-melee":
      return attack.firstMeleeOfRound;
    case "hit":
      return attack.successes > attack.defense;
    case "six":
      return attack.faces.includes(DIE_SIDES);
    case "critical-failure":
      return attack.faces.length > 0 && attack.faces.every((face) => face === 1);
    case "cover":
      return (
        attack.kind === "ranged" &&
        (attack.coverFrom !== null || terrainCover(play, attack.attacker, attack.target) === true)
      );
  }
}

/** Null where the scene has nothing that the condition is about, so that neither it nor its opposite holds. */
function isTrue(condition: Condition, scene: Scene): boolean | null {
  const { attack, loss, play } = scene;
  switch (condition.if) {
    case "model": {
      const model = modelAs(condition.who, scene);
      return model && fits(condition.fact, model, scene);
    }
    case "attack":
      // Damage from something else is indeed not from a ranged attack.
      return attack ? isSo(condition.is, attack, scene) : loss && false;
    case "margin":
      return attack && isInBounds(attack.successes - attack.defense, condition, scene);
    case "damage":
      return (loss ?? attack) && isInBounds(loss?.amount ?? attack?.damage ?? 0, condition, scene);
    case "cause": {
      const cause = loss?.cause ?? (attack && "attack");
      return cause && (cause === condition.is || (condition.is === "automatic" && cause !== "attack"));
    }
    case "round":
      return isInBounds(play.state.round, condition, scene);
    case "d6":
      return isInBounds(rollOneDie(scene), condition, scene);
    case "any":
      return condition.among.some((one) => holds(one, scene));
  }
}

export function holds(condition: Condition, scene: Scene): boolean {
  return isTrue(condition, scene) === (condition.not !== true);
}

export function rollsDice(condition: Condition): boolean {
  return condition.if === "d6" || (condition.if === "any" && condition.among.some(rollsDice));
}

function asksTable(condition: Condition): boolean {
  if (condition.if === "any") return condition.among.some(asksTable);
  return condition.if === "model" ? isMeasured(condition.fact) : condition.if === "attack" && condition.is === "cover";
}

/** Conditions in the order to check them: what is known, what a table must be asked, and what must be rolled. */
export function inOrder(conditions: readonly Condition[] = []): Condition[] {
  const rank = (condition: Condition): number => (rollsDice(condition) ? 2 : Number(asksTable(condition)));
  return conditions.toSorted((a, b) => rank(a) - rank(b));
}

export function firstUnmet(conditions: readonly Condition[], scene: Scene): Condition | undefined {
  for (const condition of conditions) if (!holds(condition, scene)) return condition;
  return undefined;
}
