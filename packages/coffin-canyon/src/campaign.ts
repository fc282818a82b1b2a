/**
 * A campaign as a ledger of plain data: battles, State shifts, income and purchases, with corrections and undo.
 *
 * @module
 */
export {
  adoptRules,
  type BattleEntry,
  type BattleSide,
  battleFromGame,
  type CampaignSetup,
  createCampaign,
  deleteEntry,
  type Effect,
  editEntry,
  type FactionStanding,
  type FallenUnit,
  type Figures,
  type LapsedEntry,
  type Ledger,
  type LedgerEntry,
  type Price,
  type PriceModifier,
  pricesIn,
  type Resource,
  readLedger,
  record,
  redo,
  type Standing,
  standingOf,
  type TerritoryStanding,
  undo,
  writeLedger,
} from "@coffin-canyon/campaign";
