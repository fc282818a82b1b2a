import type { GameSetup, RulesData } from "@coffin-canyon/engine";
import type { Place } from "@coffin-canyon/rulebook/core";

/** All that a worker needs to know before its first game, as plain data. */
export interface Job {
  readonly seed: string;
  /** By side, a built-in bot's name or the path of a module. */
  readonly bots: Readonly<Record<string, string>>;
  /** Each game is played once for each of these. */
  readonly variants: readonly { readonly setup: GameSetup; readonly rules: RulesData }[];
}

export interface Task {
  readonly from: number;
  readonly games: number;
  /** A worker's first task brings this. */
  readonly job?: Job;
}

/** An `InputError` on its way from a worker, which would otherwise arrive as a plain error. */
export interface Fault {
  readonly code: string;
  readonly reason: string;
  readonly place: Place;
  /** The side whose bot is at fault. */
  readonly side?: string;
}
