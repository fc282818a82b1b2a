import { addTrait, setTags } from "../board/ground.ts";
import { heightAt, isIn } from "../board/space.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { inPlay, type Piece } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { fall, takeTerrainDamage } from "./harm.ts";

function levelled({ is }: Piece): TerrainTag[] {
  return is.filter((tag) => tag !== "solid" && tag !== "impassable");
}

/** Levels a piece. Everything on it drops, and each model then takes `damage` and its fall. */
function bringDown(play: Play, piece: Piece, becomes: readonly TerrainTag[], damage: number, cite: Citation): void {
  const caught = play.state.models.filter((model) => inPlay(model) && isIn(model, piece));
  piece.height = 0;
  piece.quality = null;
  setTags(play, piece, piece.rules.ruins ?? becomes, cite);
  const drops = caught.map((model) => model.elevation - (model.at ? heightAt(play, model.at) : 0));
  for (const spot of [...play.state.models, ...play.state.objectives])
    if (spot.at) spot.elevation = heightAt(play, spot.at);
  caught.forEach((model, index) => {
    takeTerrainDamage(play, model, damage, cite);
    fall(play, model, drops[index] ?? 0);
  });
}

export function collapse(play: Play, piece: Piece): void {
  const { least, most } = play.rules.numbers.unstable;
  const listed = piece.rules.collapseDamage;
  const damage = listed === undefined ? play.rules.numbers.collapse.damage : Math.max(least, Math.min(most, listed));
  const cite = { rule: "unstable", ruling: "collapse" };
  play.log?.note(cite, null, `${piece.name} collapses.`);
  bringDown(play, piece, [...levelled(piece).filter((tag) => tag !== "unstable"), "difficult"], damage, cite);
}

const BUILDINGS: Citation = { rule: "titans-against-buildings", ruling: "buildings" };

export function demolish(play: Play, piece: Piece): void {
  play.log?.note(BUILDINGS, null, `${piece.name} is destroyed.`);
  bringDown(play, piece, [...levelled(piece), "unstable"], 0, BUILDINGS);
}

export function escalate(play: Play, piece: Piece): void {
  if (piece.is.includes("unstable")) collapse(play, piece);
  else addTrait(play, piece, "unstable", BUILDINGS);
}
