import { type Bounds, type Fact, type Group, type Role, toId } from "@coffin-canyon/rulebook/core";
import { allWithin, canSee, gap, isEngaged, isIn, isWithin, standsIn, touches } from "../board/space.ts";
import { kitOf } from "../dispatch/holdings.ts";
import { EPSILON, formatInches } from "../geometry/points.ts";
import { carriedBy } from "../objectives/objectives.ts";
import { askTable } from "../play/choices.ts";
import { activationOf, areEnemies, inPlay, inSight, type Model } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { hasDone, inchesMoved } from "./history.ts";
import { amountOf, modelAs, recast, type Scene } from "./scene.ts";
import { hasStatus } from "./statuses.ts";

export function isInBounds(value: number, { atLeast, atMost }: Bounds, scene: Scene): boolean {
  if (atLeast !== undefined && value < amountOf(atLeast, scene)) return false;
  return atMost === undefined || value <= amountOf(atMost, scene);
}

const MEASURED: readonly Fact["is"][] = ["within", "beyond", "in-sight", "near-terrain", "near-objective"];

/** Whether a real table has to be asked about it. */
export function isMeasured(fact: Fact): boolean {
  if (fact.is === "with") return fact.are.some(isMeasured);
  return fact.is === "any" ? fact.among.some(isMeasured) : MEASURED.includes(fact.is);
}

function hasAbility(scene: Scene, model: Model, id: string): boolean {
  if (model.card.abilities.some((ability) => ability.id === id)) return true;
  const { play } = scene;
  const wanted = play.rules.coded.get(id)?.definition;
  return kitOf(play, model).held.some(
    ({ definition, isInForce }) => definition === wanted && (isInForce?.(play, model, "action", model) ?? true),
  );
}

function hasWord({ card }: Model, id: string): boolean {
  const { tags = [] } = card as { readonly tags?: readonly string[] };
  const words = [...tags, ...card.types, ...card.flags, ...(card.reminders ?? []).map(({ name }) => name)];
  return words.some((word) => toId(word) === id);
}

function isCompany(fact: Extract<Fact, { is: "with" }>, model: Model, scene: Scene): boolean {
  const isOfFriends = fact.are.some(({ is, not }) => is === "friend" && !not);
  const others = scene.play.state.models.filter(
    (other) => other !== model && inSight(other) && !(isOfFriends && other === scene.self),
  );
  const found = thoseThatFit(fact.are, others, recast(scene, model)).length;
  return fact.atLeast === undefined && fact.atMost === undefined ? found > 0 : isInBounds(found, fact, scene);
}

function isBeyond({ play, rule }: Scene, from: Model, model: Model, inches: number): boolean {
  if (play.state.board) return gap(from, model) >= inches - EPSILON;
  if (touches(from, model)) return inches <= 0;
  return askTable(play, rule.rule, `Is ${model.name} at least ${formatInches(inches)} from ${from.name}?`);
}

function isTrue(fact: Fact, model: Model, from: Model, scene: Scene): boolean {
  const { play, rule } = scene;
  switch (fact.is) {
    case "friend":
      return !areEnemies(from, model);
    case "enemy":
      return areEnemies(from, model);
    case "same":
      return model === from;
    case "within":
      return isWithin(play, from, model, amountOf(fact.inches, scene), rule.rule);
    case "beyond":
      return isBeyond(scene, from, model, amountOf(fact.inches, scene));
    case "adjacent":
      return model === from || touches(from, model);
    case "in-sight":
      return model === from || canSee(play, from, model);
    case "engaged":
      return fact.of ? areEnemies(from, model) && touches(from, model) : isEngaged(play, model);
    case "type":
    case "flag":
    case "tag":
      return hasWord(model, fact.id);
    case "ability":
      return hasAbility(scene, model, fact.id);
    case "status":
      return hasStatus(play, model, fact.id);
    case "quality":
      return isInBounds(model.quality, fact, scene);
    case "defense":
      return isInBounds(model.card.defense, fact, scene);
    case "wounded":
      return model.quality < model.card.quality;
    case "moved":
    case "charged":
    case "attacked":
    case "faltered":
      return hasDone(play, model, fact.is, scene.attack);
    case "travelled": {
      const inches = amountOf(fact.inches, scene);
      if (play.state.board) return inchesMoved(model) >= inches - EPSILON;
      return askTable(play, rule.rule, `Has ${model.name} moved ${formatInches(inches)} or more?`);
    }
    case "activated":
      return model.activated && !activationOf(play.state, model);
    case "revealed":
      return (scene.attack?.attacker === model ? scene.attack.revealedIn : model.revealedIn) === play.state.round;
    case "in-terrain": {
      const trait = fact.trait as TerrainTag | undefined;
      if (scene.entered && model === scene.about) return !trait || scene.entered.is.includes(trait);
      return trait ? !!standsIn(play, model, trait) : play.state.terrain.some((piece) => isIn(model, piece));
    }
    case "near-terrain":
      return play.state.terrain.some(
        (piece) =>
          piece.is.includes(fact.trait as TerrainTag) &&
          (isIn(model, piece) || isWithin(play, model, piece, amountOf(fact.inches, scene), rule.rule)),
      );
    case "near-objective":
      return play.state.objectives.some(
        (objective) =>
          objective.status === "in-play" &&
          (!fact.kind || objective.kind === fact.kind || (fact.kind === "device" && objective.kind === "dynamo")) &&
          isWithin(play, model, objective, amountOf(fact.inches, scene), rule.rule),
      );
    case "carrying":
      return carriedBy(play, model).some(({ kind }) => !fact.kind || kind === fact.kind);
    case "with":
      return isCompany(fact, model, scene);
    case "any":
      return fact.among.some((one) => fits(one, model, scene));
  }
}

export function fits(fact: Fact, model: Model, scene: Scene): boolean {
  const { of } = fact as { readonly of?: Role };
  const from = of ? modelAs(of, scene) : scene.self;
  if (!from) return false;
  // While actions are listed at a real table, whatever it would be asked is taken to allow them.
  if (scene.play.assuming && !scene.play.state.board && isMeasured(fact)) return true;
  return isTrue(fact, model, from, scene) !== (fact.not === true);
}

/** The first fact that the model does not fit. What must be measured comes last, so that a table is seldom asked. */
export function misfit(facts: readonly Fact[], model: Model, scene: Scene): Fact | undefined {
  for (const fact of facts) if (!isMeasured(fact) && !fits(fact, model, scene)) return fact;
  for (const fact of facts) if (isMeasured(fact) && !fits(fact, model, scene)) return fact;
  return undefined;
}

function thoseThatFit(facts: readonly Fact[], models: readonly Model[], scene: Scene): Model[] {
  let found = models.filter((model) => facts.every((fact) => isMeasured(fact) || fits(fact, model, scene)));
  for (const fact of facts.filter(isMeasured)) {
    const from = fact.is === "within" && !fact.not && modelAs(fact.of ?? "self", scene);
    if (!from) found = found.filter((model) => fits(fact, model, scene));
    else {
      // One question to a real table, in place of one for each model.
      const others = found.filter((model) => model !== from);
      const near = allWithin(scene.play, from, others, amountOf(fact.inches, scene), scene.rule.rule);
      found = found.filter((model) => model === from || near.includes(model));
    }
  }
  return found;
}

export function isMember({ are, withSelf }: Group, model: Model, scene: Scene): boolean {
  return (model !== scene.self || withSelf === true) && !misfit(are, model, scene);
}

export function membersOf({ are, withSelf }: Group, scene: Scene): Model[] {
  const { self, play } = scene;
  const present = play.state.models.filter((model) => (model === self ? withSelf && inPlay(model) : inSight(model)));
  return thoseThatFit(are, present, scene);
}
