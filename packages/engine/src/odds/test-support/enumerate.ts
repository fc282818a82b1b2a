import type { Action } from "../../actions/action.ts";
import { createGame, type Game } from "../../game/game.ts";
import type { Rules } from "../../rules/types.ts";
import type { GameSetup } from "../../setup/setup.ts";
import type { Fall } from "../falls.ts";
import type { Fraction } from "../fraction.ts";
import type { Odds } from "../summary.ts";

const everyFaceOf = new Map<string, Fall[]>();

/** Every face of every die, with nothing grouped. */
export function everyFace(_play: unknown, count: number, sides: number): Fall[] {
  const total = sides ** count;
  const falls =
    everyFaceOf.get(`${count}d${sides}`) ??
    Array.from({ length: total }, (_, number) => ({
      faces: Array.from({ length: count }, (_, die) => (Math.floor(number / sides ** die) % sides) + 1),
      chance: [1n, BigInt(total)] as const,
    }));
  everyFaceOf.set(`${count}d${sides}`, falls);
  return falls;
}

/** Applies actions, taking the first answer to every choice. */
export function playOut(game: Game, actions: readonly Action[]): void {
  for (const action of actions) {
    game.apply(action);
    while (game.choice) game.apply({ type: "choose", option: game.choice.options[0]?.id ?? "" });
  }
}

export interface Counted {
  losses: Record<number, string>;
  removed: string;
  shaken: string;
  panicked: string;
}

const WHOLE = 6n ** 20n;

function lowest(ways: bigint): string {
  let [top, bottom] = [ways, WHOLE];
  for (const prime of [2n, 3n])
    while (top % prime === 0n && bottom % prime === 0n) [top, bottom] = [top / prime, bottom / prime];
  return `${top}/${bottom}`;
}

/**
 * Plays some actions through the public game once for each face of each die, and counts how a model ends. It shares
 * no code with the odds. `before` is played first, with dice of its own.
 */
export function countByPlaying(
  setup: GameSetup,
  { before = [], actions, model, rules }: { before?: Action[]; actions: Action[]; model: string; rules?: Rules },
): Counted {
  const faces: number[] = [];
  let used = 0;
  const roll = (count: number) => Array.from({ length: count }, () => faces[used++] ?? (faces.push(1) && 1));
  const game = createGame(setup, { rules, dice: { roll } });
  playOut(game, before);
  if (used > 0) throw new Error("The opening actions must bring their own dice.");
  const find = () => game.state.models.find(({ id }) => id === model);
  const [start, depth] = [find()?.quality ?? 0, game.history.length];
  const counts: Record<string, bigint> = {};
  do {
    used = 0;
    playOut(game, actions);
    const { quality = 0, status, morale = "" } = find() ?? {};
    for (const key of [start - quality, status === "removed" ? status : morale])
      counts[key] = (counts[key] ?? 0n) + WHOLE / 6n ** BigInt(used);
    while (game.history.length > depth) game.undo();
    while (faces.at(-1) === 6) faces.pop();
    if (faces.length > 0) faces.push((faces.pop() ?? 0) + 1);
  } while (faces.length > 0);
  const { removed = 0n, shaken = 0n, panicked = 0n, steady: _steady, ...losses } = counts;
  return {
    losses: Object.fromEntries(Object.entries(losses).map(([loss, ways]) => [loss, lowest(ways)])),
    removed: lowest(removed),
    shaken: lowest(shaken),
    panicked: lowest(panicked),
  };
}

export function lossesOf({ damage }: Odds): Record<number, string> {
  return Object.fromEntries(damage.map(({ value, probability }) => [value, probability.exact]));
}

export function asCounted(odds: Odds): Counted {
  const exact = ({ exact: text }: Fraction) => text;
  return {
    losses: lossesOf(odds),
    removed: exact(odds.removed),
    shaken: exact(odds.shaken),
    panicked: exact(odds.panicked),
  };
}
