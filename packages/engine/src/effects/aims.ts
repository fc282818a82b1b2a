import type { Amount, Pick as Choosing, Deed, Group } from "@coffin-canyon/rulebook/core";
import { gap, liesBeyond, standsIn } from "../board/space.ts";
import { TOUCH } from "../geometry/points.ts";
import type { Aim } from "../play/hooks.ts";
import { areEnemies, inSight, type Model } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { suits, type Terrain } from "./action.ts";
import { isMeasured, misfit } from "./facts.ts";
import { amountOf, recast, type Scene } from "./scene.ts";

/** Whether the one effect would plainly do nothing, so that the use is legal and not worth listing. */
function isPointless(deeds: readonly Deed[], model: Model, { play, self }: Scene): boolean {
  const deed = deeds[0];
  if (deed?.do === "grant" && model === self && deed.lasts.until === "activation" && deed.lasts.next)
    return play.state.activation.actionsLeft < 2 || (deed.lasts.next === "ranged" && !self.card.range);
  if (model.morale === "steady" || deeds.length > 1) return false;
  const [result] = (deed?.do === "test" && !deed.passed && deed.failed) || [];
  return result?.do === "status" && result.id === "shaken";
}

/** Lists the models that a clause might be aimed at. What is plainly too far is left out here, where that costs little. */
function modelAims({ are }: Group, effects: readonly Deed[]): (scene: Scene) => Aim[] {
  const side = are.find((fact) => fact.is === "friend" || fact.is === "enemy");
  const wantsEnemy = side && (side.is === "enemy") !== (side.not === true);
  const known = are.filter((fact) => fact !== side && fact.is !== "adjacent" && !isMeasured(fact));
  const [reach] = are.flatMap((fact) => (fact.is === "within" && !fact.not && !fact.of ? [fact.inches] : []));
  return (scene) => {
    const { play, self } = scene;
    const { models } = play.state;
    const inches = fixedInches(reach, scene);
    const aims: Aim[] = [];
    for (const model of models) {
      if (wantsEnemy === !areEnemies(self, model)) continue;
      if (liesBeyond(self, model, inches) || !(inSight(model) || model === self)) continue;
      if (known.length > 0 && misfit(known, model, recast(scene, model))) continue;
      if (!isPointless(effects, model, scene)) aims.push({ target: model.id });
    }
    return aims;
  };
}

function fixedInches(reach: Amount | undefined, scene: Scene): number {
  const isFixed = typeof reach === "number" || reach?.of === "x";
  return isFixed ? amountOf(reach, scene) + TOUCH : Number.POSITIVE_INFINITY;
}

function terrainAims(wanted: Terrain, effects: readonly Deed[]): (scene: Scene) => Aim[] {
  const [laid] = effects.flatMap((deed) => (deed.do === "add-trait" ? [deed.trait as TerrainTag] : []));
  return (scene) => {
    const { play, self } = scene;
    const { models, terrain, board } = play.state;
    const inches = board ? fixedInches(wanted.within, scene) : Number.POSITIVE_INFINITY;
    const aims: Aim[] = [];
    for (const piece of terrain) {
      if (gap(self, piece) > inches || (laid && piece.is.includes(laid))) continue;
      if (suits(wanted, effects, piece, scene)) aims.push({ target: piece.id });
    }
    if (!wanted.area) return aims;
    if (!board) return [...aims, {}];
    for (const model of models) {
      if (inSight(model) && areEnemies(self, model) && !(laid && standsIn(play, model, laid)))
        aims.push({ target: model.id });
    }
    return aims;
  };
}

/** Lists the uses of a clause that are worth checking. */
export function aimsFor(
  choosing: Choosing | undefined,
  effects: readonly Deed[],
  isFree: boolean,
): (scene: Scene) => Aim[] {
  if (!choosing) return (scene) => (!isFree && isPointless(effects, scene.self, scene) ? [] : [{}]);
  return "model" in choosing ? modelAims(choosing.model, effects) : terrainAims(choosing.terrain, effects);
}
