import type { Stage } from "coffin-canyon/grave-coffins";

export const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  "set-up": "Set Up",
  exploring: "Exploring",
  laying: "Laying the Coffins",
  "growing-dread": "Growing Dread",
  "epic-threat": "Epic Threat",
  "final-fight": "The last Fight",
  won: "Mission won",
  failed: "Mission failed",
};
