import type { Action, GameView, Point } from "coffin-canyon";
import { isDirect, MARKER_RADIUS, type Offers } from "./offers.ts";
import { between } from "./paths.ts";

/** What a tap on the board asks for. */
export type Tap = { readonly action: Action } | { readonly inspect: string } | { readonly ground: Point };

/** The nearest model, objective or suggestion under a tap decides it. Anywhere else is ground. */
export function readTap(state: GameView, { aimed, suggestions }: Offers, at: Point, slack: number): Tap {
  const things = [...state.models, ...state.objectives].flatMap((thing) => {
    const [action, ...others] = aimed.get(thing.id) ?? [];
    const isModel = "card" in thing;
    if (!thing.at || thing.status !== "in-play" || !(isModel || action)) return [];
    const tap: Tap = action && others.length === 0 && isDirect(action) ? { action } : { inspect: thing.id };
    return { tap, miss: between(thing.at, at) - thing.radius };
  });
  const markers = suggestions.map(({ path, action }) => ({
    tap: { action },
    miss: between(path.at(-1) ?? at, at) - MARKER_RADIUS,
  }));
  const [nearest] = [...things, ...markers].sort((one, other) => one.miss - other.miss);
  return nearest && nearest.miss <= Math.max(0, slack - MARKER_RADIUS) ? nearest.tap : { ground: at };
}
