import { declareAttack, makeAttack } from "../combat/attack.ts";
import { barToReaching } from "../combat/reach.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { bindings, notify } from "../dispatch/kit.ts";
import { nearestIn } from "../geometry/shapes.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { AttackKind } from "../play/subjects.ts";
import { inPlay, type Model, newModel, type Piece, WALL } from "../state/state.ts";
import { demolish } from "./collapse.ts";

/** A model that stands for the building's nearest wall, so that the usual attack code can roll against it. */
export function wallOf(attacker: Model, piece: Piece): Model {
  const card = {
    name: piece.name,
    quality: piece.quality ?? 0,
    defense: piece.rules.defense ?? 0,
    move: 0,
    range: null,
    types: [],
    abilities: [],
    flags: [],
  };
  return {
    ...newModel(piece.id, WALL, card, 0),
    at: attacker.at && piece.shape && nearestIn(piece.shape, attacker.at),
    elevation: attacker.elevation,
    effects: [{ rule: "titans-against-buildings", kind: "exposed", amount: 0 }],
  };
}

export function barToStrikingTerrain(play: Play, attacker: Model, piece: Piece, kind: AttackKind): Refusal | null {
  if (!piece.quality && bindings(play, attacker, HOOK.struckTerrain).length === 0) {
    return refusal("bad-target", `${piece.name} has no Quality to lose.`, "titans-against-buildings");
  }
  return barToReaching(play, attacker, wallOf(attacker, piece), kind);
}

export function strikeTerrain(play: Play, attacker: Model, piece: Piece, kind: AttackKind): void {
  const wall = wallOf(attacker, piece);
  const onDealt = (): void => {
    if (piece.quality && wall.quality < piece.quality) {
      piece.quality = wall.quality;
      play.log?.note({ rule: "titans-against-buildings" }, null, `${piece.name} is down to Quality ${piece.quality}.`);
      if (piece.quality === 0) demolish(play, piece);
    }
    if (inPlay(attacker)) notify(play, attacker, HOOK.struckTerrain, piece);
  };
  if (piece.quality) makeAttack(play, attacker, wall, kind, { onDealt });
  else {
    declareAttack(play, attacker, wall, kind, false);
    onDealt();
  }
}
