import type { TraitId, UnitTypeId } from "@coffin-canyon/definitions/ids";
import type { CardAbility, Flag, Reminder } from "@coffin-canyon/engine";

/** Something in a file that was read, but deserves a second look. */
export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** A unit's numbers. */
export interface Stats {
  readonly quality: number;
  readonly defense: number;
  readonly move: number;
  /** Weapon range in inches, or null for melee only. */
  readonly range: number | null;
  readonly cost: number;
}

/** An ability or Unit Type that a file names and the rulebook does not define. */
export interface UnknownName {
  /** As the file writes it. */
  readonly name: string;
  readonly kind: "ability" | "unit-type";
  /** The file's text for it, or a sentence that says it was not supplied. */
  readonly text: string;
  readonly supplied: boolean;
  /** Whether it is a weapon property. */
  readonly isOfWeapon?: boolean;
}

/** What a unit, an upgrade or a variant brings to a card, sorted by whether the rulebook defines it. */
export interface Traits {
  readonly types: readonly UnitTypeId[];
  readonly abilities: readonly CardAbility[];
  readonly flags: readonly Flag[];
  /** The Terrain Traits that its Terrain Adaptation names. */
  readonly adaptations?: readonly TraitId[];
  readonly unknown: readonly UnknownName[];
  /** Flags that no rule asks after, as the file writes them. */
  readonly otherFlags: readonly string[];
  /** Rules that the file writes out for this unit alone. */
  readonly specialRules: readonly Reminder[];
}

/** How one figure of an upgrade or variant was read. */
export interface Reading {
  readonly field: keyof Stats;
  /** The figure in the file. */
  readonly written: number;
  readonly as: "difference" | "final";
  /** The unit's own figure, and what it becomes. A range of 0 is melee. */
  readonly from: number;
  readonly to: number;
  /** Whether the other reading is believable too. */
  readonly ambiguous: boolean;
  readonly reason: string;
}

/** A figure of an upgrade or variant that could be meant in two ways, as a question for the players. */
export interface Question {
  /** Its key in a roster's `answers`. */
  readonly id: string;
  readonly text: string;
  readonly choices: readonly [number, number];
  /** The answer, or the likelier choice until there is one. */
  readonly taken: number;
  readonly isAnswered: boolean;
}

/** How many of a unit a roster may hold. */
export interface Limits {
  readonly unique: boolean;
  readonly maxCount: number | null;
  /** One for each so many points of the budget. */
  readonly perPoints: number | null;
  /** Whether only a scenario places it, so that it cannot be bought. */
  readonly scenarioOnly: boolean;
}

/** An upgrade or a variant of a unit. */
export interface UnitOption extends Traits {
  readonly name: string;
  readonly text?: string;
  readonly readings: readonly Reading[];
  /** Names of the unit's abilities that it goes without. */
  readonly loses: readonly string[];
  /** When an upgrade works, if not always: "Once Per Game", or "While in Cover". */
  readonly only?: string;
  /** The abilities that it gives only then. The card prints them, and play leaves them to the players. */
  readonly occasional?: readonly CardAbility[];
  /** Its figures that are kept off the card, in words: a sidearm's shorter range, or one that holds only at times. */
  readonly unapplied?: readonly string[];
  /** Whether its text may hold a further rule, which is left to the players. */
  readonly saysMore?: boolean;
  readonly limits: Limits;
}

/** A unit of a faction. */
export interface FactionUnit extends Stats, Traits {
  readonly name: string;
  readonly weapon?: string;
  readonly limits: Limits;
  /** Any number of these may be taken. */
  readonly upgrades: readonly UnitOption[];
  /** At most one of these may be taken. */
  readonly variants: readonly UnitOption[];
  /** The unit in the faction file's own shape, without its lore. A saved roster carries it. */
  readonly source: object;
}

/** A faction file, read. */
export interface Faction {
  readonly name: string;
  /** Rules for the whole faction, which the players apply. */
  readonly features: readonly Reminder[];
  readonly units: readonly FactionUnit[];
  readonly warnings: readonly Warning[];
}
