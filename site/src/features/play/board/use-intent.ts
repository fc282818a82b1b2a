import type { Action, GameView, Point, Seat } from "coffin-canyon";
import { useState } from "preact/hooks";
import { type ActionGroup, aimOf } from "../game/action-groups.ts";
import type { Controls, Objection } from "../game/use-controls.ts";
import { between, short } from "./drawing.ts";
import { terrainAt, thingAt } from "./layout.ts";
import type { Offers } from "./offers.ts";
import { type Proposal, proposeMove, proposeUse } from "./proposals.ts";

/** What a player has begun on the board and not yet done. It lapses when play moves on. */
export interface Intent {
  readonly inspected?: string;
  readonly group?: ActionGroup | undefined;
  readonly proposal?: Proposal;
  readonly toward?: string;
  /** Where the arrow keys are aiming. */
  readonly cursor?: Point;
}

interface Intents extends Intent {
  readonly set: (intent: Intent) => void;
  readonly approach: (id: string) => void;
  readonly onTap: (at: Point, scale: number) => void;
  readonly onKey: (event: KeyboardEvent) => void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FINGER_PX = 14;

/** A tap on or past the board's edge means the edge. */
function onBoard({ board }: GameView, [x, y]: Point, radius: number): Point {
  const [, , width = 0, height = 0] = board ?? [];
  const within = (at: number, length: number): number => Math.max(radius, Math.min(length - radius, at));
  return [within(x, width), within(y, height)];
}

/** Reads taps and keys on the board. Only picking a model acts at once: all else is shown first, and then confirmed. */
export function useIntent(
  state: GameView,
  seat: Seat | null,
  offers: Offers,
  act: (action: Action) => void,
  { object }: Controls,
): Intents {
  const [held, hold] = useState<{ offers?: Offers; intent: Intent }>({ intent: {} });
  const intent = held.offers === offers ? held.intent : {};
  const { group, proposal, inspected, cursor } = intent;
  const { mover, actions, spots } = offers;
  const ability = group?.items.map(({ action }) => action).find((action) => action.type === "use" && action.at);

  function set(next: Intent): void {
    object(null);
    hold({ offers, intent: next });
  }

  function offer(found: Proposal | Objection, more: Intent): void {
    set("action" in found ? { ...more, proposal: found } : more);
    if (!("action" in found)) object(found);
  }

  function aimAt(at: Point): void {
    if (seat && ability?.type === "use") offer(proposeUse(seat, ability.ability, at), { group, cursor: at });
    else if (seat && mover) {
      const spot = onBoard(state, at, mover.radius);
      offer(proposeMove(seat, mover, spot), { cursor: spot });
    }
  }

  function onTap(at: Point, scale: number): void {
    const isNear = (point: Point | undefined): boolean => !!point && between(point, at) * scale <= FINGER_PX;
    const thing = thingAt(state, at, scale);
    const spot = spots.find((suggested) => isNear(suggested.at));
    const activation = actions.find((action) => action.type === "activate" && aimOf(action) === thing);
    const [piece] = terrainAt(state, at).toReversed();
    if (proposal && isNear(proposal.path.at(-1))) act(proposal.action);
    else if (activation) act(activation);
    else if (spot) aimAt(spot.at);
    else if (thing) set(thing === inspected ? {} : { inspected: thing });
    else if ((mover || ability) && !piece?.is.includes("impassable")) aimAt([short(at[0]), short(at[1])]);
    else set(piece && piece.id !== inspected ? { inspected: piece.id } : {});
  }

  function onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const from = cursor ?? mover?.at ?? spots[0]?.at ?? state.models.find(({ id }) => id === state.active?.model)?.at;
    const step = event.shiftKey ? 0.25 : 1;
    if (event.key === "Escape") set({});
    else if (event.key === "Enter" && proposal) act(proposal.action);
    else if (arrow && from) {
      event.preventDefault();
      aimAt([from[0] + arrow[0] * step, from[1] + arrow[1] * step]);
    }
  }

  return {
    ...intent,
    set,
    onTap,
    onKey,
    approach: (id) => seat && mover && offer(proposeMove(seat, mover, id), { toward: id }),
  };
}
