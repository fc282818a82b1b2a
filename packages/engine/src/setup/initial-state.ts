import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import { newPiece } from "../board/ground.ts";
import { parseCard } from "../cards/notation.ts";
import { checkCard } from "../cards/read-notation.ts";
import { distance, type Point, TOUCH } from "../geometry/points.ts";
import { centreOf, inRect, polygonShape, type Rect, rectShape } from "../geometry/shapes.ts";
import { newObjective } from "../objectives/objectives.ts";
import type { CompiledRules } from "../rules/types.ts";
import { atPath } from "../state/schema-parts.ts";
import {
  byId,
  cloneState,
  inPlay,
  type Model,
  NEUTRAL,
  newModel,
  type Objective,
  type Piece,
  type Side,
  type State,
} from "../state/state.ts";
import type { Edge } from "../state/view.ts";
import { bareState, newSide } from "./bare-state.ts";
import type { GameSetup, ModelSetup, ObjectiveSetup, SideSetup, TerrainSetup } from "./setup.ts";

const EDGES: readonly Edge[] = ["north", "south", "west", "east"];

function fault(reason: string, ...path: (string | number)[]): InputError {
  return new InputError("bad-setup", reason, { path });
}

function mustExist(
  items: readonly { readonly id: string }[],
  id: string | undefined,
  what: string,
  ...path: (string | number)[]
): void {
  if (id === undefined || byId(items, id)) return;
  throw fault(
    `There is no ${what} "${id}".${didYouMean(
      id,
      items.map((item) => item.id),
    )}`,
    ...path,
  );
}

function onBoard(board: Rect | null, at: Point | undefined): Point | null {
  if (board && at && !inRect(board, at)) throw fault(`That is off the ${board[2]} by ${board[3]} board.`, "at");
  return board && (at ?? null);
}

function buildModel(id: string, setup: ModelSetup, board: Rect | null, rules: CompiledRules): Model {
  const read = atPath(["card"], () =>
    typeof setup.card === "string" ? parseCard(setup.card, rules) : checkCard(setup.card, rules),
  );
  const card = setup.details ? { ...read, ...setup.details } : read;
  const {
    quality = card.quality,
    morale = "steady",
    status = "in-play",
    hidden = false,
    contacts = [],
    inside = [],
  } = setup;
  if (quality > card.quality) throw fault(`Quality ${quality} is above the card's ${card.quality}.`, "quality");
  return {
    ...newModel(id, setup.side, card, rules.numbers.board.base),
    quality,
    morale,
    status,
    hidden,
    at: onBoard(board, setup.at),
    contacts: board ? [] : contacts,
    inside: board ? [] : inside,
    effects: setup.exposed ? [{ rule: "exposed", kind: "exposed", amount: 0 }] : [],
  };
}

function buildPiece(
  { id, name = id, is, rect, polygon, height = 0, quality, ...rules }: TerrainSetup,
  board: Rect | null,
): Piece {
  if (board && !rect === !polygon) throw fault("Terrain on a board needs either a rect or a polygon.");
  const shape = rect ? rectShape(rect) : polygon ? polygonShape(polygon) : null;
  return { ...newPiece(id, name, [...new Set(is)], board && shape), height, quality: quality ?? null, rules };
}

function buildObjective(setup: ObjectiveSetup, board: Rect | null, defaultBase: number): Objective {
  const { id, name = id, kind, at, base = defaultBase, controller = null, heldBy = null, ...rules } = setup;
  if (board && !at && !heldBy) throw fault("An objective on a board needs either at or heldBy.");
  return { ...newObjective(id, kind, onBoard(board, at), base), name, controller, heldBy, rules };
}

/** A side's own edge is the one nearest its models or its zone; with neither, sides take the edges in turn. */
function edgeOf({ id, zone }: SideSetup, index: number, models: readonly Model[], table: Rect): Edge {
  const points = zone ? [centreOf(rectShape(zone))] : models.flatMap(({ side, at }) => (side === id && at ? [at] : []));
  if (points.length === 0) return EDGES[index % EDGES.length] ?? "north";
  const mean = (axis: 0 | 1): number => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  const gaps = [mean(1), table[3] - mean(1), mean(0), table[2] - mean(0)];
  return EDGES[gaps.indexOf(Math.min(...gaps))] ?? "north";
}

function buildSides(setup: GameSetup, models: readonly Model[], table: Rect, depth: number): Side[] {
  const named = [...new Set(models.map(({ side }) => side))].filter((id) => id !== NEUTRAL);
  const listed: readonly SideSetup[] = setup.sides ?? named.map((id) => ({ id }));
  if (listed.length === 0) throw fault("A game needs a side that is not neutral.", "models");
  return listed.map((side, index) => {
    const { id, edge = edgeOf(side, index, models, table) } = side;
    if (id === NEUTRAL || listed.findIndex((other) => other.id === id) < index)
      throw fault(`The id "${id}" is taken.`, "sides", index);
    return newSide({ ...side, edge }, models, table, depth);
  });
}

function checkModels({ models, sides, terrain }: State): void {
  models.forEach((model, index) => {
    const { id, at, radius, side, contacts, inside } = model;
    if (side !== NEUTRAL) mustExist(sides, side, "side", "models", id, "side");
    for (const other of contacts) mustExist(models, other, "model", "models", id, "contacts");
    for (const piece of inside) mustExist(terrain, piece, "terrain", "models", id, "inside");
    for (const other of models)
      if (other.contacts.includes(id) && !model.contacts.includes(other.id))
        model.contacts = [...model.contacts, other.id];
    const under =
      at &&
      inPlay(model) &&
      models
        .slice(0, index)
        .find((other) => other.at && inPlay(other) && distance(at, other.at) < radius + other.radius - TOUCH);
    if (under) throw fault(`The bases of ${id} and ${under.id} overlap.`, "models", id, "at");
  });
}

function checkReferences(state: State): void {
  const { models, sides, terrain, objectives, victory, schedule } = state;
  const everything = [...models, ...terrain, ...objectives];
  const seen = new Set<string>();
  for (const item of everything) {
    if (seen.has(item.id))
      throw fault(`The id "${item.id}" is used twice.`, "shape" in item ? "terrain" : "objectives");
    seen.add(item.id);
  }
  mustExist(sides, state.first || undefined, "side", "first");
  objectives.forEach((objective, index) => {
    mustExist(sides, objective.controller ?? undefined, "side", "objectives", index, "controller");
    mustExist(everything, objective.heldBy ?? undefined, "model, device or terrain", "objectives", index, "heldBy");
    const holder = byId(everything, objective.heldBy);
    if (holder)
      objective.at = "shape" in holder ? (objective.at ?? (holder.shape && centreOf(holder.shape))) : holder.at;
  });
  victory.scoring?.forEach(({ side, only = [] }, index) => {
    mustExist(sides, side, "side", "victory", "scoring", index, "side");
    for (const id of only)
      mustExist(everything, id, "model, objective or terrain", "victory", "scoring", index, "only");
  });
  schedule.forEach(({ order }, index) => {
    const kinds = { model: models, terrain, objective: objectives, side: sides };
    for (const [key, items] of Object.entries(kinds)) {
      mustExist(items, (order as Partial<Record<string, string>>)[key], key, "schedule", index, "order", key);
    }
  });
}

/** The state before deployment, from a setup whose shape has been checked. */
export function initialState(setup: GameSetup, rules: CompiledRules): State {
  const { width, height, base, depth } = rules.numbers.board;
  const table: Rect = [0, 0, ...(typeof setup.board === "object" ? setup.board : ([width, height] as const))];
  const board = setup.board === "table" ? null : table;
  const models = Object.entries(setup.models).map(([id, model]) =>
    atPath(["models", id], () => buildModel(id, model, board, rules)),
  );
  const sides = buildSides(setup, models, table, depth);
  const state: State = {
    ...bareState(board, sides, models),
    first: setup.first ?? "",
    terrain: (setup.terrain ?? []).map((piece, index) => atPath(["terrain", index], () => buildPiece(piece, board))),
    objectives: (setup.objectives ?? []).map((objective, index) =>
      atPath(["objectives", index], () => buildObjective(objective, board, base)),
    ),
    victory: setup.victory ?? {},
    options: setup.options ?? {},
    schedule: setup.schedule ?? [],
  };
  checkModels(state);
  checkReferences(state);
  return cloneState(state);
}
