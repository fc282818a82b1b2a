import type { Description, Ignorable, Prohibition, Timing, UsageLimit } from "@coffin-canyon/rulebook/core";
import type { Point } from "../geometry/points.ts";
import type { Model, Objective, Piece, Spot } from "../state/state.ts";
import type { Citation } from "./events.ts";
import type { Errand } from "./hints.ts";
import type { Play } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import type { Attack, Loss, Movement, Roll } from "./subjects.ts";

/** A rule as one model holds it: the numbers read from its text, and the card's X. */
export type HeldRule<Name extends string = never> = Readonly<Record<Name, number>> &
  Citation & {
    readonly name: string;
    readonly x: number;
    readonly timing: Timing;
    readonly limit: UsageLimit | undefined;
  };

/** A number to add, the reason that the rule does not apply, or nothing to say. */
export type Modifier = number | string | false | undefined;

/** Which dice to roll again: so many of the lowest that failed, all that failed, the 1s, or the whole pool. */
export type Reroll = number | "failed" | "ones" | "all" | false;

/** The rule, trait or status that a model may have or be immune to, and the attack in which that comes up. */
export interface Threat {
  readonly rule: string;
  readonly attack: Attack | null;
}

type Each<Names extends string, Subject, Result = unknown> = Record<Names, [Subject, Result]>;

/** The moments and the standing effects of a description, each with its subject and its result. */
type Described = Each<"attacks" | "charges" | "targeted" | "hits" | "misses" | "is-hit", Attack> &
  Each<"after-attack" | "after-attacked", Attack> &
  Each<"would-take-damage" | "would-be-destroyed" | "takes-damage" | "deals-damage" | "destroys" | "destroyed", Loss> &
  Each<"would-test-morale" | "passes-morale" | "fails-morale" | "panics" | "ritual" | "thyr-fails" | "engaged", Model> &
  Each<"game-start" | "round-start" | "round-end" | "activation-start" | "activation-end", Model> &
  Each<"interacts" | "consumes" | "extracts" | "rolls-one" | "crashes", Model> &
  Each<"befriends", Model, boolean> &
  Each<"crosses", Piece, boolean> &
  Each<"moves", Movement> &
  Each<"enters", Piece> &
  Each<"dice", Roll, Modifier> &
  Each<"reroll", Roll, Reroll> &
  Each<"discard", Roll, "highest" | "lowest" | false> &
  Each<"outcome", Roll, "passed" | "failed" | false> &
  Each<"defense" | "cover" | "damage" | "damage-taken" | "successes", Attack, Modifier> &
  Each<"movement" | "range" | "crystals", Model, Modifier> &
  Each<"area", Attack, number | false> &
  Each<`ignore-${Ignorable}` | `cannot-${Prohibition}`, Model | Attack, boolean> &
  Each<"immune" | "has", Threat, boolean>;

/** What a description has no word for, and code may still do. */
interface Coded {
  deploy: [Model, unknown];
  afterDeployment: [Model, unknown];
  triggered: [string, unknown];
  activationBegun: [Model, unknown];
  harmsIncorporeal: [Attack, boolean];
  struckTerrain: [Piece, unknown];
  breaksOnOnes: [Model, boolean];
  adaptedTo: [string, boolean];
  tramples: [Model, boolean];
  extraInches: [Model, number | false];
  extraMove: [Model, boolean];
  usedThyr: [Spot | Piece, unknown];
  ignoresFallout: [Objective, boolean];
}

type Signatures = Described & Coded;

export type HookName = keyof Signatures;
export type SubjectOf<Hook extends HookName> = Signatures[Hook][0];
export type ResultOf<Hook extends HookName> = Signatures[Hook][1];

/** `self` holds the rule. `about` is the model that the moment happens to, or that the question is about. */
export type HookFunction<Hook extends HookName, Name extends string = never> = (
  subject: SubjectOf<Hook>,
  rule: HeldRule<Name>,
  play: Play,
  self: Model,
  about: Model,
) => ResultOf<Hook>;

export type Hooks<Name extends string = never> = { readonly [Hook in HookName]?: HookFunction<Hook, Name> };

/** One thing that a rule does. An `own` one is asked about its holder, and an `any` one about every model. */
export interface Binding {
  readonly hook: HookName;
  readonly scope: "own" | "any";
  readonly run: HookFunction<HookName>;
  /** Whether it tells apart faces that a plain Quality roll does not, which exact odds must then do too. */
  readonly readsFaces?: boolean;
  /** Whether asking it can roll a die, ask a player or spend a use. */
  readonly hasCost?: boolean;
}

/** What a `use` action names besides the ability. */
export interface Aim {
  readonly target?: string;
  readonly at?: Point;
}

/** An ability that a player chooses to use. */
export interface AbilityAction<Name extends string = never> {
  /** Where it scores, for a bot. */
  readonly errand?: Errand;
  /** What it must be aimed at, in the words of its refusal. */
  readonly wants?: string;
  /** The uses worth listing. Each is still checked. */
  readonly suggest: (self: Model, rule: HeldRule<Name>, play: Play) => readonly Aim[];
  /** Checks a use without changing anything, and returns the refusal or the work to do. */
  readonly plan: (aim: Aim, rule: HeldRule<Name>, play: Play, self: Model) => Refusal | (() => void);
  /** What using it spends. Without this, its timing says. */
  readonly costs?: "action" | "move" | "nothing";
  /** Whether `plan` keeps the limit that its text states. */
  readonly keepsOwnLimit?: boolean;
  /** How many uses its limit allows, if not one. */
  readonly times?: number;
}

/** What an ability, a Unit Type, a Terrain Trait or a status does, whether it came from a description or from code. */
export interface Behaviour {
  readonly bindings: readonly Binding[];
  readonly action?: AbilityAction | undefined;
  /** Rules that have no effect on the holder. */
  readonly immuneTo?: readonly string[];
  /** Abilities of the holder's that it switches off. */
  readonly lacks?: readonly string[];
  /** Abilities that come with it. */
  readonly grants?: readonly { readonly id: string; readonly x?: number | "x" | undefined }[];
  /** Abilities that its `has` hook may give a model for a time. */
  readonly lends?: Behaviour["grants"];
  readonly description?: Description;
}

/** A behaviour, bound to its rule's name and numbers. */
export interface Held {
  readonly definition: Behaviour;
  readonly rule: HeldRule;
  /** For a rule that a model holds only at times: whether it does just now. */
  readonly isInForce?: (play: Play, self: Model, hook: HookName | "action", subject: unknown) => boolean;
  /** Whether it counts again each time that it is held. */
  readonly stacks?: boolean;
}

/** A hook, with the rule that it belongs to. */
export interface Bound<Hook extends HookName = HookName> {
  readonly run: HookFunction<Hook>;
  readonly rule: HeldRule;
  /** The same for every model that holds it, which is how a rule is kept from stacking with itself. */
  readonly binding: Binding;
}

/** A hook, with the model that holds it. */
export interface Watcher<Hook extends HookName = HookName> extends Bound<Hook> {
  readonly model: Model;
}

/** All the rules that one model holds, sorted by hook. */
export interface Kit {
  readonly held: readonly Held[];
  /** By the hook's number. */
  readonly own: readonly (readonly Bound[])[];
  readonly any: readonly Bound[];
  /** The numbers of all those hooks. */
  readonly hooks: readonly number[];
  readonly actions: readonly { readonly rule: HeldRule; readonly action: AbilityAction }[];
  /** Each rule that never has an effect on the model, with the name of what protects it. */
  readonly immunities: ReadonlyMap<string, string>;
}

/** What the models in a game hold, as far as it bears on others. */
export interface Holdings {
  /** Rules that any model may come to hold: lent abilities, and Terrain Traits. */
  readonly common: readonly Held[];
  readonly kits: Map<Kit, Kit>;
  /** By the hook's number. */
  watchers: readonly (readonly Watcher[])[];
  /** By the hook's number, whether any of the models has it. Most hooks have no holder in most games. */
  readonly isHeld: boolean[];
  /** The kit that was last asked for, and what it came from. Most questions in a row are about the same model. */
  latest: Kit | null;
  card: Model["card"] | null;
  effects: Model["effects"] | null;
}
