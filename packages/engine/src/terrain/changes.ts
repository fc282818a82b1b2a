import type { TraitId } from "@coffin-canyon/definitions/ids";
import { allWithin, heightAt, isIn } from "../board/space.ts";
import { centreOf, circleShape, nearestIn, type Shape } from "../geometry/shapes.ts";
import { askWhich } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { freshId, inPlay, type Piece, type Spot } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { fall, takeTerrainDamage } from "./traits.ts";

/** How a trait comes to a piece. */
export interface Origin {
  /** The round at whose end it lapses. */
  readonly lastRound?: number;
  readonly thyr?: boolean;
}

export function tagName(tag: TerrainTag): string {
  return `${tag.charAt(0).toUpperCase()}${tag.slice(1)}`;
}

export function newPiece(id: string, name: string, is: readonly TerrainTag[], shape: Shape | null): Piece {
  return { id, name, is, shape, height: 0, quality: null, rules: {}, gained: [], patch: false, rituals: 0 };
}

function setTags(play: Play, piece: Piece, tags: readonly TerrainTag[], cite: Citation): void {
  const is = [...new Set(tags)];
  piece.is = is;
  piece.gained = piece.gained.filter(({ trait }) => is.includes(trait));
  play.log?.add(
    { type: "terrain", terrain: piece.id, is },
    cite,
    null,
    `${piece.name} is now ${is.map(tagName).join(", ") || "Open"}.`,
  );
  if (piece.patch && is.length === 0) play.state.terrain = play.state.terrain.filter((other) => other !== piece);
}

export function addTrait(play: Play, piece: Piece, trait: TraitId, cite: Citation, origin: Origin = {}): void {
  const earlier = piece.gained.find((gained) => gained.trait === trait);
  const lastsUntil = earlier?.lastRound ?? Number.POSITIVE_INFINITY;
  // A trait that is there already only ever has its time lengthened.
  if (piece.is.includes(trait) && lastsUntil >= (origin.lastRound ?? Number.POSITIVE_INFINITY)) return;
  piece.gained = [
    ...piece.gained.filter((gained) => gained !== earlier),
    { trait, round: play.state.round, ...origin },
  ];
  setTags(play, piece, [...piece.is, trait], cite);
}

export function removeTrait(play: Play, piece: Piece, trait: TraitId, cite: Citation): void {
  if (piece.is.includes(trait))
    setTags(
      play,
      piece,
      piece.is.filter((tag) => tag !== trait),
      cite,
    );
}

/** Adds a piece in play. A real table is asked who stands in it. */
export function addPiece(play: Play, piece: Piece, cite: Citation): void {
  play.state.terrain = [...play.state.terrain, piece];
  if (play.state.board) return;
  for (const model of askWhich(
    play,
    cite.rule,
    `Which models stand in ${piece.name}?`,
    play.state.models.filter(inPlay),
  )) {
    model.inside = [...model.inside, piece.id];
  }
}

/** Lays a round patch of one trait on open ground. */
export function addPatch(
  play: Play,
  centre: Spot,
  radius: number,
  trait: TraitId,
  cite: Citation,
  origin?: Origin,
): void {
  const id = freshId(play.state, `${trait}-ground`);
  const piece = { ...newPiece(id, id, [], centre.at && circleShape(centre.at, centre.radius + radius)), patch: true };
  addPiece(play, piece, cite);
  addTrait(play, piece, trait, cite, origin);
}

/** Gives a trait to the terrain within reach, or to the open ground there where there is none. */
export function markGround(
  play: Play,
  centre: Spot,
  radius: number,
  trait: TraitId,
  cite: Citation,
  origin?: Origin,
): void {
  const pieces = allWithin(play, centre, play.state.terrain, radius, cite.rule);
  if (pieces.length === 0) addPatch(play, centre, radius, trait, { ...cite, ruling: "marked-ground" }, origin);
  for (const piece of pieces) addTrait(play, piece, trait, cite, origin);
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
  bringDown(play, piece, [...piece.is.filter((tag) => tag !== "unstable"), "difficult"], damage, cite);
}

const BUILDINGS: Citation = { rule: "titans-against-buildings", ruling: "buildings" };

export function demolish(play: Play, piece: Piece): void {
  play.log?.note(BUILDINGS, null, `${piece.name} is destroyed.`);
  bringDown(
    play,
    piece,
    [...piece.is.filter((tag) => tag !== "solid" && tag !== "impassable"), "unstable"],
    0,
    BUILDINGS,
  );
}

export function escalate(play: Play, piece: Piece): void {
  if (piece.is.includes("unstable")) collapse(play, piece);
  else addTrait(play, piece, "unstable", BUILDINGS);
}

export function turnHaunted(play: Play, piece: Piece): void {
  if (!piece.is.includes("tainted")) return;
  const cite = { rule: "taint-to-haunt-escalation" };
  addTrait(play, piece, "haunted", cite);
  removeTrait(play, piece, "tainted", cite);
}

function spreadFire(play: Play, fire: Piece): void {
  const { spreads, burnsTo } = fire.rules;
  const cite = { rule: "burning" };
  for (const other of spreads === undefined ? [] : play.state.terrain) {
    if (other.is.includes("burning") || other.rules.flammable === false) continue;
    const edge = fire.shape && other.shape && nearestIn(fire.shape, nearestIn(other.shape, centreOf(fire.shape)));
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
