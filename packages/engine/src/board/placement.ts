import { COMPASS, distance, type Point, pointAt, step } from "../geometry/points.ts";
import { contains, inRect, mayMeet, type Rect } from "../geometry/shapes.ts";
import { overlaps } from "../geometry/sweep.ts";
import { ask, askWhich, type ChoiceOption, choiceFor, chosenOption } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { BadAnswer, refusal } from "../play/refusal.ts";
import { areEnemies, inPlay, type Model } from "../state/state.ts";
import { refreshContests } from "./contests.ts";
import { reveal, unseenAt } from "./hiding.ts";
import { askContacts, meetEnemies, setContacts, setPosition } from "./movement.ts";
import { heightAt, neighbours } from "./space.ts";
import { overlapAt } from "./walk.ts";

/** Whether Impassable terrain holds a point, or with a radius any part of a base there. */
export function isImpassableAt(play: Play, at: Point, radius = 0): boolean {
  for (const { is, shape } of play.state.terrain) {
    if (shape && (radius > 0 ? overlaps(shape, at, radius) : contains(shape, at)) && is.includes("impassable"))
      return true;
  }
  return false;
}

/** Whether the model could be set down here. */
export function isFree(play: Play, model: Model, at: Point): boolean {
  const { board } = play.state;
  return (
    board !== null &&
    inRect(board, at, model.radius) &&
    !overlapAt(play, model, at) &&
    !isImpassableAt(play, at, model.radius)
  );
}

/** The first free spot on widening rings round a point. */
export function freeSpotNear(play: Play, model: Model, centre: Point, firstRing = 0): Point | null {
  const [, , width = 0, height = 0] = play.state.board ?? [];
  for (let ring = firstRing; ring <= Math.max(width, height); ring += model.radius) {
    for (const direction of COMPASS) {
      const at = step(centre, direction, ring);
      if (isFree(play, model, at)) return at;
    }
  }
  return null;
}

/** Puts a model at a point. A Hidden enemy there is revealed, and the model stands as near as there is room. */
export function standAt(play: Play, model: Model, point: Point): void {
  let at = point;
  for (let met = unseenAt(play, model, at); met; met = unseenAt(play, model, at)) {
    reveal(play, met);
    if (overlapAt(play, model, at)) at = freeSpotNear(play, model, point) ?? model.at ?? at;
  }
  setPosition(play, model, at, heightAt(play, at));
}

const SPACING = 1;

/** The ranks last worked out. Deployment asks for the same ones model after model, and game after game. */
const ranked = new WeakMap<Rect, Map<string, readonly Point[]>>();

function ranksIn(board: Rect | null, zone: Rect, radius: number, spacing: number): readonly Point[] {
  const middle = pointAt((board?.[2] ?? 0) / 2, (board?.[3] ?? 0) / 2);
  const key = `${radius} ${spacing} ${middle[0]} ${middle[1]}`;
  const known = ranked.get(zone) ?? new Map<string, readonly Point[]>();
  let spots = known.get(key);
  if (spots) return spots;
  const pitch = 2 * radius + spacing;
  const offsets = (length: number): number[] => {
    const places = Math.floor((length + spacing) / pitch);
    return Array.from({ length: places }, (_, index) => length / 2 + (index - (places - 1) / 2) * pitch);
  };
  spots = offsets(zone[2])
    .flatMap((x) => offsets(zone[3]).map((y) => pointAt(zone[0] + x, zone[1] + y)))
    .sort((a, b) => distance(a, middle) - distance(b, middle));
  ranked.set(zone, known.set(key, spots));
  return spots;
}

/** Free spots in a zone, in ranks: those nearest the middle of the board first. */
export function* spotsIn(play: Play, model: Model, zone: Rect, spacing = SPACING): Generator<Point> {
  for (const at of ranksIn(play.state.board, zone, model.radius, spacing)) if (isFree(play, model, at)) yield at;
}

function blockedIn({ state }: Play, spots: readonly Point[], zone: Rect, radius: number): number {
  const corner = pointAt(zone[0] + zone[2], zone[1] + zone[3]);
  const walls = state.terrain.filter(
    ({ shape, is }) => shape && mayMeet(shape, pointAt(zone[0], zone[1]), corner, radius) && is.includes("impassable"),
  );
  return walls.length === 0
    ? 0
    : spots.filter((at) => walls.some(({ shape }) => shape && overlaps(shape, at, radius))).length;
}

export function firstSpotIn(play: Play, model: Model, zone: Rect): Point | null {
  const { board, models } = play.state;
  const isOpen = (at: Point): boolean => isFree(play, model, at);
  const loose = ranksIn(board, zone, model.radius, SPACING);
  // Loose ranks leave gaps too small to use, so a force that would overflow them stands close from the first model on.
  let force = 0;
  for (const other of models) if (other.side === model.side && inPlay(other)) force++;
  const hasRoom = force <= loose.length - blockedIn(play, loose, zone, model.radius);
  return (hasRoom && loose.find(isOpen)) || (ranksIn(board, zone, model.radius, 0).find(isOpen) ?? null);
}

/** Has the player set a model down at one of the suggested spots, or at any other that `allows` accepts. */
export function choosePlace(
  play: Play,
  model: Model,
  cite: Citation,
  prompt: string,
  options: readonly ChoiceOption[],
  allows: (at: Point) => boolean,
): Point | undefined {
  const answer = ask(play, choiceFor(model, "place", cite, prompt, options));
  const at = (answer.path ?? chosenOption(options, answer.option).path)?.at(-1);
  if (at && !(isFree(play, model, at) && allows(at))) {
    throw new BadAnswer(refusal("blocked", `${model.name} cannot be placed there.`, cite.rule));
  }
  return at;
}

export function placeOptions(spots: readonly Point[]): ChoiceOption[] {
  return spots.map((at, index) => ({
    id: `spot-${index + 1}`,
    label: `At ${at.map((inches) => Math.round(inches * 10) / 10).join(", ")}`,
    path: [at],
  }));
}

/** Sets a model down in play. At a real table `at` is null, and the players say what it touches. */
export function place(play: Play, model: Model, at: Point | null, cite: Citation): void {
  const before = model.status === "in-play" ? neighbours(play, model) : [];
  model.status = "in-play";
  model.heldBy = null;
  if (at) standAt(play, model, at);
  else {
    setContacts(play, model, askContacts(play, model));
    const prompt = `Which terrain does ${model.name} stand in now?`;
    model.inside = askWhich(play, cite.rule, prompt, play.state.terrain).map(({ id }) => id);
    play.answered = null;
  }
  play.log?.add({ type: "placed" }, cite, model, `${model.name} is placed.`);
  refreshContests(play);
  meetEnemies(
    play,
    model,
    neighbours(play, model).filter((other) => areEnemies(model, other) && !before.includes(other)),
  );
}

/** Sets a model down as near to a point as there is room. False if the board has none. */
export function placeNear(play: Play, model: Model, centre: Point | null, cite: Citation, firstRing = 0): boolean {
  const at = centre && freeSpotNear(play, model, centre, firstRing);
  if (play.state.board && !at) return false;
  place(play, model, at, cite);
  return true;
}
