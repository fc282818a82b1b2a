import type { Figures } from "./figures/figures.ts";

/** Who fights, and over what. */
export interface CampaignSetup {
  readonly name: string;
  readonly factions: readonly {
    readonly name: string;
    /** The Canyon State aligned with it. Unless given, the one that the rulebook lists under its name, if any. */
    readonly state?: string | null;
    /** The credits that it starts with. None, unless given. */
    readonly budget?: number;
  }[];
  readonly territories: readonly {
    readonly name: string;
    /** Poisoned, unless given. */
    readonly state?: string;
    /** Unless given, the one faction aligned with its State, if there is just one. */
    readonly controller?: string | null;
  }[];
  /** The Canyon States that a first victory only damages. None, unless given (ruling `resisting-states`). */
  readonly resisting?: readonly string[];
  /** The usual price of Gear. The least that the rulebook allows, unless given (ruling `gear-price`). */
  readonly gearPrice?: number;
}

/** A model that was lost, and what it costs to replace. */
export interface FallenUnit {
  readonly name: string;
  readonly cost?: number;
}

/** How one faction did in a battle. */
export interface BattleSide {
  readonly faction: string;
  readonly victoryPoints: number;
  /** Thyr crystals that it carried off. They are sold at once, but for those that it keeps. */
  readonly crystals?: number;
  readonly keepCrystals?: number;
  readonly lost?: readonly FallenUnit[];
}

/** A scenario fought in a Territory. */
export interface BattleEntry {
  readonly type: "battle";
  readonly territory: string;
  readonly sides: readonly BattleSide[];
  /** What the victory does to the State, where the players overrule the usual. */
  readonly shift?: "replace" | "damage" | "none";
}

/** One line of a ledger. */
export type LedgerEntry =
  | BattleEntry
  | {
      /** Buys a resource at the prices of a Territory: that of the faction's last battle, unless given. */
      readonly type: "buy";
      readonly faction: string;
      readonly resource: string;
      readonly quantity?: number;
      readonly territory?: string;
      /** The base price of this piece of Gear. */
      readonly price?: number;
    }
  | {
      /** Replaces fallen units at their cost, or recruits new ones at `cost`. */
      readonly type: "restock";
      readonly faction: string;
      readonly unit: string;
      readonly count?: number;
      readonly cost?: number;
    }
  | {
      /** Takes a free basic resource earned in a friendly Territory. */
      readonly type: "claim";
      readonly faction: string;
      readonly resource: string;
    }
  | {
      /** Sells crystals kept from earlier battles. */
      readonly type: "sell";
      readonly faction: string;
      readonly crystals: number;
    }
  | {
      /** Gains or loses what a scenario gave or used up. Amounts are signed. */
      readonly type: "adjust";
      readonly faction: string;
      readonly credits?: number;
      readonly crystals?: number;
      readonly resource?: string;
      readonly quantity?: number;
      readonly reason?: string;
    }
  | {
      /** Notes a lasting effect on a faction or a Territory, such as an injury or corrupted terrain, or ends one. */
      readonly type: "carry-over";
      readonly faction?: string;
      readonly territory?: string;
      readonly text: string;
      readonly ends?: boolean;
    }
  | {
      /** Plays on under other figures. Earlier entries keep theirs. `adoptRules` writes it. */
      readonly type: "rules";
      readonly figures: Figures;
    };

/** A campaign as plain data: how it began and all that has happened. Never changed in place. */
export interface Ledger {
  readonly format: "coffin-canyon-campaign";
  /** 2 while it has `lapsed`, which a reader of version 1 would take for damage. */
  readonly version: 1 | 2;
  readonly setup: CampaignSetup;
  /** The figures that it began under. */
  readonly figures: Figures;
  readonly entries: readonly LedgerEntry[];
  /** Entries taken back, the latest last. */
  readonly undone: readonly LedgerEntry[];
  /** The indexes of the entries that a correction has left impossible. */
  readonly lapsed?: readonly number[];
}

/** An entry that a correction to an earlier one has left impossible. It does nothing until it holds again. */
export interface LapsedEntry {
  /** Its place in `entries`, from 0. */
  readonly index: number;
  /** What it would have done. */
  readonly text: string;
  /** Why it cannot. */
  readonly reason: string;
}

/** What a faction has now. */
export interface FactionStanding {
  name: string;
  state: string | null;
  credits: number;
  crystals: number;
  victoryPoints: number;
  /** Quantities by resource id. */
  resources: Record<string, number>;
  /** Free basic resources that it has yet to claim. */
  freeResources: number;
  /** Lost and not yet replaced. */
  fallen: FallenUnit[];
  lastBattle: { territory: string; friendly: boolean } | null;
  carryOver: string[];
}

/** How a Territory stands now. */
export interface TerritoryStanding {
  name: string;
  state: string;
  controller: string | null;
  /** Whether a victory has damaged its State, so that the next one replaces it. */
  damaged: boolean;
  carryOver: string[];
}

/** One effect of an entry, with the key of the rule behind it and the ruling, if one decided it. */
export interface Effect {
  readonly text: string;
  readonly rule: string;
  readonly ruling?: string;
}

/** Where a campaign stands after all its entries. */
export interface Standing {
  name: string;
  /** The figures now in force. */
  figures: Figures;
  factions: FactionStanding[];
  territories: TerritoryStanding[];
  /** How many Territories end the campaign. */
  territoriesToWin: number;
  winner: string | null;
  /** The effects of each entry, in order. A lapsed entry has none. */
  history: Effect[][];
  lapsed: LapsedEntry[];
}
