import { type Board, coffinsBySpace, floorSpace, spacesWhere } from "./board.ts";
import { directions, inReadingOrder, pointOf, type Space, shareASide, spaceAt, toward } from "./space.ts";

/** How a model moves. */
export interface StepOptions {
  /** Whether it may move through other models, and so across Barriers. */
  readonly throughModels?: boolean;
}

/** Gives the steps that walls and printed Barriers allow, whatever stands on the floor. */
function tileSteps(board: Board, overBarriers = false): (from: Space) => Space[] {
  const floor = new Set(spacesWhere(board, ({ ground }) => ground !== "none"));
  const barriers = new Set(overBarriers ? [] : board.barriers.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const isClear = (from: Space, to: Space): boolean => floor.has(to) && !barriers.has(`${from} ${to}`);
  return (from) => {
    const start = pointOf(from);
    return directions.flatMap((direction) => {
      const end = toward(start, direction);
      const to = spaceAt(end);
      if (end.x === start.x || end.y === start.y) return isClear(from, to) ? [to] : [];
      const corners = [spaceAt({ x: end.x, y: start.y }), spaceAt({ x: start.x, y: end.y })];
      return corners.some((corner) => isClear(from, corner) && isClear(corner, to)) ? [to] : [];
    });
  };
}

/** The spaces that a model can enter with one step, in reading order. */
export function stepsFrom(board: Board, space: Space, options: StepOptions = {}): Space[] {
  const from = floorSpace(board.tile, space);
  const steps = inReadingOrder(tileSteps(board, options.throughModels)(from));
  if (options.throughModels) return steps;
  const coffins = coffinsBySpace(board);
  return steps.filter((to) => coffins.get(to) === coffins.get(from) && !board.models.includes(to));
}

function flood(starts: readonly Space[], next: (from: Space) => readonly Space[]): Set<Space> {
  const reached = new Set(starts);
  for (const space of reached) for (const to of next(space)) reached.add(to);
  return reached;
}

/** The exits that can be walked to from the entrance, each named by its first space. Models do not close a way. */
export function openExits(board: Board): Space[] {
  const exitSpaces = spacesWhere(board, ({ ground }) => ground === "exit");
  if (exitSpaces.length === 0) return [];
  const steps = tileSteps(board);
  const coffins = coffinsBySpace(board);
  const entrance = spacesWhere(board, ({ ground, coffin }) => ground === "entrance" && !coffin);
  const reached = flood(entrance, (from) => steps(from).filter((to) => !coffins.has(to)));
  const ungrouped = new Set(exitSpaces);
  const open: Space[] = [];
  for (const first of ungrouped) {
    const exit = flood([first], (from) => steps(from).filter((to) => ungrouped.has(to) && shareASide(from, to)));
    for (const space of exit) ungrouped.delete(space);
    if ([...exit].some((space) => reached.has(space))) open.push(first);
  }
  return open;
}
