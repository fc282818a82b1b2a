import type { Seed } from "@coffin-canyon/dice";
import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import { type Bot, BotFault } from "../bots/bot.ts";
import { builtInName } from "../bots/built-in.ts";
import { winningBot } from "../bots/winning.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { scenarioSetup } from "../scenarios/setup.ts";
import { initialState } from "../setup/initial-state.ts";
import { type GameSetup, setupSchema } from "../setup/setup.ts";
import { knowingTraits } from "../state/known-traits.ts";
import { LIMITS, parseData } from "../state/schema-parts.ts";
import { cloneState, type State } from "../state/state.ts";
import { uniformCopy } from "../state/uniform.ts";
import { keepingSpots } from "./deployment.ts";
import { fenced } from "./fence.ts";
import { type Arena, playHeadless } from "./headless.ts";
import {
  FORMAT,
  fingerprint,
  NO_DIGEST,
  type Simulation,
  Tally,
  type Totals,
  toSimulation,
  VERSION,
} from "./report.ts";

export const MOST_GAMES = 10_000_000;
const HIGHEST_START = 1_000_000_000_000;

/** Which games to play. */
export interface GameRange {
  /** How many, up to 10,000,000. */
  readonly games: number;
  /** The number of the first; 1 unless given. */
  readonly from?: number;
  /** 0 unless given. Game N is played with the seed `SEED/N`, for its dice and for its bots. */
  readonly seed?: Seed;
}

/** Which games to play, and who plays them. */
export interface SimulationOptions extends GameRange {
  /** One bot for every side, or a bot by side. A side with none has {@link winningBot}. */
  readonly bots?: Bot | Readonly<Record<string, Bot>>;
  readonly rules?: Rules;
}

/** Games that are ready to be played. */
export interface Matchup {
  readonly setup: GameSetup;
  readonly arena: Arena;
  /** The totals before any game. */
  readonly blank: Totals;
}

export function checkCount(count: unknown, what: string, most: number): void {
  if (typeof count === "number" && Number.isInteger(count) && count >= 1 && count <= most) return;
  throw new InputError("bad-count", `${what} must be a whole number from 1 to ${most.toLocaleString("en-US")}.`);
}

export function checkRange(range: GameRange): Required<GameRange> {
  const { games, from = 1, seed = 0 } = range ?? {};
  checkCount(games, "The number of games", MOST_GAMES);
  checkCount(from, "The number of the first game", HIGHEST_START);
  const isText = typeof seed === "string" && seed.trim() !== "" && seed.length <= LIMITS.name;
  const looksNumeric = !Number.isNaN(Number(seed)) || String(seed) === "NaN";
  if ((isText || typeof seed === "number") && (!looksNumeric || Number.isSafeInteger(Number(seed))))
    return { games, from, seed };
  throw new InputError(
    "bad-seed",
    `A seed is a whole number of up to 15 digits, or a text of 1 to ${LIMITS.name} characters.`,
  );
}

/** Gives each side its entry from a setting that holds one for all, or one by side. */
export function bySide<Value>(
  sides: readonly { readonly id: string }[],
  given: Value | Readonly<Record<string, Value>> | undefined,
  usual: Value,
): Map<string, Value> {
  const ids = sides.map(({ id }) => id);
  if (typeof given !== "object" || given === null) return new Map(ids.map((id) => [id, given ?? usual]));
  const named = new Map<string, Value>(Object.entries(given));
  for (const id of named.keys()) {
    if (ids.includes(id)) continue;
    const hint = didYouMean(id, ids) || ` The sides are ${ids.join(", ")}.`;
    throw new InputError("unknown-name", `There is no side "${id}" for a bot to play.${hint}`);
  }
  return new Map(ids.map((id) => [id, named.get(id) ?? usual]));
}

function leftOutOf({ models }: State, rules: CompiledRules): string[] {
  const names = models.flatMap(({ card: { abilities, reminders = [] } }) => [
    ...reminders.map(({ name }) => name),
    ...abilities.filter(({ id }) => !rules.coded.has(id)).map(({ id }) => rules.nameOf(id)),
  ]);
  return [...new Set(names)].sort();
}

export function prepareMatchup(
  what: Scenario | GameSetup,
  { seed = 0, bots, rules: given }: Omit<SimulationOptions, "games">,
): Matchup {
  const rules = compiled(given);
  const isSetup = typeof what === "object" && what !== null && "models" in what;
  const setup = isSetup
    ? knowingTraits(rules, () => parseData(setupSchema, what, "bad-setup"))
    : scenarioSetup(what, { rules });
  if (setup.board === "table") {
    throw new InputError("bad-setup", "Bots need a board with coordinates, not a real table.", { path: ["board"] });
  }
  const deployment = setup.deployment ?? "auto";
  const start = cloneState(uniformCopy(initialState(setup, rules)));
  const players = bySide<Bot>(start.sides, bots, winningBot);
  const guests = new Set([...players].flatMap(([id, bot]) => (builtInName(bot) ? [] : [id])));
  const sides = start.sides.map(({ id, name }) => {
    const bot = players.get(id);
    if (typeof bot !== "function") throw new InputError("bad-bot", `The bot of ${id} must be a function.`);
    if (guests.has(id)) players.set(id, fenced(bot));
    const models = start.models.filter(({ side }) => side === id).length;
    return { id, name, bot: builtInName(bot) ?? "custom", models, wins: 0, partialWins: 0, points: 0, lost: 0 };
  });
  const held = start.models.flatMap(({ card }) => card.abilities).filter(({ id }) => rules.coded.has(id));
  const blank: Totals = {
    ...{ format: FORMAT, version: VERSION, scenario: isSetup ? "custom" : what.id, seed: String(seed) },
    matchup: fingerprint(JSON.stringify([setup, rules.data, sides])),
    ...{ ranges: [], decisions: 0, digest: NO_DIGEST, sides, lengths: {} },
    fired: Object.fromEntries(held.map(({ id }) => [id, 0])),
    leftOut: leftOutOf(start, rules),
  };
  return { setup, blank, arena: { start, deployment, setDown: keepingSpots(start), rules, bots: players, guests } };
}

/** Plays a range of games, and tells `onGame` who won each. */
export function playRange(
  { arena, blank }: Matchup,
  from: number,
  games: number,
  onGame?: (winner: string | null) => void,
): Totals {
  const tally = new Tally(blank);
  for (let number = from; number < from + games; number++) {
    try {
      const played = playHeadless(arena, `${blank.seed}/${number}`, tally.fired);
      tally.add(number, played);
      onGame?.(played.result.winner);
    } catch (error) {
      throw error instanceof BotFault ? error.inGame(number) : error;
    }
  }
  return tally.totals(from, from + games - 1);
}

/**
 * Has bots play many games of a scenario or a setup, on this thread. `coffin-canyon/node` can share them among workers.
 *
 * @throws {@link InputError} for a faulty scenario, a count or seed past its limit, or a bot whose action is refused.
 * @example
 * ```ts
 * import { findScenario, randomBot, simulate } from "coffin-canyon";
 *
 * const { sides } = simulate(findScenario("skirmish"), { games: 20, seed: 1, bots: { gang: randomBot } });
 * for (const { name, winRate } of sides) console.log(name, winRate.low, winRate.high);
 * ```
 */
export function simulate(what: Scenario | GameSetup, options: SimulationOptions): Simulation {
  const { from, games } = checkRange(options);
  return toSimulation(playRange(prepareMatchup(what, options), from, games));
}
