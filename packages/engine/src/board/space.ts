import { distance, EPSILON, formatInches, isFarther, type Point, TOUCH, towards } from "../geometry/points.ts";
import { contains, distanceTo, mayMeet, type Shape } from "../geometry/shapes.ts";
import { askTable, askWhich } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import { adaptationsOf } from "../state/adaptation.ts";
import { areEnemies, inPlay, inSight, type Model, type Piece, type Spot } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { modelsNear, piecesNear } from "./nearby.ts";
import { liesAcross, sightOf } from "./sight.ts";

// Rule code learns about space only here. On a board the answer is measured; at a real table it is asked for.

function isPiece(thing: Spot | Piece): thing is Piece {
  return (thing as Piece).shape !== undefined;
}

/** The distance from base to base. Infinite for something that has no place. */
export function gap(from: Spot, to: Spot | Piece): number {
  if (!from.at) return Number.POSITIVE_INFINITY;
  if (isPiece(to)) {
    return to.shape ? distanceTo(to.shape, from.at) - from.radius : Number.POSITIVE_INFINITY;
  }
  if (!to.at) return Number.POSITIVE_INFINITY;
  return gapBetween(distance(from.at, to.at) - from.radius - to.radius, from.elevation - to.elevation);
}

function gapBetween(across: number, up: number): number {
  if (up === 0) return across;
  return across > 0 ? Math.sqrt(across * across + up * up) : Math.abs(up);
}

/** A quick test that rules out most of what is farther than this from base to base. */
export function liesBeyond(from: Spot, to: Spot, inches: number): boolean {
  return !!from.at && !!to.at && isFarther(to.at, from.at[0], from.at[1], from.radius + to.radius + inches);
}

export function pointSpot(at: Point | null): Spot {
  return { id: "", name: "the chosen point", at, radius: 0, elevation: 0 };
}

export function isWithin(play: Play, from: Spot, to: Spot | Piece, inches: number, rule: string): boolean {
  if (play.state.board) return gap(from, to) <= inches + EPSILON;
  if (from === to || ("contacts" in to && (to as Model).contacts.includes(from.id))) return true;
  return askTable(play, rule, `Is ${to.name} within ${formatInches(inches)} of ${from.name}?`);
}

export function allWithin<Item extends Spot | Piece>(
  play: Play,
  from: Spot,
  items: readonly Item[],
  inches: number,
  rule: string,
): Item[] {
  if (play.state.board) return items.filter((item) => gap(from, item) <= inches + EPSILON);
  return askWhich(play, rule, `Which of these are within ${formatInches(inches)} of ${from.name}?`, items);
}

export function enemiesOf(play: Play, model: Model): Model[] {
  const found: Model[] = [];
  for (const other of play.state.models) if (inSight(other) && areEnemies(model, other)) found.push(other);
  return found;
}

export function touches(model: Model, other: Model): boolean {
  if (!model.at || !other.at) return model.contacts.includes(other.id);
  return !liesBeyond(model, other, 2 * TOUCH) && model !== other && gap(model, other) <= TOUCH;
}

/** Whether the model would touch the other if it stood at a point. */
export function touchesFrom(model: Model, at: Point, elevation: number, other: Model): boolean {
  return (
    other.at !== null &&
    gapBetween(distance(at, other.at) - model.radius - other.radius, elevation - other.elevation) <= TOUCH
  );
}

/** Whether a model is in base contact with something. A real table is asked, unless it has already said so. */
export function isAdjacent(play: Play, model: Model, other: Spot | Piece, rule: string): boolean {
  if (play.state.board) return gap(model, other) <= TOUCH;
  return model.contacts.includes(other.id) || askTable(play, rule, `Is ${model.name} touching ${other.name}?`);
}

/** The models that the model may be touching. */
function closeTo(play: Play, model: Model): readonly Model[] {
  const { at } = model;
  return at && play.state.board ? modelsNear(play, at, at, model.radius + TOUCH, model) : play.state.models;
}

export function neighbours(play: Play, model: Model): Model[] {
  return closeTo(play, model).filter((other) => touches(model, other) && inPlay(other));
}

/** The enemies in play that the model touches. */
export function engagedWith(play: Play, model: Model): readonly Model[] {
  const close = closeTo(play, model);
  if (close.length === 0) return close;
  const found: Model[] = [];
  for (const other of close) if (areEnemies(model, other) && touches(model, other) && inPlay(other)) found.push(other);
  return found;
}

export function isEngaged(play: Play, model: Model): boolean {
  return engagedWith(play, model).length > 0;
}

export function isIn(model: Model, piece: Piece): boolean {
  return model.at && piece.shape ? contains(piece.shape, model.at) : model.inside.includes(piece.id);
}

/** The pieces that the model may be standing in. */
function piecesUnder(play: Play, { at, inside }: Model): readonly Piece[] {
  return at && play.state.board && inside.length === 0 ? piecesNear(play, at, at, 0) : play.state.terrain;
}

/** The first piece of this kind that holds the centre of the model's base. */
export function standsIn(play: Play, model: Model, tag: TerrainTag): Piece | undefined {
  for (const piece of piecesUnder(play, model)) if (piece.is.includes(tag) && isIn(model, piece)) return piece;
  return undefined;
}

/** Every piece of this kind that holds the centre of the model's base. */
export function allUnder(play: Play, model: Model, tag: TerrainTag): Piece[] {
  return play.state.terrain.filter((piece) => piece.is.includes(tag) && isIn(model, piece));
}

export function heightAt(play: Play, at: Point): number {
  let height = 0;
  for (const piece of play.state.terrain) {
    if (piece.height > height && piece.shape && contains(piece.shape, at)) height = piece.height;
  }
  return height;
}

export function canSee(play: Play, from: Model, to: Model): boolean {
  if (touches(from, to)) return true;
  if (!play.state.board) return askTable(play, "line-of-sight", `Can ${from.name} see ${to.name}?`);
  return sightOf(play, from, to) !== "blocked";
}

/** Whether terrain gives the target Cover from this attacker, or the reason that nearby Cover does not count. */
export function terrainCover(play: Play, attacker: Model, target: Model): boolean | string {
  if (!play.state.board) return askTable(play, "cover", `Does ${target.name} have Cover from ${attacker.name}?`);
  let reason: string | false = false;
  const between: Shape[] = [];
  const { terrain } = play.state;
  for (const piece of attacker.at && target.at ? piecesNear(play, attacker.at, target.at, EPSILON) : terrain) {
    const { shape, is } = piece;
    if (!shape || !attacker.at || !target.at || !mayMeet(shape, attacker.at, target.at, EPSILON)) continue;
    if (!is.includes("cover")) continue;
    const isInside = isIn(target, piece);
    if (isIn(attacker, piece)) reason ||= isInside && "the attack comes from the same terrain piece";
    else if (is.includes("burning") && !(isInside && adaptationsOf(target.card).includes("burning"))) {
      if (isInside || liesAcross([shape], attacker, target)) reason = "Burning terrain gives no Cover";
    } else if (isInside) return true;
    else between.push(shape);
  }
  return liesAcross(between, attacker, target) || sightOf(play, attacker, target, isUnlit) !== "clear" || reason;
}

function isUnlit({ is }: Piece): boolean {
  return !is.includes("burning");
}

/** The item nearest to the model, the earliest where several tie. */
export function nearest<Item extends Spot | Piece>(from: Spot, items: readonly Item[]): Item | undefined {
  let best: Item | undefined;
  let bestGap = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const itemGap = gap(from, item);
    if (!best || itemGap < bestGap - EPSILON) {
      best = item;
      bestGap = itemGap;
    }
  }
  return best;
}

/** The point at which the model's base would just touch the other's. */
export function contactPoint(model: Model, other: Spot): Point | null {
  if (!model.at || !other.at) return null;
  return towards(model.at, other.at, Math.max(0, distance(model.at, other.at) - model.radius - other.radius));
}
