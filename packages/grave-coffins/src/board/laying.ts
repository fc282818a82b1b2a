import { InputError } from "@coffin-canyon/rulebook/core";
import type { Explained, LogEntry } from "../log.ts";
import { rulesOf, type WithRules } from "../rules/rules.ts";
import { type Board, type Coffin, findCoffin, openSpaces } from "./board.ts";
import { openExits } from "./movement.ts";
import { type Direction, directionNamed, pointOf, type Space, spaceAt, straightDirections, toward } from "./space.ts";

/** A legal way to lay a Coffin down. */
export interface LayChoice {
  /** The Coffin's id. */
  readonly coffin: number;
  /** The way that it falls. */
  readonly direction: Direction;
  /** The spaces that it would cover. */
  readonly spaces: readonly Space[];
  /** The exits that it would cut off, each by its first space. Empty unless there is no better choice. */
  readonly closes: readonly Space[];
}

/** A board after a change, and the reasons. */
export interface BoardChange extends Explained {
  /** The new board. The old one is left as it was. */
  readonly board: Board;
}

const rule = "placing-coffins";

function isUpright(coffin: Coffin): boolean {
  return coffin.spaces.length === 1;
}

function laid(board: Board, { coffin: id, spaces }: Pick<LayChoice, "coffin" | "spaces">): Board {
  return { ...board, coffins: board.coffins.map((coffin) => (coffin.id === id ? { id, spaces } : coffin)) };
}

function crossesBarrier({ barriers }: Board, spaces: readonly Space[]): boolean {
  return barriers.some((pair) => pair.every((space) => spaces.includes(space)));
}

function waysToFall(board: Board, coffin: Coffin, options: WithRules): Omit<LayChoice, "closes">[] {
  const mayCross = rulesOf(options).rulings["printed-barriers"] === "across";
  return waysOntoFloor(board, coffin, options).filter(({ spaces }) => mayCross || !crossesBarrier(board, spaces));
}

function waysOntoFloor(board: Board, coffin: Coffin, options: WithRules): Omit<LayChoice, "closes">[] {
  const [foot] = coffin.spaces;
  if (!foot || !isUpright(coffin)) return [];
  const open = new Set(openSpaces(board));
  const { length } = rulesOf(options).placing;
  return straightDirections.flatMap((direction) => {
    const spaces = Array.from({ length }, (_, steps) => spaceAt(toward(pointOf(foot), direction, steps)));
    return spaces.slice(1).every((space) => open.has(space)) ? [{ coffin: coffin.id, direction, spaces }] : [];
  });
}

function choicesFor(board: Board, coffin: Coffin, options: WithRules): LayChoice[] {
  const falls = waysToFall(board, coffin, options);
  const before = falls.length > 0 ? openExits(board) : [];
  const ways = falls.map((way) => {
    const after = new Set(before.length > 0 ? openExits(laid(board, way)) : []);
    return { ...way, closes: before.filter((exit) => !after.has(exit)) };
  });
  const isBetter = (other: LayChoice, way: LayChoice): boolean =>
    other.closes.length < way.closes.length && other.closes.every((exit) => way.closes.includes(exit));
  return ways.filter((way) => !ways.some((other) => isBetter(other, way)));
}

/** Every legal way to lay one of the upright Coffins next. Empty when none is left that can fall. */
export function layChoices(board: Board, options: WithRules = {}): LayChoice[] {
  return board.coffins.flatMap((coffin) => choicesFor(board, coffin, options));
}

export function canLayAny(board: Board, options: WithRules): boolean {
  return board.coffins.some((coffin) => waysToFall(board, coffin, options).length > 0);
}

/** Tells of the Coffins left standing, once none can fall. */
export function leftUpright(board: Board, options: WithRules): LogEntry[] {
  if (canLayAny(board, options)) return [];
  return board.coffins
    .filter(isUpright)
    .flatMap((coffin) => [
      ...(waysOntoFloor(board, coffin, options).length > 0
        ? [{ text: `Coffin ${coffin.id} may not fall across a printed Barrier.`, rule, ruling: "printed-barriers" }]
        : []),
      { text: `Coffin ${coffin.id} has nowhere to fall and stays upright.`, rule, ruling: "stays-upright" },
    ]);
}

function describe(board: Board, { coffin, direction, spaces, closes }: LayChoice): LogEntry {
  const text = `Coffin ${coffin} falls ${direction}, over ${spaces.join(" and ")}.`;
  if (closes.length === 0) return { text, rule, ...(crossesBarrier(board, spaces) && { ruling: "printed-barriers" }) };
  const closing = `It closes the way to ${closes.join(" and ")}, having no better choice.`;
  return { text: `${text} ${closing}`, rule, ruling: "only-pathway" };
}

/**
 * Lays one upright Coffin down.
 *
 * @throws InputError that says why, and lists the legal directions, unless this is one of {@link layChoices}.
 */
export function layCoffin(
  board: Board,
  choice: Pick<LayChoice, "coffin" | "direction">,
  options: WithRules = {},
): BoardChange {
  const coffin = findCoffin(board, choice.coffin);
  if (!isUpright(coffin)) throw new InputError("illegal-lay", `Coffin ${coffin.id} is already lying down.`);
  const direction = directionNamed(choice.direction);
  const legal = choicesFor(board, coffin, options);
  const way = legal.find((each) => each.direction === direction);
  if (way) {
    const next = laid(board, way);
    return { board: next, events: [describe(board, way), ...leftUpright(next, options)] };
  }
  let why = "there is no open floor there";
  if (!direction || !straightDirections.includes(direction)) why = "a Coffin falls along a row or a column";
  if (waysOntoFloor(board, coffin, options).some((each) => each.direction === direction)) {
    why = "by our ruling, it may not lie across a printed Barrier";
  }
  if (waysToFall(board, coffin, options).some((each) => each.direction === direction)) {
    why = "that would close the only way to an exit";
  }
  const instead =
    legal.length > 0 ? `Choose ${legal.map((each) => each.direction).join(" or ")}.` : "It stays upright.";
  throw new InputError("illegal-lay", `Coffin ${coffin.id} cannot fall ${choice.direction}: ${why}. ${instead}`);
}

/** Enough to try every layout of a stash of four, in the order of their numbers. */
const MOST_LAYOUTS = 4 ** 4;

function* layouts(board: Board, options: WithRules): Generator<LayChoice[]> {
  const next = board.coffins.find((coffin) => waysToFall(board, coffin, options).length > 0);
  if (!next) {
    yield [];
    return;
  }
  for (const way of choicesFor(board, next, options)) {
    for (const rest of layouts(laid(board, way), options)) yield [way, ...rest];
  }
}

/** Lays the upright Coffins for players who do not mind how. It prefers open exits, then the fewest left standing. */
export function layAllCoffins(board: Board, options: WithRules = {}): BoardChange {
  const choices = board.coffins.map((coffin) => choicesFor(board, coffin, options)).filter((ways) => ways.length > 0);
  const able = choices.length;
  const mustClose = Math.max(0, ...choices.map((ways) => Math.min(...ways.map(({ closes }) => closes.length))));
  const cost = (ways: readonly LayChoice[]): number =>
    ways.flatMap(({ closes }) => closes).length * (able + 1) + able - ways.length;
  let best: LayChoice[] | undefined;
  let tried = 0;
  for (const ways of layouts(board, options)) {
    if (!best || cost(ways) < cost(best)) best = ways;
    if (cost(best) <= mustClose * (able + 1) || ++tried >= MOST_LAYOUTS) break;
  }
  const next = (best ?? []).reduce(laid, board);
  return { board: next, events: [...(best ?? []).map((way) => describe(board, way)), ...leftUpright(next, options)] };
}
