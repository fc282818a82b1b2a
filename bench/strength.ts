// The share of decided games that the searching bot wins over the five scenarios. Each seed is played twice, with the
// bots changing sides. The rival is the bot that plays to win, of this checkout or of another built one, such as a
// release. Another checkout's bot plans by its own rules, so a move of its that these rules refuse is sent to the same
// place by a legal path. It takes a few seconds a game, and is not part of `npm run bench`.
// Usage: npm run build:package && npx tsx bench/strength.ts [SEEDS] [SEED] [CHECKOUT] [BOT]
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Action, Bot, GivenTurn, Point } from "../packages/coffin-canyon/src/index.ts";
import { engine } from "./built.ts";

const [seeds = "10", seed = "strength", checkout, level = "searching"] = process.argv.slice(2);
/** Where a base no longer fits, it may stop this far to one side. */
const NUDGES: readonly Point[] = [
  [0, 0],
  [0.55, 0],
  [0, 0.55],
  [-0.55, 0],
  [0, -0.55],
];

function rerouted(turn: GivenTurn, action: Action): Action {
  const game = turn.fork();
  const to = action.type === "move" || action.type === "continue-move" ? action.path?.at(-1) : undefined;
  const rest = action.type === "continue-move";
  for (const [x, y] of to ? NUDGES : []) {
    const path = to && game.measure.path(turn.state.active?.model ?? "", [to[0] + x, to[1] + y], { rest })?.move;
    if (path) return { type: rest ? "continue-move" : "move", path };
  }
  return game.preview(action).ok ? action : { type: "end" };
}

async function botOf(folder: string): Promise<Bot> {
  const other: typeof engine = await import(
    pathToFileURL(resolve(folder, "packages/coffin-canyon/dist/index.js")).href
  );
  const rules = other.createRules();
  return (turn) => {
    const action = other.winningBot({ ...turn, rules, refused: null });
    return turn.refused ? rerouted(turn, action) : action;
  };
}

const rival = checkout ? await botOf(checkout) : engine.winningBot;
const bot = engine.botLevels.find(({ id }) => id === level)?.bot ?? engine.searchingBot;
const all = { won: 0, lost: 0, drawn: 0 };
for (const scenario of engine.scenarios) {
  const [won, lost] = [all.won, all.lost];
  for (const { id: own } of scenario.sides) {
    const bots = Object.fromEntries(scenario.sides.map(({ id }) => [id, id === own ? bot : rival]));
    const { wins, draws, games } = engine.simulate(scenario, { games: Number(seeds), seed, bots });
    all.won += wins[own] ?? 0;
    all.drawn += draws;
    all.lost += games - draws - (wins[own] ?? 0);
  }
  console.log(`${scenario.id}: won ${all.won - won}, lost ${all.lost - lost}`);
}
const share = (100 * all.won) / (all.won + all.lost);
console.log(`won ${all.won}, lost ${all.lost}, drawn ${all.drawn}: ${share.toFixed(1)}% of those decided`);
