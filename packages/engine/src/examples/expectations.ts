import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import { distance, type Point } from "../geometry/points.ts";
import { hasEffect } from "../state/effects.ts";
import { parseData } from "../state/schema-parts.ts";
import { byId, inPlay, type State } from "../state/state.ts";
import { type ExampleStep, expectations } from "./schema.ts";

type Path = readonly (string | number)[];
type Facts = Record<string, unknown>;

/** Where an example and the engine disagree. */
export interface ExampleFailure {
  /** The place in the example's data. */
  readonly path: Path;
  readonly message: string;
}

const CLOSE_ENOUGH = 0.01 + 1e-9;

/** All that a step may expect of a model, a terrain piece, an objective, a side or the game. */
export function factsAbout(state: State, id: string): { kind: keyof typeof expectations; facts: Facts } | undefined {
  const model = byId(state.models, id);
  if (model) {
    const { quality, morale, at, status, side, hidden, elevation, card } = model;
    const conditions = (["pinned", "poisoned", "exposed"] as const).map((kind) => [kind, hasEffect(model, kind)]);
    const own = {
      quality,
      morale,
      at,
      status,
      side,
      hidden,
      elevation,
      removed: status === "removed",
      defense: card.defense,
    };
    return {
      kind: "model",
      facts: { ...own, ...Object.fromEntries(conditions), abilities: card.abilities.map((held) => held.id) },
    };
  }
  const piece = byId(state.terrain, id);
  if (piece) return { kind: "terrain", facts: { is: piece.is, quality: piece.quality, removed: false } };
  const objective = byId(state.objectives, id);
  if (objective) return { kind: "objective", facts: { ...objective } };
  const side = byId(state.sides, id);
  if (side) return { kind: "side", facts: { ...side } };
  if (id !== "game") return undefined;
  const { round, turn, activation, models, result } = state;
  const haunts = models.filter((other) => other.haunt && inPlay(other)).length;
  return {
    kind: "game",
    facts: {
      round,
      turn,
      haunts,
      actionsLeft: activation.actionsLeft,
      over: result !== null,
      winner: result?.winner ?? null,
    },
  };
}

export function matches(key: string, expected: unknown, actual: unknown): boolean {
  if (key === "at") return actual !== null && distance(expected as Point, actual as Point) <= CLOSE_ENOUGH;
  if (!Array.isArray(expected) || !Array.isArray(actual)) return expected === actual;
  const asSet = (items: readonly string[]): string => [...new Set(items.map(toId))].sort().join();
  return asSet(expected) === asSet(actual);
}

function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  return String(typeof value === "number" ? Math.round(value * 100) / 100 : value);
}

/** Compares a step's `expect` with the state. `earlier` holds the states before it, for terrain that has since gone. */
export function checkExpectations(
  state: State,
  earlier: readonly State[],
  { expect = {} }: ExampleStep,
  at: Path,
): ExampleFailure[] {
  return Object.entries(expect).flatMap(([id, wanted]) => {
    const path = [...at, "expect", id];
    const wasTerrain = earlier.some(({ terrain }) => byId(terrain, id));
    const about =
      factsAbout(state, id) ??
      (wasTerrain ? { kind: "terrain" as const, facts: { is: [], removed: true } as Facts } : undefined);
    if (!about) {
      const ids = [...state.models, ...state.terrain, ...state.objectives].map((item) => item.id);
      // What play names by itself, such as haunt-1, may simply have failed to appear.
      if (/-\d+$/.test(id)) return [{ path, message: `There is no ${id}.` }];
      throw new InputError("unknown-name", `There is no model or terrain "${id}".${didYouMean(id, ids)}`, { path });
    }
    return Object.entries(parseData(expectations[about.kind], wanted, "bad-example", path))
      .filter(([key, value]) => !matches(key, value, about.facts[key]))
      .map(([key, value]) => ({
        path: [...path, key],
        message: `${id}: ${key} should be ${show(value)}, and is ${show(about.facts[key])}.`,
      }));
  });
}
