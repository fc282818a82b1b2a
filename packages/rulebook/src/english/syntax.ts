// What the grammar makes of a sentence, before its pronouns and its loose ends are worked out.
import type {
  Amount,
  Bounds,
  Condition,
  Deed,
  Duration,
  Fact,
  Limit,
  Moment,
  Rolls,
  Standing,
  Timing,
} from "../core/index.ts";
import type { Token } from "./tokens.ts";

/** Anything that can be marked in the text. */
export interface Said {
  readonly words: readonly Token[];
}

/** A `Fact` whose `of` is still a phrase. `here` is in the terrain that has the trait being read. */
export interface SaidFact {
  readonly is: string;
  readonly not?: true;
  readonly of?: Ref | null;
  readonly among?: readonly SaidFact[];
  /** "Engaged enemies", which does not say with whom. */
  readonly isBare?: true;
}

/** "Each other friendly Shooter within 3 inches". */
export interface Models extends Said {
  readonly ref: "models";
  readonly facts: readonly SaidFact[];
  readonly count?: "all" | "one" | "a" | "any";
  readonly bounds?: Bounds;
  readonly plural?: true;
  readonly isEach?: true;
  readonly isPicked?: true;
  readonly other?: true;
  readonly withSelf?: true;
  readonly isNotSelf?: true;
  /** "… you control", which takes in this model unless they are the others, or those around it. */
  readonly isYours?: true;
  /** The noun is "target" or "attacker". */
  readonly party?: "attacker" | "target";
  /** "… that targets this model". */
  readonly event?: Event;
}

export interface GroundRef extends Said {
  readonly ref: "ground";
  readonly which: "passed" | "underfoot" | "chosen" | "all" | "one" | "some";
  readonly trait?: string;
  readonly area?: true;
  readonly within?: Amount;
}

/** `unsaid` is an object that is left out. `watched` is the subject of the sentence's own trigger, and `anyone` is whoever may attack. */
export type Ref =
  | Models
  | GroundRef
  | (Said & {
      readonly ref: "self" | "target" | "attacker" | "chosen" | "unsaid" | "triggering" | "anyone";
    })
  | (Said & { readonly ref: "it" | "watched"; readonly plural?: true })
  | (Said & { readonly ref: "that"; readonly side?: "friend" | "enemy" | null })
  | (Said & { readonly ref: "attack"; readonly attack: Attack });

/** "Its first melee attack each round". */
export interface Attack {
  readonly if: readonly Condition[];
  /** How far apart the two models are. */
  readonly range: readonly SaidFact[];
  readonly by?: Ref;
  readonly on?: Ref;
  readonly per?: Limit["per"];
  readonly isHit?: true;
  readonly isNext?: boolean;
  readonly isFirst?: true;
  readonly isSingle?: true;
  readonly isCurrent?: true;
  readonly isIncoming?: true;
  readonly isEnemy?: true;
}

/** What one model does to another. Which `Moment` it is depends on which of them holds the rule. */
export type Exchange =
  | "attacks"
  | "charges"
  | "hits"
  | "misses"
  | "after-attack"
  | "would-damage"
  | "damages"
  | "would-destroy"
  | "destroys";

export interface Event extends Attack, Said {
  readonly event: Exchange | Moment;
  /** Which of `by` and `on` is the subject of the verb. */
  readonly subject: "by" | "on";
  /** What is true of that subject. */
  readonly where: readonly SaidFact[];
  readonly isOfAttack?: true;
  /** "At the start of each activation", which does not say whose. */
  readonly isEvery?: boolean;
}

export type Statement = Said &
  ({ readonly condition: Condition } | { readonly who?: Ref | null; readonly facts: readonly SaidFact[] });

export interface When extends Said {
  readonly part: "when";
  readonly word: "when" | "after" | "before" | "if" | "unless" | "while";
  readonly says: readonly (Event | Statement)[];
  readonly isEither?: true;
  /** It stands after one effect, and is asked of the whole sentence. */
  readonly isOfAll?: true;
  /** The text has no words for it. */
  readonly isImplied?: true;
  /** "The next time…": it is waited for once, and for no longer than `lasts`. */
  readonly once?: { readonly lasts?: Lasts };
}

/** Which rolls an effect is for, or against whom. */
export interface Scope extends Said {
  readonly part: "scope";
  readonly rolls: readonly Rolls[];
  readonly attack?: Attack;
  readonly other?: Ref | null;
  readonly whose?: Ref;
  /** "Its first Morale test each round". */
  readonly per?: Limit["per"];
  readonly isNext?: true;
  readonly isCurrent?: true;
  readonly not?: true;
}

export interface Lasts extends Said {
  readonly part: "lasts";
  readonly lasts: Duration & { readonly whose?: Ref | null };
}

export interface Limited extends Said {
  readonly part: "limit";
  readonly limit: Limit;
  readonly isFirst?: true;
}

/** A standing effect whose rolls may be left to a `Scope`. `pierce` is the Defense of whoever the model attacks. */
export type LooseStanding = Pick<Standing, "do"> & {
  readonly rolls?: Rolls;
  readonly stat?: string;
  readonly amount?: Amount;
  readonly what?: string;
  readonly ability?: string;
  readonly to?: string;
};

export type Verb =
  | { readonly kind: "standing"; readonly effect: LooseStanding }
  | { readonly kind: "deed"; readonly effect: Deed }
  | { readonly kind: "choose" | "nothing" }
  | { readonly kind: "roll"; readonly anew?: true }
  | { readonly kind: "test"; readonly of: "morale" | "quality"; readonly dice?: Amount }
  | { readonly kind: "named"; readonly id: string }
  | { readonly kind: "save"; readonly dice: number }
  | { readonly kind: "saved"; readonly atLeast: number; readonly amount: number }
  | { readonly kind: "attack"; readonly attack: Attack; readonly dice?: Amount }
  | {
      readonly kind: "shove";
      readonly way?: "push" | "pull";
      readonly inches: Amount;
      readonly upTo?: true;
      readonly heading?: { readonly way: "push" | "pull"; readonly from?: Ref };
    }
  | {
      readonly kind: "move";
      readonly inches: Amount;
      readonly upTo?: true;
      readonly toward?: Ref | "cover" | "nearest-enemy";
      readonly away?: Ref;
      readonly clearOfEnemies?: true;
      /** "Fall back", with no word of where to. */
      readonly retreat?: "whole" | "up-to";
    }
  | {
      readonly kind: "ground";
      readonly effect: { readonly do: "add-trait" | "remove-trait" | "collapse"; readonly trait?: string };
    };

export interface VerbPart extends Said {
  readonly part: "verb";
  readonly verb: Verb;
  /** Whom it is done to, where that is not the subject. */
  readonly object?: Ref;
  /** A bonus or status with no verb before it. */
  readonly isBare?: true;
  /** An ability's bare name, which counts only in a list after "gains". */
  readonly needsGain?: true;
  readonly isGain?: true;
  /** "Gains Cover". */
  readonly isCover?: true;
  /** "Loses 1 Quality", which is damage unless it lasts for a time. */
  readonly isQualityLoss?: true;
  /** "… instead of dropping to 0", which is its own trigger. */
  readonly isInstead?: boolean;
  /** It speaks of the roll or damage in hand, so it needs a trigger. */
  readonly isCurrent?: true;
  readonly needsMoment?: true;
  /** Its "may" allows something, and asks nothing. */
  readonly isAllowed?: true;
  /** "… from all sources", which is its own trigger. */
  readonly isFromAnySource?: true;
  /** A bare "+1", which is dice only where a roll is named. */
  readonly isUnitless?: boolean;
}

export interface Outcome extends Said {
  readonly part: "outcome";
  readonly on: "roll" | "passed" | "failed" | "otherwise" | "done" | "anyway";
  readonly bounds?: Bounds;
  readonly who?: Ref;
  /** It stands for the subject of what follows: "those that fail", "… or". */
  readonly isSubject?: true;
}

/** A whole sentence about the rest of the rule. */
export interface Aside extends Said {
  readonly part: "aside";
  /** It speaks of the whole ability, and not of the last effect. */
  readonly isWhole?: true;
  readonly limit?: Limit;
  readonly lasts?: Lasts["lasts"];
  /** What the model to be chosen must be: "Range 6", "Enemy only". */
  readonly reach?: Fact;
  readonly stacks?: true;
  readonly most?: number;
  readonly followsUp?: true;
  readonly only?: When;
  readonly never?: readonly Condition[];
  readonly spared?: Models;
  /** A reminder, true of a description that holds this word. */
  readonly needs?: string;
}

export type Modifier =
  | When
  | Scope
  | Lasts
  | Limited
  | (Said & { readonly part: "action"; readonly free?: true })
  | (Said & { readonly part: "own-activation" | "before-dice" | "instead" });

export type Joint = "and" | "but" | "or" | "then" | "to" | "item" | "colon" | "comma";

export type Part =
  | Modifier
  | VerbPart
  | Outcome
  | Aside
  | (Said & { readonly part: "subject"; readonly who: Ref })
  | (Said & {
      readonly part: "modal";
      readonly may?: true;
      readonly isYours?: true;
      readonly must?: true;
      readonly also?: true;
    })
  | (Said & { readonly part: "join"; readonly by: Joint; readonly comma?: true })
  | (Said & { readonly part: "options" })
  | (Said & { readonly part: "unless-passed"; readonly who: Ref; readonly test: Verb })
  | (Said & { readonly part: "timing"; readonly timing: Timing });

/** A `When` that names something that happens. */
export type Trigger = When & { readonly says: { readonly 0: Event } };

export const isEvent = (said: Event | Statement): said is Event => "event" in said;

export const isTrigger = (part: Part): part is Trigger => part.part === "when" && part.says.some(isEvent);

/** The parts of one kind. */
export function only<Kind extends Part["part"]>(parts: readonly Part[], kind: Kind): (Part & { part: Kind })[] {
  return parts.filter((each): each is Part & { part: Kind } => each.part === kind);
}
