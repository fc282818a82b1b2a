export { type Figures, needs, type PriceModifier, type Resource, readFigures } from "./figures/figures.ts";
export { battleFromGame } from "./from-game.ts";
export {
  adoptRules,
  createCampaign,
  deleteEntry,
  editEntry,
  pricesIn,
  record,
  redo,
  standingOf,
  undo,
} from "./ledger.ts";
export { readLedger, writeLedger } from "./ledger-text.ts";
export type { Price } from "./market.ts";
export { choose } from "./names.ts";
export { ledgerSchema } from "./schema.ts";
export type * from "./types.ts";
