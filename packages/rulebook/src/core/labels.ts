import type { RuleKind, Timing } from "./definitions.ts";

/** Each timing as it is written in a title. */
export const TIMING_LABELS: Readonly<Record<Timing, string>> = {
  passive: "Passive",
  "main-action": "Main Action",
  reactive: "Reactive",
  "once-per-game": "Once Per Game",
};

/** What each kind of rule is called in a sentence. */
export const KIND_NAMES: Readonly<Record<RuleKind | "ruling", string>> = {
  ability: "ability",
  trait: "Terrain Trait",
  "unit-type": "Unit Type",
  "canyon-state": "Canyon State",
  "game-mode": "game mode",
  section: "section",
  ruling: "ruling",
};
