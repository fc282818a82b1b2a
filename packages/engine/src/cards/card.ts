import type { TraitId, UnitTypeId } from "@coffin-canyon/definitions/ids";

/** A fact about a model that other rules ask after. */
export type Flag = "mechan" | "gas-mask" | "monster" | "metal" | "sacred-bond" | "incorporeal" | "ignores-morale";

/** An ability on a card, with its X where the card gives one. */
export interface CardAbility {
  readonly id: string;
  readonly x?: number;
}

/** Something on a card that the rulebook does not define. Play shows it and leaves it to the players. */
export interface Reminder {
  readonly name: string;
  readonly text?: string;
}

/** The kinds of action that a card can forbid to a Shaken model. */
export type ActionKind = "move" | "melee" | "ranged" | "ability" | "repair" | "befriend";

/** What a Ritual, a threshold or a Critical-triggered ability does to a model and its surroundings. */
export interface CardEffect {
  /** Reach in inches from the model. Without it, the effect falls on the model alone. */
  readonly radius?: number;
  /** Who within the radius it falls on. Enemies, unless it says otherwise. */
  readonly affects?: "enemies" | "friends" | "all";
  readonly damage?: number;
  readonly restore?: number;
  readonly morale?: "test" | "shaken" | "steady";
  readonly condition?: "pinned" | "exposed" | "poisoned";
  readonly addTrait?: TraitId;
  readonly removeTrait?: TraitId;
  /** Shown to the players as a reminder. */
  readonly text?: string;
}

/** A unit card. Only what the rulebook leaves to the card is here; every other number comes from the text. */
export interface Card {
  readonly name?: string;
  readonly quality: number;
  readonly defense: number;
  readonly move: number;
  /** Weapon range in inches, or null for melee only. */
  readonly range: number | null;
  readonly types: readonly UnitTypeId[];
  readonly abilities: readonly CardAbility[];
  readonly flags: readonly Flag[];
  /** Words that no rule defines, such as `beast`, in kebab case. A rule may ask whether a card has one. */
  readonly tags?: readonly string[];
  readonly reminders?: readonly Reminder[];
  readonly cost?: number;
  /** The base's diameter in inches. */
  readonly base?: number;
  /** How big the model is, for Stampede. The base's diameter, unless given. */
  readonly size?: number;
  readonly heroBenefit?: "re-roll" | "ignore-damage" | "pass-morale";
  /** Ids of abilities and Terrain Traits that have no effect on this model. */
  readonly immunities?: readonly string[];
  readonly shakenCannot?: readonly ActionKind[];
  /** States such as Wounded or Broken, reached when Quality falls to `at` or below. `dice` modifies later rolls. */
  readonly thresholds?: readonly {
    readonly name: string;
    readonly at: number;
    readonly dice?: number;
    readonly effect?: CardEffect;
  }[];
  /** Abilities that a 6 on a hit triggers. */
  readonly criticals?: readonly { readonly name: string; readonly damage?: number; readonly effect?: CardEffect }[];
  /** Whether the card lists, and pays for, a Hero's higher limit on Critical-damage abilities. */
  readonly heroCriticals?: boolean;
  /** `successes` makes the Ritual a Quality roll that needs that many. */
  readonly ritual?: { readonly crystals?: number; readonly successes?: number; readonly effect: CardEffect };
  /** Create Hazard's radius in inches, and for how many round ends it lasts. */
  readonly hazard?: { readonly radius?: number; readonly rounds?: number };
  /** The Terrain Trait for Terrain Adaptation. Without it, the player chooses at deployment. */
  readonly adaptation?: TraitId;
  /** Further Terrain Traits, for a card that has Terrain Adaptation more than once. */
  readonly moreAdaptations?: readonly TraitId[];
  /** The Terrain Trait that the model leaves where it dies. */
  readonly leaves?: TraitId;
  /** When and where a Spawn enters play. A scenario may give its own. */
  readonly spawn?: { readonly round?: number; readonly trigger?: string; readonly at?: readonly [number, number] };
}
