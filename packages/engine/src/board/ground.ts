import type { TraitId } from "@coffin-canyon/definitions/ids";
import { formatInches } from "../geometry/points.ts";
import { circleShape, type Shape } from "../geometry/shapes.ts";
import { askWhich } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { freshId, inPlay, type Piece, type Spot } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { allWithin } from "./space.ts";

/** How a trait comes to a piece. */
export interface Origin {
  /** The round at whose end it lapses. */
  readonly lastRound?: number;
  readonly thyr?: boolean;
}

export function tagName(tag: TerrainTag): string {
  return tag.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => `${dash && " "}${letter.toUpperCase()}`);
}

export function newPiece(id: string, name: string, is: readonly TerrainTag[], shape: Shape | null): Piece {
  return { id, name, is, shape, height: 0, quality: null, rules: {}, gained: [], patch: false, rituals: 0 };
}

export function setTags(play: Play, piece: Piece, tags: readonly TerrainTag[], cite: Citation): void {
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

/** Notes how a trait came to a piece. False if it is there already: then it only ever has its time lengthened. */
function recordGain(play: Play, piece: Piece, trait: TraitId, origin: Origin): boolean {
  const earlier = piece.gained.find((gained) => gained.trait === trait);
  const lastsUntil = earlier?.lastRound ?? Number.POSITIVE_INFINITY;
  if (piece.is.includes(trait) && lastsUntil >= (origin.lastRound ?? Number.POSITIVE_INFINITY)) return false;
  piece.gained = [
    ...piece.gained.filter((gained) => gained !== earlier),
    { trait, round: play.state.round, ...origin },
  ];
  return true;
}

export function addTrait(play: Play, piece: Piece, trait: TraitId, cite: Citation, origin: Origin = {}): void {
  if (recordGain(play, piece, trait, origin)) setTags(play, piece, [...piece.is, trait], cite);
}

/** Turns one trait into another. What Thyr caused is still Thyr's doing afterwards. */
export function replaceTrait(play: Play, piece: Piece, old: TraitId, trait: TraitId, cite: Citation): void {
  if (!piece.is.includes(old)) return;
  const thyr = piece.gained.some((gained) => gained.trait === old && gained.thyr);
  recordGain(play, piece, trait, thyr ? { thyr } : {});
  setTags(play, piece, [...piece.is.filter((tag) => tag !== old), trait], cite);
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
  const name = `${play.rules.nameOf(trait)} patch ${play.state.created}`;
  play.log?.note(cite, null, `${name} covers the ground within ${formatInches(radius)} of ${centre.name}.`);
  const piece = { ...newPiece(id, name, [], centre.at && circleShape(centre.at, centre.radius + radius)), patch: true };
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
