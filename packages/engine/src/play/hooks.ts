import type { Timing, UsageLimit } from "@coffin-canyon/rulebook/core";
import type { UseAction } from "../actions/action.ts";
import type { Model, Objective, Piece, Spot } from "../state/state.ts";
import type { Citation } from "./events.ts";
import type { Play } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import type { Attack, Loss, Movement, Roll } from "./subjects.ts";

/** A rule as one card holds it: the numbers read from its text, and the card's X. */
export type HeldRule<Name extends string = never> = Readonly<Record<Name, number>> &
  Citation & {
    readonly name: string;
    readonly x: number;
    readonly timing: Timing;
    readonly limit: UsageLimit | undefined;
  };

/** A number to add, the reason that the rule does not apply, or nothing to say. */
export type Modifier = number | string | false | undefined;

/** Which dice to roll again: so many of the lowest that failed, all that failed, or the whole pool. */
export type Reroll = number | "failed" | "all" | false;

/** Each hook's subject and result. */
interface Signatures {
  // Asked of the model that the subject is about.
  joins: [Model, unknown];
  deploy: [Model, unknown];
  afterDeployment: [Model, unknown];
  roundStart: [Model, unknown];
  triggered: [string, unknown];
  activationStart: [Model, unknown];
  activationBegun: [Model, unknown];
  activationEnd: [Model, unknown];
  dice: [Roll, Modifier];
  reroll: [Roll, Reroll];
  discard: [Roll, "highest" | "lowest" | false];
  targeted: [Attack, unknown];
  charges: [Attack, unknown];
  area: [Attack, number | false];
  cancelSuccesses: [Attack, Modifier];
  defense: [Attack, Modifier];
  targetDefense: [Attack, Modifier];
  ignoresCover: [Attack, boolean];
  harmsIncorporeal: [Attack, boolean];
  damageDealt: [Attack, Modifier];
  damageTaken: [Attack, Modifier];
  hit: [Attack, unknown];
  struckTerrain: [Piece, unknown];
  ignoresDamage: [Loss, boolean];
  survivesOn: [Loss, number | false];
  lostQuality: [Loss, unknown];
  destroysEnemy: [Loss, unknown];
  removed: [Model, unknown];
  passesMorale: [Model, boolean];
  ignoresShaken: [Model, boolean];
  neverPanics: [Model, boolean];
  breaksOnOnes: [Model, boolean];
  fearsTaint: [Model, boolean];
  adaptedTo: [string, boolean];
  immobile: [Model, boolean];
  resistsForce: [Model, boolean];
  climbsFreely: [Model, boolean];
  tramples: [Model, boolean];
  extraInches: [Model, number | false];
  extraMove: [Model, boolean];
  slipsAway: [Model, boolean];
  moved: [Movement, unknown];
  engaged: [Model, unknown];
  enemyStopsBeside: [Model, boolean];
  forbidsInteract: [Model, boolean];
  extraCrystals: [Model, number];
  usedThyr: [Spot | Piece, unknown];
  performedRitual: [Model, unknown];
  thyrFailed: [Model, unknown];
  ignoresFallout: [Objective, boolean];
  // Asked of every model in play that holds the hook.
  auraDice: [Roll, Modifier];
  auraReroll: [Roll, Reroll];
  intercepts: [Attack, boolean];
  lendsCover: [Attack, Modifier];
  steadies: [Model, boolean];
  forbidsSteadying: [Model, boolean];
  holds: [Model, boolean];
  anyRemoved: [Model, unknown];
  anyFailedMorale: [Model, unknown];
  anyPanics: [Model, unknown];
}

export type HookName = keyof Signatures;
export type SubjectOf<Hook extends HookName> = Signatures[Hook][0];
export type ResultOf<Hook extends HookName> = Signatures[Hook][1];

/** `self` is the model whose card holds the rule. */
export type HookFunction<Hook extends HookName, Name extends string = never> = (
  subject: SubjectOf<Hook>,
  rule: HeldRule<Name>,
  play: Play,
  self: Model,
) => ResultOf<Hook>;

export type Hooks<Name extends string = never> = { readonly [Hook in HookName]?: HookFunction<Hook, Name> };

/** What a `use` action names besides the ability. */
export type Aim = Pick<UseAction, "target" | "at">;

/** An ability that a player chooses to use. */
export interface AbilityAction<Name extends string = never> {
  /** The uses worth listing. Each is still checked. */
  readonly suggest: (self: Model, rule: HeldRule<Name>, play: Play) => readonly Aim[];
  /** Checks a use without changing anything, and returns the refusal or the work to do. */
  readonly plan: (aim: Aim, rule: HeldRule<Name>, play: Play, self: Model) => Refusal | (() => void);
  /** Whether the Action that it costs is a Move. */
  readonly isMove?: boolean;
  /** Whether the limit in its text binds something other than the model, so that its own code keeps it. */
  readonly keepsOwnLimit?: boolean;
}
