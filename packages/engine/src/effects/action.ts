import type { Pick as Choosing, Deed, Group, TriggeredClause } from "@coffin-canyon/rulebook/core";
import { isWithin, pointSpot } from "../board/space.ts";
import { barToAttack } from "../combat/reach.ts";
import { formatInches } from "../geometry/points.ts";
import { inRect } from "../geometry/shapes.ts";
import { askTable } from "../play/choices.ts";
import type { AbilityAction, Aim, HeldRule } from "../play/hooks.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { areEnemies, byId, inPlay, inSight, type Piece, type Spot } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { firstUnmet } from "./conditions.ts";
import { perform } from "./deeds.ts";
import { fits, misfit } from "./facts.ts";
import { type Gate, spendLimits, spentLimit } from "./gate.ts";
import { canAffect, type GroundDeed } from "./ground.ts";
import { factInWords, whyUnmet } from "./reasons.ts";
import { amountOf, recast, type Scene, sceneOf } from "./scene.ts";
import { barToPaying } from "./supplies.ts";

export type Terrain = Extract<Choosing, { terrain: unknown }>["terrain"];

const ANY_ENEMY: Group = { are: [{ is: "enemy" }] };

function isRefused(value: object): value is Refusal {
  return "code" in value;
}

function isGroundDeed(deed: Deed): deed is GroundDeed {
  return deed.do === "add-trait" || deed.do === "remove-trait" || deed.do === "collapse";
}

function atModel({ are, withSelf }: Group, effects: readonly Deed[], { target }: Aim, start: Scene): Scene | Refusal {
  const { play, rule, self } = start;
  const model = byId(play.state.models, target);
  if (!model || !(model === self ? withSelf && inPlay(model) : inSight(model)))
    return refusal("bad-target", `${rule.name} needs ${withSelf ? "a" : "another"} model as its target.`, rule.rule);
  const scene = recast(start, model, model);
  // A real table may not have told of a contact yet.
  const isAsked = !play.state.board && !areEnemies(self, model) && model !== self;
  const unmet = misfit(isAsked ? are.filter(({ is, not }) => is !== "adjacent" || not) : are, model, scene);
  const isApart = !unmet && isAsked && are.find((fact) => fact.is === "adjacent" && !fits(fact, model, scene));
  const fact = unmet ?? (isApart && !askTable(play, rule.rule, `Is ${self.name} touching ${model.name}?`) && isApart);
  if (fact) {
    const isReach = /within|adjacent|engaged/.test(fact.is) && !fact.not;
    const code = fact.is === "in-sight" ? "no-line-of-sight" : isReach ? "out-of-range" : "bad-target";
    return refusal(code, `${rule.name} needs ${model.name} to be ${factInWords(fact, scene)}.`, rule.rule);
  }
  const [first] = effects;
  return (first?.do === "attack" && barToAttack(play, self, model, first.kind)) || scene;
}

/** What a terrain ability may be aimed at besides terrain: with an area a point or a model, and for fire an Objective. */
function spotFor({ area }: Terrain, effects: readonly Deed[], { target, at }: Aim, { play, self }: Scene): Spot | null {
  const { board, models, objectives } = play.state;
  const object = byId(objectives, target);
  const burns = effects.some((deed) => deed.do === "add-trait" && deed.trait === "burning");
  if (object) return object.status === "in-play" && (burns || area) ? object : null;
  const model = byId(models.filter(inSight), target);
  const point = { ...pointSpot(board && (model?.at ?? at ?? null)), elevation: self.elevation };
  if (!area || (target !== undefined && !model) || (board && !(point.at && inRect(board, point.at)))) return null;
  return point;
}

export function suits({ trait }: Terrain, effects: readonly Deed[], piece: Piece, { play }: Scene): boolean {
  const deeds = effects.filter(isGroundDeed);
  if (trait && !piece.is.includes(trait as TerrainTag)) return false;
  return deeds.length === 0 || deeds.some((deed) => canAffect(deed, piece, play));
}

function atTerrain(terrain: Terrain, effects: readonly Deed[], aim: Aim, scene: Scene): Scene | Refusal {
  const { play, rule, self } = scene;
  const piece = byId(play.state.terrain, aim.target);
  const ground = piece ? suits(terrain, effects, piece, scene) && piece : spotFor(terrain, effects, aim, scene);
  if (!ground) {
    const wants = terrain.area ? "a terrain piece, a model or a point on the board" : "terrain that it can affect";
    return refusal("bad-target", `${rule.name} needs ${wants} as its target.`, rule.rule);
  }
  const inches = terrain.within === undefined ? undefined : amountOf(terrain.within, scene);
  const measured = byId(play.state.models, aim.target) ?? ground;
  if (inches === undefined || isWithin(play, self, measured, inches, rule.rule)) return { ...scene, ground };
  return refusal("out-of-range", `${measured.name} is not within ${formatInches(inches)}.`, rule.rule);
}

function alreadyUsed({ name, rule }: HeldRule): Refusal {
  return refusal("already-used", `${name} has been used.`, rule);
}

/** A clause that a player uses in the model's activation. */
export function actionOf(clause: TriggeredClause, gate: Gate): AbilityAction {
  const { effects, free = false } = clause;
  const [first] = effects;
  const choosing =
    clause.choose ?? (first?.do === "attack" && typeof first.who !== "object" ? { model: ANY_ENEMY } : undefined);
  let aimsOf: ((scene: Scene) => Aim[]) | undefined;
  return {
    costs: free ? "nothing" : "action",
    keepsOwnLimit: true,
    suggest(self, rule, play) {
      const scene = sceneOf("action", self, rule, play, self, self);
      const spent = spentLimit(gate, scene);
      aimsOf ??= play.rules.game?.aimsFor(choosing, effects, free);
      return !aimsOf || (spent && !spent.each) ? [] : aimsOf(scene);
    },
    plan(aim, rule, play, self) {
      const start = sceneOf("action", self, rule, play, self, self);
      const early = spentLimit(gate, start);
      if (early && !early.each) return alreadyUsed(rule);
      const scene = !choosing
        ? start
        : "model" in choosing
          ? atModel(choosing.model, effects, aim, start)
          : atTerrain(choosing.terrain, effects, aim, start);
      if (isRefused(scene)) return scene;
      if (spentLimit(gate, scene)) return alreadyUsed(rule);
      const unmet = firstUnmet(gate.conditions, scene);
      if (unmet) return refusal("requirement-unmet", `${whyUnmet(unmet, scene)}.`, rule.rule);
      const unpaid = barToPaying(effects, scene);
      if (unpaid) return unpaid;
      return () => {
        spendLimits(gate, scene);
        if (!firstUnmet(gate.chances, scene)) perform(effects, scene);
      };
    },
  };
}
