import type { DiceSource, Seed } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import type { FoundPath, PathOptions, Reach, ReachOptions, Sighting } from "../board/measures.ts";
import type { Point } from "../geometry/points.ts";
import type { Choice } from "../play/choices.ts";
import type { GameEvent } from "../play/events.ts";
import type { Refusal } from "../play/refusal.ts";
import type { Rules } from "../rules/types.ts";
import type { GameResult, GameView } from "../state/view.ts";
import type { Preview } from "./preview.ts";

/** How a game is played. */
export interface GameOptions {
  /** The same seed and the same actions give the same game, on any machine. 0 unless given. */
  readonly seed?: Seed;
  /** Your own source of dice, or `manual` to stop at each roll for the faces thrown at a real table. */
  readonly dice?: DiceSource | "manual";
  readonly rules?: Rules;
}

/** The dice of a fork. No seed gives it the rolls of the game that it is taken from. */
export type ForkOptions = Pick<GameOptions, "seed" | "dice">;

/** What came of an action. A refused action changes nothing. */
export type Outcome =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly reason: Refusal };

/** A game as one side or a spectator may see it. It is the same object until something in it changes. */
export interface SeatView {
  /** Without the Hidden models of others. */
  readonly state: GameView;
  readonly events: readonly GameEvent[];
  /** The choice that this side must answer. */
  readonly choice: Choice | null;
  /** The side that must act or choose next. */
  readonly toAct: string;
}

/** A tape measure for the game as it stands. Each answer is null at a real table, or for an id that is not on the board. */
export interface Measure {
  /** The inches between two things, from edge to edge, as ranges are measured. Each is an id or a point. */
  distance(from: string | Point, to: string | Point): number | null;
  /** What one model sees of another, and whether that has Cover: from where it is, or from where it might stand. */
  sight(from: string, to: string, standingAt?: Point): Sighting | null;
  /** Where a model can get in one Move, in a straight line or round corners. */
  reach(model: string, options?: ReachOptions): Reach | null;
  /** The cheapest path round obstacles: to a point, into contact with a model or an objective, or up to terrain. */
  path(model: string, to: string | Point, options?: PathOptions): FoundPath | null;
}

/** All that one side may know and do. Its functions may be passed around on their own. */
export interface Seat {
  readonly side: string;
  /** It knows nothing of the Hidden models of others. */
  readonly measure: Measure;
  view(): SeatView;
  /** What this side may do now. It is empty while another side is to act. */
  actions(): Action[];
  /** Takes anything, such as a client's JSON, and refuses all but what this side may do now. */
  apply(action: unknown): Outcome;
  preview(action: unknown): Preview;
  /** A game to think ahead in, without the Hidden models of others. */
  fork(options?: ForkOptions): Game;
  /** Calls the listener whenever `view()` has changed, and returns the function that stops that. */
  subscribe(listener: () => void): () => void;
}

/** A game in progress. Everything that it returns is plain, frozen data. */
export interface Game {
  /** The whole game, Hidden models included. What an action leaves alone stays the same object. */
  readonly state: GameView;
  /** The choice that play has stopped at. Answer it with a `choose` action. */
  readonly choice: Choice | null;
  /** The side that must act or choose next. */
  readonly toAct: string;
  readonly result: GameResult | null;
  readonly events: readonly GameEvent[];
  /** The actions taken so far. With the setup and the seed they replay the game. A fork's starts empty. */
  readonly history: readonly Action[];
  readonly rules: Rules;
  readonly measure: Measure;
  /** Whether {@link Game.redo} has anything to bring back. */
  readonly canRedo: boolean;
  /**
   * The legal actions, or the answers to the pending choice. Moves are a sample: any legal path is accepted. So are
   * `withdraw` and the Game Warden's actions, which are not listed.
   */
  actions(): Action[];
  /** Takes an action for whoever it names. Give a player that you do not trust a {@link Game.seat} instead. */
  apply(action: Action): Outcome;
  /** Whether an action or an answer is legal, and what it costs and risks. It changes nothing, and shows no coming die. */
  preview(action: Action): Preview;
  /** Takes back the last action or answer, dice and all. False if there is none to take back. */
  undo(): boolean;
  /** Brings back what was last undone, with the same dice. False if there is none, as after a new action. */
  redo(): boolean;
  /** The game as one side may see it, or with no side as a spectator may. */
  view(side?: string): SeatView;
  /**
   * All that one side may know and do.
   *
   * @throws {@link InputError} for a side that the game does not have.
   */
  seat(side: string): Seat;
  /** An independent game from this position, with dice of its own. */
  fork(options?: ForkOptions): Game;
  /** Calls the listener after each change, and returns the function that stops that. It needs no `this`. */
  subscribe(listener: () => void): () => void;
  /** The game as versioned JSON, for {@link loadGame}. It holds the seed and every secret. */
  save(): string;
}
