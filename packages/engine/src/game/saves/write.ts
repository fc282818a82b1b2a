import type { Table } from "../frames.ts";
import type { GameRecord } from "../timeline.ts";
import { checksum } from "./checksum.ts";
import { savedPosition } from "./positions.ts";
import type { SavedGame } from "./shape.ts";

export const FORMAT = "coffin-canyon/game";
export const VERSION = 2;

/** A save holds the position itself, so that opening it never depends on playing the game again. */
export function writeSave({ rules, dice }: Table, { origin, moves, events, frame }: GameRecord): string {
  const game: Record<keyof SavedGame, unknown> = {
    rules: rules.data,
    dice: dice === null ? "seeded" : dice === "manual" ? dice : "custom",
    start: "setup" in origin ? { setup: origin.setup, seed: origin.seed, faces: origin.drawn } : savedPosition(origin),
    history: moves.map(({ action, drawn, events: caused }) => ({
      action,
      ...(drawn.length > 0 && { faces: drawn }),
      events: caused,
    })),
    events,
    position: savedPosition(frame),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksum(game), game });
}
