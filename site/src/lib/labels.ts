import type { Rule } from "coffin-canyon/rules";
import type { Game } from "./paths.ts";

export type Tone = "rust" | "thyr" | "ruling" | "warning" | "danger" | "slate" | "plain";
type Timing = NonNullable<Rule["timing"]>;

export const GAME_NAMES: Record<Game, string> = {
  "coffin-canyon": "Coffin Canyon",
  supplement: "Coffin Canyon",
  "grave-coffins": "Grave Coffins",
};

export const KIND_LABELS: Record<Rule["kind"], string> = {
  ability: "Ability",
  trait: "Terrain Trait",
  "unit-type": "Unit Type",
  "canyon-state": "Canyon State",
  "game-mode": "Game mode",
  section: "Rule",
};

export const TIMING_LABELS: Record<Timing, string> = {
  passive: "Passive",
  "main-action": "Main Action",
  reactive: "Reactive",
  "once-per-game": "Once Per Game",
};

export const TIMING_TONES: Record<Timing, Tone> = {
  passive: "plain",
  "main-action": "rust",
  reactive: "slate",
  "once-per-game": "warning",
};

/** A rule's name as a card would print it: `Armored(X)`. */
export function titleOf(rule: Pick<Rule, "name" | "takesX">): string {
  return rule.takesX ? `${rule.name}(X)` : rule.name;
}
