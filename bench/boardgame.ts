import { createRequire } from "node:module";
import type { Game } from "boardgame.io";

const MODELS = 20;
const MOVES_IN_A_GAME = 200;

interface Counters {
  models: { id: number; quality: number; x: number; y: number }[];
}

// boardgame.io checks every state for being plain data unless it is told that it runs in production.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame }: typeof import("boardgame.io/internal") = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const game: Game<Counters> = {
  disableUndo: true,
  setup: () => ({ models: [...Array(MODELS).keys()].map((id) => ({ id, quality: 3, x: id, y: 0 })) }),
  moves: {
    advance({ G: counters }, index: number): void {
      const model = counters.models[index];
      if (model) model.x++;
    },
  },
};
const reducer = CreateGameReducer({ game });

/** Has boardgame.io apply moves that each change one number among 20 models, and returns how many it applied. */
export function applyMoves(games: number): number {
  for (let played = 0; played < games; played++) {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let move = 0; move < MOVES_IN_A_GAME; move++) {
      const payload = { type: "advance", args: [move % MODELS], playerID: "0", credentials: undefined };
      state = reducer(state, { type: "MAKE_MOVE", payload });
    }
    if (state.G.models[0].x !== MOVES_IN_A_GAME / MODELS) throw new Error("boardgame.io refused a move.");
  }
  return games * MOVES_IN_A_GAME;
}
