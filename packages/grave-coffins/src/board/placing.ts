import type { DiceSource } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import { counted, type Explained, type LogEntry } from "../log.ts";
import { highest, lowest, rollName, total } from "../rolling.ts";
import { type Rules, rulesOf, type WithRules } from "../rules/rules.ts";
import { lookUp, type TableRow } from "../rules/tables.ts";
import { type Board, type Coffin, floorSpace, openSpaces, spacesWhere } from "./board.ts";
import {
  type Direction,
  directionNamed,
  type Point,
  pointOf,
  type Space,
  spaceAt,
  squaredDistance,
  toward,
} from "./space.ts";

/** The dice and the players' choices for placing a stash. */
export interface PlaceOptions extends WithRules {
  /** Rolls the count, then a direction and a distance for each Coffin after the first. */
  readonly dice: DiceSource;
  /** One of {@link centreSpaces}. The first by default. */
  readonly centre?: Space;
  /** The base game's Bounce diagram: a direction for each face, from 1 up. By default, the ruling `bounce-directions`. */
  readonly bounce?: readonly Direction[];
}

/** A stash, standing upright. */
export interface Placement extends Explained {
  /** The board with the new Coffins. */
  readonly board: Board;
  /** How many were placed. */
  readonly placed: number;
  /** How many more were rolled than the Map Tile has room for. */
  readonly noRoom: number;
}

const rule = "placing-coffins";

function nearest(spaces: readonly Space[], to: Point, scale = 1): Space[] {
  const distances = spaces.map(pointOf).map(({ x, y }) => squaredDistance({ x: x * scale, y: y * scale }, to));
  const least = Math.min(...distances);
  return spaces.filter((_, at) => distances[at] === least);
}

/** The open spaces nearest the middle of the Map Tile, in reading order. The players choose among them. */
export function centreSpaces(board: Board, options: WithRules = {}): Space[] {
  const floor = spacesWhere(board, ({ ground }) => ground !== "none").map(pointOf);
  const averaged = (values: number[]): number[] =>
    rulesOf(options).rulings["tile-centre"] === "balance" ? values : [Math.min(...values), Math.max(...values)];
  const [columns, rows] = [averaged(floor.map(({ x }) => x)), averaged(floor.map(({ y }) => y))];
  const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);
  // Scaling up in place of dividing keeps ties exact.
  return nearest(openSpaces(board), { x: sum(columns), y: sum(rows) }, columns.length);
}

function bounceTable({ placing }: Rules, given: readonly string[] | undefined): readonly TableRow<Direction>[] {
  if (!given) return placing.bounce;
  const first = lowest(placing.directionDie);
  const faces = highest(placing.directionDie) - first + 1;
  if (given.length !== faces) {
    throw new InputError("bad-bounce", `A Bounce diagram needs ${faces} directions, and this has ${given.length}.`);
  }
  return given.map((name, at) => {
    const value = directionNamed(name);
    if (!value) throw new InputError("bad-bounce", `"${name}" is no direction. Write north, north-east and so on.`);
    return { from: first + at, to: first + at, value };
  });
}

function firstSpace(board: Board, options: PlaceOptions): { space: Space; event: LogEntry } | undefined {
  const choices = centreSpaces(board, options);
  const space = options.centre === undefined ? choices[0] : floorSpace(board.tile, options.centre);
  if (space === undefined || choices.length === 0) return undefined;
  if (!choices.includes(space)) {
    throw new InputError("not-the-centre", `The first Coffin goes on ${choices.join(" or ")}, not on ${space}.`);
  }
  const others = choices.filter((choice) => choice !== space);
  const tie = others.length > 0 ? ` (tied with ${others.join(", ")})` : "";
  const text = `The centre Coffin stands on ${space}, nearest the middle${tie}.`;
  const isPlain = !board.tile.join("").includes("#") && board.models.length + board.coffins.length === 0;
  return { space, event: { text, rule, ...(!isPlain && { ruling: "tile-centre" }) } };
}

function scatter(open: readonly Space[], centre: Point, direction: Direction, distance: number): [Space, number] {
  for (let steps = distance; steps > 0; steps--) {
    const space = spaceAt(toward(centre, direction, steps));
    if (open.includes(space)) return [space, steps];
  }
  return [nearest(nearest(open, centre), toward(centre, direction, distance))[0] as Space, 0];
}

/**
 * Rolls a stash and stands its Coffins upright. Lay them down next, with {@link layCoffin}.
 *
 * @example
 * ```ts
 * import { createBoard, layAllCoffins, placeCoffins, seededDice } from "coffin-canyon/grave-coffins";
 *
 * const room = createBoard({ tile: ["..XX..", "......", "......", "......", "..EE.."] });
 * const stash = placeCoffins(room, { dice: seededDice(7) });
 * for (const event of stash.events) console.log(event.text);
 * console.log(layAllCoffins(stash.board).board.coffins);
 * ```
 */
export function placeCoffins(board: Board, options: PlaceOptions): Placement {
  const rules = rulesOf(options);
  const { placing } = rules;
  const bounce = bounceTable(rules, options.bounce);
  const first = firstSpace(board, options);
  const rolled = total(options.dice, placing.coffins, "the number of Coffins");
  const events: LogEntry[] = [{ text: `${rollName(placing.coffins)} gives ${counted(rolled, "Coffin")}.`, rule }];
  const firstId = Math.max(0, ...board.coffins.map(({ id }) => id)) + 1;
  const added: Coffin[] = [];
  let open = openSpaces(board);
  while (first && added.length < rolled && open.length > 0) {
    const id = firstId + added.length;
    let space = first.space;
    if (added.length === 0) {
      events.push(first.event);
    } else {
      const face = total(options.dice, placing.directionDie, `the direction of Coffin ${id}`);
      const direction = lookUp(bounce, face);
      if (!direction) throw new InputError("bad-face", `A ${rollName(placing.directionDie)} cannot show ${face}.`);
      const distance = total(options.dice, placing.distance, `the distance of Coffin ${id}`);
      const [landing, steps] = scatter(open, pointOf(first.space), direction, distance);
      space = landing;
      const thrown = `Coffin ${id} rolls ${face} and ${distance}: ${counted(distance, "space")} ${direction}`;
      const ending = steps === 0 ? "." : steps === distance ? `, to ${space}.` : `, not open, so back to ${space}.`;
      events.push({ text: thrown + ending, rule, ...(!options.bounce && { ruling: "bounce-directions" }) });
      if (steps === 0) {
        events.push({ text: `That line has no open space, so it stands on ${space}.`, rule, ruling: "no-open-space" });
      }
    }
    added.push({ id, spaces: [space] });
    open = open.filter((each) => each !== space);
  }
  const noRoom = rolled - added.length;
  if (noRoom > 0) {
    events.push({ text: `There is no room for ${counted(noRoom, "Coffin")}.`, rule, ruling: "no-open-space" });
  }
  return { board: { ...board, coffins: [...board.coffins, ...added] }, placed: added.length, noRoom, events };
}
