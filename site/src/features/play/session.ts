import { type Action, type Game, type GameEvent, loadGame, type Refusal } from "coffin-canyon";
import { createStore, type Store } from "../../lib/storage.ts";

/** At a real table, or on a drawn board. */
export type Way = "table" | "board";

/** A game with what the page adds to it. The game changes in place, so each change makes a new session round it. */
export interface Session {
  readonly game: Game;
  /** The sides that the bot plays. */
  readonly bots: readonly string[];
  /** The id of the built-in scenario, where it is known. */
  readonly scenario: string;
  /** Where the game stood before each tap, since one tap may be several actions, the bot's among them. */
  readonly marks: readonly Mark[];
  readonly playedAt: number;
}

interface Mark {
  readonly actions: number;
  readonly events: number;
}

/** Everything that one tap does to a game. A refusal must leave the game as it was. */
export type Step = (game: Game) => Refusal | null;

export function wayOf(game: Game): Way {
  return game.state.board ? "board" : "table";
}

export function newSession(game: Game, bots: readonly string[] = [], scenario = ""): Session {
  return { game, bots, scenario, marks: [], playedAt: Date.now() };
}

export function attempt(game: Game, action: Action): Refusal | null {
  const outcome = game.apply(action);
  return outcome.ok ? null : outcome.reason;
}

export function takeStep(session: Session, step: Step): Session | Refusal {
  const { game, marks } = session;
  const mark = { actions: game.history.length, events: game.events.length };
  return step(game) ?? { ...session, marks: [...marks, mark] };
}

export function isBotsTurn({ game, bots }: Session): boolean {
  return !game.result && bots.includes(game.toAct);
}

export function canUndo({ game, marks, bots }: Session): boolean {
  return marks.length > 0 || (bots.length === 0 && game.history.length > 0);
}

/** Takes back the last tap and all that followed it. An imported game has no marks, and goes back one action. */
export function undoStep(session: Session): Session | null {
  const { game, marks } = session;
  const goal = marks.at(-1)?.actions ?? game.history.length - 1;
  while (game.history.length > goal) if (!game.undo()) return null;
  return { ...session, marks: marks.slice(0, -1) };
}

/** What has happened since a player last began something. Answers belong to the action that asked for them. */
export function latestEvents({ game, marks }: Session, viewer: string | null): GameEvent[] {
  const { history, events } = game;
  const begun = marks.findLast(({ actions }) => history[actions]?.type !== "choose");
  const activated = events.findLastIndex(({ type }) => type === "activation-began" || type === "round");
  return events
    .slice(begun?.events ?? Math.max(0, activated))
    .filter(({ secret }) => viewer === null || secret === undefined || secret === viewer);
}

function isMark(value: unknown): value is Mark {
  const { actions, events } = Object(value) as Record<string, unknown>;
  return Number.isInteger(actions) && Number.isInteger(events);
}

function parseSession(data: unknown): Session {
  const { game, bots, scenario, marks, playedAt } = Object(data) as Record<string, unknown>;
  if (!Array.isArray(bots) || !Array.isArray(marks) || !marks.every(isMark)) throw new Error("It is not a game.");
  return {
    game: loadGame(JSON.stringify(game)),
    bots: bots.map(String),
    scenario: String(scenario),
    marks,
    playedAt: Number(playedAt) || 0,
  };
}

export function storedForm({ game, bots, scenario, marks }: Session): object {
  return { game: JSON.parse(game.save()), bots, scenario, marks, playedAt: Date.now() };
}

export const sessionStores: Record<Way, Store<Session>> = {
  table: createStore({ name: "play-table", version: 1, parse: parseSession }),
  board: createStore({ name: "play-board", version: 1, parse: parseSession }),
};

/** Opens the engine's own save, or the copy of browser storage that this page offers when it cannot read it. */
export function openSave(text: string): Game {
  let inner: unknown;
  try {
    inner = JSON.parse(text).data.game;
  } catch {
    // The engine says best what is wrong with anything else.
  }
  return loadGame(inner ? JSON.stringify(inner) : text);
}
