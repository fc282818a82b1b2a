// What a rule does, as plain data. The grammar writes it, the engine plays it, and saves and workers carry it.
// So a released word of this vocabulary never changes its meaning: add a new one instead.

/**
 * A number, or so many `times` the card's X, a die or the model's Movement. A negative `times` subtracts:
 * −X is `{ of: "x", times: -1 }` and 2D6 is `{ of: "d6", times: 2 }`. Half a Move is `times: 0.5`, rounded down.
 */
export type Amount =
  number | { readonly of: "x" | "d3" | "d6" | "movement"; readonly times: number; readonly plus?: number };

/**
 * One model that a sentence can name.
 * - `self` holds the rule. For a Terrain Trait it is the model in the terrain.
 * - `attacker` and `target` are those of the attack in question. The one who deals any other damage is its `attacker`.
 * - `that` is the model that a trigger watches, or the member of a group that is being affected or tested.
 * - `chosen` is what the clause's `choose` picked.
 */
export type Role = "self" | "attacker" | "target" | "that" | "chosen";

/** Both ends count. */
export interface Bounds {
  readonly atLeast?: Amount;
  readonly atMost?: Amount;
}

/** A state that a model is in. One that a `grant` names, such as `blinded`, counts too. A model is `displaced` from a push or pull until it next activates. */
export type StatusId =
  "pinned" | "poisoned" | "exposed" | "suppressed" | "shaken" | "panicked" | "hidden" | "displaced" | (string & {});

/** Something true or false of one model. Distance, sight and sides are from `of`, or else from `self`. */
export type Fact = { readonly not?: true } & (
  | { readonly is: "friend" | "enemy" }
  /** The same model as that one. With `not`, "another". */
  | { readonly is: "same"; readonly of: Role }
  | { readonly is: "within"; readonly inches: Amount; readonly of?: Role }
  /** So many inches away or more. "More than" is `within` with `not`. */
  | { readonly is: "beyond"; readonly inches: Amount; readonly of?: Role }
  | { readonly is: "adjacent" | "in-sight"; readonly of?: Role }
  /** In base contact with any enemy, or with the enemy `of`. */
  | { readonly is: "engaged"; readonly of?: Role }
  /** `tag` is any other word on a card: a faction, a kind of creature. */
  | { readonly is: "type" | "flag" | "tag" | "ability"; readonly id: string }
  | { readonly is: "status"; readonly id: StatusId }
  | ({ readonly is: "quality" | "defense" } & Bounds)
  /** Below the Quality on its card. */
  | { readonly is: "wounded" }
  /** In its activation, or outside that in this round. `charged` is a Charge that it has made, or is making. */
  | { readonly is: "moved" | "charged" | "attacked" }
  /** In this round. `revealed` has come out of hiding, and has made no melee attack since. */
  | { readonly is: "activated" | "revealed" }
  /** It has moved so far or farther, in all, since it last began an activation. */
  | { readonly is: "travelled"; readonly inches: Amount }
  /** It failed a Morale test in the round before this one. */
  | { readonly is: "faltered" }
  /** `trait` is also `cover` or `difficult`. Without it, any terrain. */
  | { readonly is: "in-terrain"; readonly trait?: string }
  | { readonly is: "near-terrain"; readonly trait: string; readonly inches: Amount }
  /** `kind` is an objective's, such as `crystal`. Without it, any objective. */
  | { readonly is: "near-objective"; readonly kind?: string; readonly inches: Amount }
  | { readonly is: "carrying"; readonly kind?: string }
  /** So many other models fit `are`, in which `that` is this model: `{ is: "adjacent", of: "that" }`. */
  | ({ readonly is: "with"; readonly are: readonly Fact[] } & Bounds)
  | { readonly is: "any"; readonly among: readonly Fact[] }
);

/** Every model in play and not Hidden that fits all of `are`. `self` is left out unless `withSelf` is set. */
export interface Group {
  readonly are: readonly Fact[];
  readonly withSelf?: true;
}

export type Who = Role | Group;

/** Something that must hold. One about an attack fails where there is no attack. */
export type Condition = { readonly not?: true } & (
  | { readonly if: "model"; readonly who: Role; readonly fact: Fact }
  /** `first-melee` is the round's first by anyone. `six` and `critical-failure` look at the attack's dice. */
  | { readonly if: "attack"; readonly is: AttackFact }
  /** By how much the Successes beat Defense. */
  | ({ readonly if: "margin" } & Bounds)
  /** The damage being dealt or taken. */
  | ({ readonly if: "damage" } & Bounds)
  /** Where that damage comes from. `automatic` is all but an attack's own. `follow-up` is that of Poison and the like. */
  | { readonly if: "cause"; readonly is: "attack" | "automatic" | "terrain" | "follow-up" }
  | ({ readonly if: "round" } & Bounds)
  /** Rolls one d6, after every other condition has held. */
  | ({ readonly if: "d6" } & Bounds)
  | { readonly if: "any"; readonly among: readonly Condition[] }
);

export type AttackFact =
  "melee" | "ranged" | "charge" | "blast" | "first-melee" | "hit" | "six" | "critical-failure" | "cover";

/**
 * When a clause acts. Each moment happens to `self`, unless the clause `watches` a group.
 * - `always` holds {@link Standing} effects. Every other moment holds {@link Deed}s.
 * - `action` is used in the model's activation. It costs an Action, unless the clause is `free`.
 * - `attacks`, `charges` and `targeted` come before the dice; `hits`, `deals-damage` and `is-hit` after the damage.
 * - `after-attack` and `after-attacked` come when the whole attack is over, hit or miss.
 * - In `engaged` and `destroys`, `that` is the enemy.
 * - `moves` comes when a movement other than a push or pull ends.
 * - `interacts` and `consumes` come once that is done, and `extracts` as the model leaves the table with its load.
 * - `rolls-one` comes for each 1 of a Quality roll in its own activation, and `crashes` from a `crash`.
 * - `enters` is for a Terrain Trait, whose other moments happen to each model in the terrain.
 */
export type Moment =
  | "always"
  | "action"
  | "attacks"
  | "charges"
  | "targeted"
  | "hits"
  | "misses"
  | "is-hit"
  | "deals-damage"
  | "after-attack"
  | "after-attacked"
  | "would-take-damage"
  | "takes-damage"
  | "would-be-destroyed"
  | "destroys"
  | "destroyed"
  | "would-test-morale"
  | "passes-morale"
  | "fails-morale"
  | "panics"
  | "moves"
  | "engaged"
  | "enters"
  | "interacts"
  | "consumes"
  | "extracts"
  | "rolls-one"
  | "crashes"
  | "ritual"
  | "thyr-fails"
  | "game-start"
  | "round-start"
  | "round-end"
  | "activation-start"
  | "activation-end";

/** Which Quality rolls. `tests` are all but attacks and Morale; `action` those of an Action; `all` is every one. `forced-morale` is a Morale test that an ability calls for. */
export type Rolls =
  | "attack"
  | "melee"
  | "ranged"
  | "morale"
  | "forced-morale"
  | "terrain"
  | "tests"
  | "interact"
  | "befriend"
  | "action"
  | "all";

export type Prohibition =
  | "move"
  | "free-move"
  | "leave-contact"
  | "charge"
  | "attack"
  | "melee"
  | "ranged"
  | "interact"
  | "abilities"
  | "reactions"
  | "act"
  | "ignore-shaken"
  | "consume"
  /** Ends a move nearer to the model that gave it this ban. */
  | "approach"
  | "be-befriended"
  | "be-targeted";

/** `terrain` is every trait and Difficult ground; `force` an enemy's push or pull; `shaken` a Shaken result.
 * `obstacles` is all that a model flies over, and `load` the penalties for what it carries.
 * `models` are those in its path, and `run-up` is the distance that a Charge needs. */
export type Ignorable =
  | "cover"
  | "difficult"
  | "terrain"
  | "heights"
  | "force"
  | "panic"
  | "shaken"
  | "parting-blows"
  | "melee-pressure"
  | "obstacles"
  | "load"
  | "models"
  | "run-up";

/**
 * What holds for as long as its clause does. `who` is `self` unless given: a group for an aura, `target` for whoever
 * `self` attacks, or `attacker` for whoever attacks `self`. A group's member is `that` in the clause's conditions.
 */
export type Standing = { readonly who?: Who } & (
  | { readonly do: "dice"; readonly rolls: Rolls; readonly amount: Amount }
  /**
   * `damage` is what a hit deals, and `damage-taken` what a hit does to the model. `cover` is Defense against shots that
   * counts as Cover. `successes` are those of an attack on the model. `crystals` is how many it can carry.
   * `least` is a Movement below which the change does not take the card's.
   */
  | { readonly do: "modify"; readonly stat: Stat; readonly amount: Amount; readonly least?: number }
  /** A number is that many failed dice. Without `may`, it is taken where it helps: on a test, only after a failure. */
  | { readonly do: "reroll"; readonly rolls: Rolls; readonly dice: number | "failed" | "ones" | "all" }
  | { readonly do: "discard"; readonly rolls: Rolls; readonly die: "highest" | "lowest" }
  | { readonly do: "pass" | "fail"; readonly rolls: "morale" | "forced-morale" | "terrain" | "tests" }
  | { readonly do: "ignore"; readonly what: Ignorable }
  /** A Terrain Trait, an ability or a status has no effect on it. */
  | { readonly do: "immune"; readonly to: string }
  | { readonly do: "cannot"; readonly what: Prohibition }
  | { readonly do: "has"; readonly ability: string; readonly x?: Amount }
  /** An ability of its own does nothing. */
  | { readonly do: "lacks"; readonly ability: string }
  /** Terrain with this trait is never Difficult for it. */
  | { readonly do: "cross"; readonly trait: string }
  /** Names a core Action, which every model has. A model that is trained to Befriend `whom` can Befriend no others. */
  | {
      readonly do: "trained";
      readonly to: "melee" | "interact" | "repair" | "befriend";
      readonly whom?: readonly Fact[];
    }
  /** Its attacks strike everything within so many inches of the target. */
  | { readonly do: "area"; readonly inches: Amount }
);

export type Stat =
  "defense" | "cover" | "damage" | "damage-taken" | "successes" | "movement" | "range" | "quality" | "crystals";

/** With both, whichever comes first. With neither, the rest of the game. */
export interface Duration {
  /** It applies to the model's next roll or Action of this kind alone, which uses it up. */
  readonly next?: "attack" | "melee" | "ranged" | "morale" | "action" | "roll";
  /**
   * `attack` is the one under way, and `activation` the one under way, whoever's it is. `next-activation` ends with the
   * affected model's next one, `next-activation-start` as that begins, and `during-next-activation` holds only in it.
   */
  readonly until?:
    | "attack"
    | "activation"
    | "next-activation-start"
    | "next-activation"
    | "during-next-activation"
    | "round"
    | "next-round";
}

/** Which terrain: the clause's `choose`, all within some inches of `self`, or what `self` stands in or just moved through. */
export type Ground = "chosen" | "underfoot" | "passed" | { readonly within: Amount };

/** What happens once, when its clause's moment comes. `who` is `self` unless given. */
export type Deed = { readonly who?: Who } & (
  | { readonly do: "restore"; readonly amount: Amount }
  /** Automatic damage, which is also what "loses 1 Quality" means. */
  | { readonly do: "damage"; readonly amount: Amount; readonly followUp?: true }
  | { readonly do: "destroy" }
  /** In `would-take-damage`. With `save`, it rolls that many dice for each point, and each that is enough prevents `amount`. */
  | {
      readonly do: "prevent";
      readonly amount: Amount | "all";
      readonly save?: { readonly dice: number; readonly atLeast: number };
    }
  /** In `would-take-damage`: the damage is so much more. */
  | { readonly do: "worsen"; readonly amount: Amount }
  /** `drop` sets down all that it carries. `gain-action` gives the active model one more Action. `crash` only sets off `crashes`. */
  | { readonly do: "drop" | "gain-action" | "crash" }
  /** A price, without which the Action is refused. `cache` is an adjacent crystal that nobody holds, which it consumes. */
  | { readonly do: "spend"; readonly what: "crystal" | "cache" | "spare-parts" }
  /** Reveals the Hidden enemies within so many inches, or anywhere. With `one`, the first of them alone. */
  | { readonly do: "reveal"; readonly within?: Amount; readonly one?: true }
  /** In `would-be-destroyed`. */
  | { readonly do: "survive"; readonly quality: number }
  /** In `targeted`, watching a group: `self` becomes the target. */
  | { readonly do: "intercept" }
  /** In `targeted`: it has Cover for the attack. */
  | { readonly do: "take-cover" }
  /** The tested model is `that` in `passed` and `failed`. A Morale test with `failed` has that result in place of the usual one. */
  | {
      readonly do: "test";
      readonly of: "morale" | "quality";
      readonly dice?: Amount;
      /** A failed Morale test has its usual result, and then `failed` as well. */
      readonly usual?: true;
      readonly passed?: readonly Deed[];
      readonly failed?: readonly Deed[];
    }
  /** Rolls one d6, and carries out each outcome that it fits. `anew` rolls again for an ability that the model has. */
  | {
      readonly do: "roll";
      readonly anew?: true;
      readonly outcomes: readonly (Bounds & { readonly effects: readonly Deed[] })[];
    }
  /** Without `lasts`, for as long as that status usually does. */
  | { readonly do: "status"; readonly id: StatusId; readonly lasts?: Duration }
  /** With several ids, all of them, or with `one` the player's choice. */
  | { readonly do: "cure"; readonly ids: readonly StatusId[]; readonly one?: true }
  /**
   * Gives the model clauses of its own for a time, in which it is `self`. This is the one way that an effect lasts.
   * `status` names the state. Given again by the same rule, it adds nothing unless it `stacks`.
   */
  | {
      readonly do: "grant";
      readonly gives: readonly Clause[];
      readonly lasts: Duration;
      readonly status?: string;
      readonly stacks?: true;
      /** How many times it stacks. */
      readonly most?: number;
    }
  /** A free move of up to so many inches, which its player may decline. With `toward` or `away`, it is made straight, unasked. */
  | {
      readonly do: "move";
      readonly inches: Amount;
      readonly toward?: Role | "cover" | "nearest-enemy";
      readonly away?: Role;
      readonly clearOfEnemies?: true;
    }
  /** Straight away from `self`, or toward it. */
  | { readonly do: "push" | "pull"; readonly inches: Amount }
  /** `self` attacks `who`. In `onHit`, `target` is the model that it hit. */
  | {
      readonly do: "attack";
      readonly kind: "melee" | "ranged";
      readonly dice?: Amount;
      readonly onHit?: readonly Deed[];
    }
  | { readonly do: "add-trait"; readonly trait: string; readonly to: Ground; readonly until?: "round" | "next-round" }
  /** Without `traits`, one of the player's choice. */
  | { readonly do: "remove-trait"; readonly traits?: readonly string[]; readonly from: Ground }
  | { readonly do: "collapse"; readonly ground: Ground }
  /** Victory Points for the side of `self`, or for its enemies. */
  | { readonly do: "score"; readonly side: "own" | "enemy"; readonly points: number }
  /** The player of `self` picks one. */
  | { readonly do: "either"; readonly options: readonly (readonly Deed[])[] }
  /** A further condition on part of a clause. With a group as `who`, it is asked of each member, as `that`. */
  | {
      readonly do: "if";
      readonly conditions: readonly Condition[];
      readonly effects: readonly Deed[];
      readonly otherwise?: readonly Deed[];
    }
);

export interface Limit {
  readonly times: number;
  readonly per: "activation" | "round" | "game";
  /** Counted for each model that it is used on (`that`), whoever uses it. */
  readonly each?: true;
}

/** What the player picks: one model of a group, or a terrain piece. With `area`, a point or a model will do, and marks a patch. */
export type Pick =
  | { readonly model: Group }
  | { readonly terrain: { readonly within?: Amount; readonly trait?: string; readonly area?: true } };

interface ClauseBase {
  readonly if?: readonly Condition[];
  /** Its player is asked each time. An `action`, a `move` and a `choose` are choices already. */
  readonly may?: true;
  readonly limit?: Limit;
}

export interface StandingClause extends ClauseBase {
  readonly when: "always";
  readonly effects: readonly Standing[];
}

export interface TriggeredClause extends ClauseBase {
  readonly when: Exclude<Moment, "always">;
  /** The moment happens to a member of this group, which is then `that`. */
  readonly watches?: Group;
  readonly choose?: Pick;
  /** An `action` that costs no Action. */
  readonly free?: true;
  readonly effects: readonly Deed[];
}

/** One thing that a rule does. */
export type Clause = StandingClause | TriggeredClause;

/** All that an ability, Terrain Trait or Unit Type does. */
export interface Description {
  readonly clauses: readonly Clause[];
  /** Shared by all its clauses. */
  readonly limit?: Limit;
}
