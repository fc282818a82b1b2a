import type { AttackAction, InteractAction, UseAction } from "../actions/action.ts";
import { gap, isEngaged, isIn, terrainCover } from "../board/space.ts";
import { carriedBy } from "../objectives/objectives.ts";
import type { AttackKind } from "../play/subjects.ts";
import { areEnemies, byId, inSight, type Model, type Piece } from "../state/state.ts";
import { attackWorth } from "./attack-worth.ts";
import { T } from "./tuning.ts";
import { keptShare, priceOn } from "./timing.ts";
import { isRitualSite } from "./goals.ts";
import { bountyOn, cargoWorth, claimWorth, type Mind, worthOf } from "./stakes.ts";

// What each Action other than a Move is worth, in points of Quality.

const SHOT_WHILE_ENGAGED = 0.6;
/** An ability that the bot knows nothing of is used only when there is nothing else to do. */
const UNTRIED = 0.05;

function strikeWorth(mind: Mind, self: Model, target: Model, kind: AttackKind): number {
  const { play } = mind;
  const worthAgainst = (model: Model): number => {
    const cover = kind === "ranged" && terrainCover(play, self, model) === true && !isEngaged(play, model);
    return attackWorth(play, self, model, kind, cover, priceOn(mind, model));
  };
  let worth = worthAgainst(target);
  const blast = self.card.abilities.find(({ id }) => id === "blast");
  const radius = blast && (kind === "ranged" || !self.card.range) ? (play.rules.xOf(blast) ?? 0) : -1;
  for (const other of radius < 0 ? [] : play.state.models) {
    if (other === target || (other === self && kind === "melee") || !inSight(other) || gap(target, other) > radius)
      continue;
    worth += areEnemies(self, other) ? worthAgainst(other) : -worthAgainst(other);
  }
  return kind === "ranged" && isEngaged(play, self) ? worth * SHOT_WHILE_ENGAGED : worth;
}

export function worthOfAttack(mind: Mind, self: Model, action: AttackAction): number {
  const target = byId(mind.play.state.models, action.target);
  return target ? strikeWorth(mind, self, target, action.with ?? "melee") : -1;
}

export function worthOfInteract(mind: Mind, self: Model, { target, deposit }: InteractAction): number {
  const { models, objectives } = mind.play.state;
  const captive = byId(models, target);
  if (captive) return captive.quality + bountyOn(mind, captive);
  const objective = byId(objectives, target);
  if (!objective || objective.heldBy === self.id) return -1;
  const claim = objective.controller === self.side ? 0 : claimWorth(mind, objective) * keptShare(mind, self, objective);
  if (deposit)
    return worthOf(mind, "deposit", target, self.side) && claim + worthOf(mind, "deposit", target, self.side);
  if (objective.kind !== "crystal" && objective.kind !== "cargo") return claim;
  return byId(objectives, objective.heldBy) ? 0 : Math.max(claim, cargoWorth(mind, self, objective));
}

export function worthOfExtract(mind: Mind, self: Model): number {
  return T.HASTE * carriedBy(mind.play, self).reduce((sum, { id }) => sum + worthOf(mind, "extracted", id, self.side), 0);
}

/** How many more enemies than friends stand in a piece of terrain. */
function enemyMajority({ play }: Mind, self: Model, piece: Piece | undefined): number {
  let majority = 0;
  for (const model of play.state.models) {
    if (piece && inSight(model) && isIn(model, piece)) majority += areEnemies(self, model) ? 1 : -1;
  }
  return majority;
}

function ritualWorth(mind: Mind, self: Model): number {
  const site = mind.play.state.terrain.find((piece) => isRitualSite(piece) && isIn(self, piece));
  return site ? worthOf(mind, "ritual", site.id, self.side) + (self.card.ritual ? 0.3 : 0) : 0;
}

/** `bestShot` is the worth of the best ranged attack that the model has. */
export function worthOfUse(mind: Mind, self: Model, { ability, target = "" }: UseAction, bestShot: number): number {
  const { play } = mind;
  const model = byId(play.state.models, target);
  const piece = byId(play.state.terrain, target);
  const isFarFrom = (other: Model): boolean => gap(self, other) > play.rules.numbers.defaultX.radius;
  switch (ability) {
    case "aim":
      // One better shot beats two only for a weak shooter.
      return self.quality === 1 ? 1.1 * bestShot : 0;
    case "grapple":
      return model ? strikeWorth(mind, self, model, "melee") * 1.1 : 0;
    case "suppress":
      return model ? strikeWorth(mind, self, model, "ranged") * 1.1 : 0;
    case "intimidate":
      return model ? 1.5 / model.quality : 0;
    case "rally":
      return model?.morale === "shaken" ? 0.9 : 0;
    case "ignite":
      return 1.5 * enemyMajority(mind, self, piece);
    case "collapse":
      return enemyMajority(mind, self, piece);
    case "create-hazard":
    case "smoke-screen":
      return 0.4 * (model ? Number(isFarFrom(model)) : enemyMajority(mind, self, piece));
    case "purify":
      return piece && isRitualSite(piece) ? worthOf(mind, "ritual", piece.id, self.side, true) : 0;
    case "ritual":
      return ritualWorth(mind, self);
    case "thyrburn":
      return worthOf(mind, "thyrburn", target, self.side) + 0.2;
    case "mobile-cell-block":
      return 1;
    case "disengage":
    case "mobile-dynamo":
    case "purge-thyr":
      return 0;
    default:
      return UNTRIED;
  }
}
