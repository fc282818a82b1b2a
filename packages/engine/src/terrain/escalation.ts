import type { TraitId } from "@coffin-canyon/definitions/ids";
import { addTrait, removeTrait, replaceTrait, setTags } from "../board/ground.ts";
import { allWithin } from "../board/space.ts";
import { nearestTo } from "../geometry/shapes.ts";
import type { Play } from "../play/play.ts";
import type { Piece, Spot } from "../state/state.ts";

export function turnHaunted(play: Play, piece: Piece): void {
  replaceTrait(play, piece, "tainted", "haunted", { rule: "taint-to-haunt-escalation" });
}

function spreadFire(play: Play, fire: Piece): void {
  const { spreads, burnsTo } = fire.rules;
  const cite = { rule: "burning" };
  for (const other of spreads === undefined ? [] : play.state.terrain) {
    if (other.is.includes("burning") || other.rules.flammable === false) continue;
    const edge = fire.shape && other.shape && nearestTo(fire.shape, other.shape);
    const from: Spot = { id: fire.id, name: fire.name, at: edge, radius: 0, elevation: 0 };
    if (allWithin(play, from, [other], spreads ?? 0, cite.rule).length > 0) addTrait(play, other, "burning", cite);
  }
  if (burnsTo && roundsSince(play, fire, "burning") > 0) setTags(play, fire, burnsTo, cite);
}

function roundsSince(play: Play, piece: Piece, trait: TraitId): number {
  return play.state.round - (piece.gained.find((gained) => gained.trait === trait)?.round ?? 0);
}

/** At the end of a round: traits lapse, fire spreads, and old taint turns Haunted, as far as the scenario says. */
export function escalateTerrain(play: Play): void {
  const { round, terrain, options } = play.state;
  const fires = terrain.filter(({ is }) => is.includes("burning"));
  for (const piece of terrain) {
    for (const { trait, lastRound } of piece.gained) {
      if (lastRound !== undefined && lastRound <= round) removeTrait(play, piece, trait, { rule: "end-of-round" });
    }
    if (roundsSince(play, piece, "tainted") >= (options.taintToHaunt?.rounds ?? Number.POSITIVE_INFINITY))
      turnHaunted(play, piece);
  }
  for (const fire of fires) spreadFire(play, fire);
}
