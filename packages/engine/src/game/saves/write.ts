import type { RulesData } from "../../rules/types.ts";
import type { Table } from "../frames.ts";
import type { GameRecord } from "../timeline.ts";
import { checksum, Summed } from "./checksum.ts";
import { savedPosition } from "./positions.ts";
import type { SavedGame } from "./shape.ts";

export const FORMAT = "coffin-canyon/game";
export const VERSION = 2;

/** The rules are most of a save, and the same in each save of a game. */
const written = new WeakMap<RulesData, { readonly text: string; readonly summed: Summed }>();

/** A save holds the position itself, so that opening it never depends on playing the game again. */
export function writeSave({ rules: { data }, dice }: Table, { origin, moves, events, frame }: GameRecord): string {
  const rules = written.get(data) ?? { text: JSON.stringify(data), summed: new Summed(checksum(data, 1)) };
  written.set(data, rules);
  const played: Record<Exclude<keyof SavedGame, "rules">, unknown> = {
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
  const sum = checksum({ rules: rules.summed, ...played });
  const game = `{"rules":${rules.text},${JSON.stringify(played).slice(1)}`;
  return `{"format":"${FORMAT}","version":${VERSION},"checksum":${sum},"game":${game}}`;
}
