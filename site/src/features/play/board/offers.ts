import type { Action, AttackAction, Choice, GameView, ModelView, Odds, Point, Seat } from "coffin-canyon";
import { modelOf } from "../game/names.ts";

export interface Chance {
  readonly hurt: number;
  readonly removed: number;
}

export interface Strike {
  readonly action: AttackAction;
  readonly target: string;
  readonly dice: number;
  readonly chance: Chance | null;
}

/** What the engine allows just now, arranged for the board. */
export interface Offers {
  readonly actions: readonly Action[];
  /** The model that a tap on the ground would move or place. */
  readonly mover: ModelView | undefined;
  readonly reach: readonly (readonly Point[])[];
  /** The places that a choice suggests. */
  readonly spots: readonly { readonly at: Point; readonly option: string; readonly label: string }[];
  /** The likeliest to hurt comes first. */
  readonly strikes: readonly Strike[];
}

export const NO_OFFERS: Offers = { actions: [], mover: undefined, reach: [], spots: [], strikes: [] };

export function chanceIn({ damage, removed }: Odds): Chance {
  const hurt = damage.reduce((sum, { value, probability }) => sum + (value > 0 ? probability.approx : 0), 0);
  return { hurt, removed: removed.approx };
}

/** Never rounds a chance to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 - 1e-9 ? ">99%" : `${whole}%`;
}

export function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`;
}

function strikeOf(seat: Seat, action: AttackAction): Strike {
  const preview = seat.preview(action);
  const dice = preview.ok ? preview.pool.reduce((sum, { amount }) => sum + amount, 0) : 0;
  return { action, target: action.target, dice, chance: preview.ok && preview.odds ? chanceIn(preview.odds) : null };
}

function ringAround([x, y]: Point, radius: number): Point[] {
  return Array.from({ length: 48 }, (_, place) => [
    x + Math.cos((place / 24) * Math.PI) * radius,
    y + Math.sin((place / 24) * Math.PI) * radius,
  ]);
}

function offersOfChoice(state: GameView, { kind, model, options, inches = 0 }: Choice, actions: Action[]): Offers {
  const mover = kind === "move" || kind === "place" ? modelOf(state, model) : undefined;
  const spots = options.flatMap(({ id, label, path }) =>
    path?.length ? { at: path.at(-1) as Point, option: id, label } : [],
  );
  return { actions, mover, reach: mover?.at && inches > 0 ? [ringAround(mover.at, inches)] : [], spots, strikes: [] };
}

export function offersOf(seat: Seat): Offers {
  const { state, choice } = seat.view();
  const actions = seat.actions();
  if (choice) return offersOfChoice(state, choice, actions);
  const active = modelOf(state, state.active?.model);
  if (!active) return { ...NO_OFFERS, actions };
  const isResting = state.activation.actionsLeft === 0;
  const mayMove = actions.some(({ type }) => type === "move") || (state.active?.moveLeft ?? 0) > 0;
  const reach = mayMove ? seat.measure.reach(active.id, { rest: isResting }) : null;
  const strikes = actions
    .flatMap((action) => (action.type === "attack" ? strikeOf(seat, action) : []))
    .sort((one, other) => (other.chance?.hurt ?? 0) - (one.chance?.hurt ?? 0));
  return { actions, mover: reach?.inches ? active : undefined, reach: reach?.areas ?? [], spots: [], strikes };
}
