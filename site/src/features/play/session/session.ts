import type { Action, Game, GameEvent, Refusal } from "coffin-canyon";
import { describeStep } from "./step-words.ts";

/** At a real table, or on a drawn board. */
export type Way = "table" | "board";

/** What a scenario is about and what each side wants, as the game began. */
export interface Briefing {
  readonly name: string;
  readonly description: string;
  readonly goals: readonly { readonly side: string; readonly text: string }[];
  readonly notes: readonly string[];
}

/** Where the game stood before a tap, since one tap may be several actions, the bot's among them. */
export interface Mark {
  readonly actions: number;
  readonly events: number;
  /** What the tap did, to follow "Undo". */
  readonly label?: string;
  /** Its dice were given as a count, so their faces only stand in for the real ones. */
  readonly counted?: boolean;
}

/** What the page adds to a game, and keeps with it. */
export interface Extras {
  /** The sides that the bot plays. */
  readonly bots: readonly string[];
  readonly level: string;
  readonly briefing: Briefing | null;
  /** The set-up form that began it, unchecked. */
  readonly form: unknown;
  /** The players work the rules out themselves, and the page only keeps the record. */
  readonly isTally: boolean;
  readonly marks: readonly Mark[];
  /** The taps that were taken back, the latest last. */
  readonly undone: readonly { readonly mark: Mark; readonly actions: readonly Action[] }[];
}

/** The game changes in place, so each change makes a new session round it. */
export interface Session extends Extras {
  /** Tells one game from another, across tabs. */
  readonly id: string;
  readonly game: Game;
  readonly playedAt: number;
  /** The first event of the change just made, to be played out. */
  readonly freshFrom: number;
}

/** Everything that one tap does to a game. A refusal must leave the game as it was. */
export type Step = (game: Game) => Refusal | null;

export function wayOf(game: Game): Way {
  return game.state.board ? "board" : "table";
}

export const NO_EXTRAS: Extras = {
  bots: [],
  level: "winning",
  briefing: null,
  form: null,
  isTally: false,
  marks: [],
  undone: [],
};

export function newSession(game: Game, extras: Partial<Extras> = {}): Session {
  const playedAt = Date.now();
  const id = `${playedAt}-${Math.random().toString(36).slice(2)}`;
  return { ...NO_EXTRAS, ...extras, id, game, playedAt, freshFrom: game.events.length };
}

/** Takes actions in turn, all or none. */
export function attempt(game: Game, ...actions: readonly Action[]): Refusal | null {
  for (const [taken, action] of actions.entries()) {
    const outcome = game.apply(action);
    if (outcome.ok) continue;
    for (let left = taken; left > 0; left--) game.undo();
    return outcome.reason;
  }
  return null;
}

export function takeStep(session: Session, step: Step, counted = false): Session | Refusal {
  const { game, marks } = session;
  const { state, choice } = game;
  const [actions, events] = [game.history.length, game.events.length];
  const refusal = step(game);
  if (refusal) return refusal;
  const label = describeStep(state, game.rules, game.history.slice(actions), choice, counted);
  const mark = { actions, events, label, ...(counted && { counted }) };
  return { ...session, marks: [...marks, mark], undone: [], freshFrom: events };
}

export function isBotsTurn({ game, bots }: Session): boolean {
  return !game.result && bots.includes(game.toAct);
}

/** The first event since a player last began something. Answers belong to the action that asked for them. */
export function latestFrom({ game: { history, events }, marks }: Session): number {
  const begun = marks.findLast(({ actions }) => history[actions]?.type !== "choose");
  const activated = events.findLastIndex(({ type }) => type === "activation-began" || type === "round");
  return begun?.events ?? Math.max(0, activated);
}

export function seenBy(viewer: string, events: readonly GameEvent[]): GameEvent[] {
  return events.filter(({ secret }) => secret === undefined || secret === viewer);
}
