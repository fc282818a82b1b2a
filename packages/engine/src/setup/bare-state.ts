import { edgeStrip, type Rect } from "../geometry/shapes.ts";
import { IDLE } from "../machines/steps.ts";
import type { Model, Side, State } from "../state/state.ts";
import type { Edge } from "../state/view.ts";
import type { SideSetup } from "./setup.ts";

export function newSide(side: SideSetup & { edge: Edge }, models: readonly Model[], table: Rect, depth: number): Side {
  const { id, name = id, spareParts = 0, edge } = side;
  const own = models.filter((model) => model.side === id);
  const monsters = side.monsters ?? (own.length > 0 && own.every(({ card }) => card.flags.includes("monster")));
  return {
    id,
    name,
    edge,
    zone: side.zone ?? edgeStrip(table, edge, depth),
    monsters,
    spareParts,
    points: 0,
    withdrew: false,
  };
}

/** The state of a game that has only sides and models, before it begins. */
export function bareState(board: Rect | null, sides: Side[], models: Model[]): State {
  return {
    round: 0,
    turn: sides[0]?.id ?? "",
    first: "",
    board,
    sides,
    models,
    terrain: [],
    objectives: [],
    activation: IDLE,
    active: null,
    victory: {},
    options: {},
    schedule: [],
    result: null,
    meleeThisRound: false,
    ending: false,
    created: 0,
  };
}
