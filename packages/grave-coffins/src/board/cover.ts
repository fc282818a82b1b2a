import type { Explained, LogEntry } from "../log.ts";
import { rulesOf, type WithRules } from "../rules/rules.ts";
import { type Board, type Coffin, floorSpace, spacesWhere } from "./board.ts";
import { areNear, pointOf, type Space } from "./space.ts";

/** An attack on a model. */
export interface CoverQuery extends WithRules {
  /** Where the model stands. */
  readonly target: Space;
  /** Where a Ranged Attack comes from. Leave it out for any other attack. */
  readonly shooter?: Space;
  /** The spaces that the Line of Sight crosses, as the players judge it. By default, the ruling `line-of-sight`. */
  readonly sight?: readonly Space[];
}

/** The Cover that Coffins give against one attack. */
export interface Cover extends Explained {
  /** The roll needed, 5 for Cover 5+, or null for none. */
  readonly save: number | null;
  /** The spaces that the Line of Sight crosses. */
  readonly sight: readonly Space[];
}

const rule = "coffins-as-cover";

export function isBeside(space: Space, coffin: Coffin): boolean {
  return coffin.spaces.some((each) => areNear(each, space));
}

function lineOfSight(board: Board, shooter: Space, target: Space, cornersCount: boolean): Space[] {
  const [from, to] = [pointOf(shooter), pointOf(target)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  // A square meets the line when its centre is no further from it than its corners reach. Doubled, all is whole.
  const reach = Math.abs(across) + Math.abs(down);
  return spacesWhere(board, ({ space, ground }) => {
    const { x, y } = pointOf(space);
    if (ground === "none" || (x - from.x) * (x - to.x) > 0 || (y - from.y) * (y - to.y) > 0) return false;
    const offLine = 2 * Math.abs((x - from.x) * down - (y - from.y) * across);
    return offLine === 0 || offLine < reach || (cornersCount && offLine === reach);
  });
}

/**
 * The Cover save that Coffins give a model, with the reasons.
 *
 * @example
 * ```ts
 * import { coverFor, createBoard } from "coffin-canyon/grave-coffins";
 *
 * const board = createBoard({ tile: ["......", "......"], coffins: [["D1", "D2"]] });
 * console.log(coverFor(board, { target: "E1", shooter: "A1" }).save); // 5
 * ```
 */
export function coverFor(board: Board, query: CoverQuery): Cover {
  const { cover, rulings } = rulesOf(query);
  const target = floorSpace(board.tile, query.target);
  const beside = board.coffins.find((coffin) => isBeside(target, coffin));
  const events: LogEntry[] = [];
  let sight: Space[] = [];
  if (query.shooter !== undefined) {
    const shooter = floorSpace(board.tile, query.shooter);
    sight =
      query.sight?.map((space) => floorSpace(board.tile, space)) ??
      lineOfSight(board, shooter, target, rulings["line-of-sight"] === "touching");
    for (const coffin of board.coffins.filter(({ spaces }) => spaces.some((space) => sight.includes(space)))) {
      const crossing = `The shot crosses Coffin ${coffin.id}`;
      if (isBeside(shooter, coffin)) {
        events.push({
          text: `${crossing}, but the attacker is on or beside it: no Cover ${cover.behind}+ from it.`,
          rule,
        });
      } else if (!beside && rulings["distant-cover"] === "beside-only") {
        events.push({ text: `${crossing}, but ${target} is beside no Coffin.`, rule, ruling: "distant-cover" });
      } else {
        const ruling = beside ? (query.sight ? undefined : "line-of-sight") : "distant-cover";
        events.push({ text: `${crossing}, so ${target} has Cover ${cover.behind}+.`, rule, ...(ruling && { ruling }) });
        return { save: cover.behind, sight, events };
      }
    }
  }
  const text = beside
    ? `${target} is on or beside Coffin ${beside.id}, so it has Cover ${cover.beside}+.`
    : `${target} has no Cover from a Coffin.`;
  return { save: beside ? cover.beside : null, sight, events: [...events, { text, rule }] };
}
