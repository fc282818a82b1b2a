import type { RulingOptions, TraitId } from "@coffin-canyon/definitions/ids";
import type {
  Book,
  BookFacts,
  Description,
  RuleKind,
  RuleWarning,
  Timing,
  UsageLimit,
} from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "../abilities/custom.ts";
import type { Definition } from "../abilities/define.ts";
import type { Card, CardAbility } from "../cards/card.ts";
import type { Grant } from "../effects/grant.ts";
import type { Consequences } from "../play/consequences.ts";
import type { AbilityAction, Held, HeldRule, Kit } from "../play/hooks.ts";
import type { FalloutRow, FalloutSource } from "./fallout-table.ts";
import type { GameWork } from "./game-work.ts";
import type { CoreNumbers } from "./numbers.ts";

/** The numbers, tables and rulings that a game is played under. Make one with {@link createRules}. */
export interface Rules {
  /** The option in force for each ruling that has alternatives. */
  readonly rulings: Readonly<RulingOptions>;
  /** What the books that were laid over the built-in one say, and play does not follow. Show these to the user. */
  readonly warnings: readonly RuleWarning[];
  /** The name of a rule, by its key. */
  nameOf(key: string): string;
  /** The X that an ability plays with: the card's, or else the default. Undefined for an ability that takes none. */
  xOf(ability: CardAbility): number | undefined;
}

/** What to lay over the built-in rules. */
export interface RulesOptions {
  /** Parsed rulebooks, the last on top. A definition replaces the built-in one with the same id. */
  readonly books?: readonly BookFacts[];
  /** An option for any ruling that has alternatives, such as `{ "natural-six": "hit-only" }`. */
  readonly rulings?: Partial<RulingOptions> | Readonly<Record<string, string>>;
  readonly abilities?: readonly CustomAbility[];
}

export interface RuleEntry {
  readonly name: string;
  readonly kind: RuleKind;
  readonly timing?: Timing;
  readonly limit?: UsageLimit;
  /** What it does, where its text says so in words that are understood. It wins over any code. */
  readonly description?: Description;
  /** The rulings that stand beside a description. */
  readonly rulings?: readonly string[];
  /** Its code comes from `defineAbility`. */
  readonly custom?: boolean;
}

/** All that was read from the text, as plain data. A save carries it. */
export interface RulesData {
  /** By `rule/KEY` or `ruling/ID`. */
  readonly numbers: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Abilities, traits and Unit Types. */
  readonly entries: Readonly<Record<string, RuleEntry>>;
  readonly fallout: FalloutSource;
  readonly rulings: Readonly<Record<string, string>>;
}

export interface CompiledRules extends Rules {
  readonly data: RulesData;
  readonly custom: readonly CustomAbility[];
  readonly numbers: CoreNumbers;
  /** The rule or ruling whose text gives some of those numbers. */
  sourceOf(name: keyof CoreNumbers): string;
  readonly coded: ReadonlyMap<string, { readonly definition: Definition; readonly rule: HeldRule }>;
  /** Every Terrain Trait, and those of them that play from a description. */
  readonly traits: readonly TraitId[];
  readonly ground: readonly Held[];
  /** Each status that a description names, with what the first to name it says that it does. */
  readonly statuses: ReadonlyMap<string, Grant & { readonly rule: string }>;
  readonly fallout: readonly FalloutRow[];
  readonly hauntCard: Card;
  readonly consequences: Consequences;
  readonly game: GameWork | null;
  readonly kits: WeakMap<Card, Kit>;
}

/** What the build reads from the built-in rulebook, so that a program which lays nothing over it need not. */
export interface BuiltIn extends Pick<RulesData, "numbers" | "rulings"> {
  /** A name that the id spells is left out. */
  readonly entries: Readonly<Record<string, Omit<RuleEntry, "name"> & { readonly name?: string }>>;
  /** Where each of the core rules' numbers is kept: its place among the keys of `numbers`. */
  readonly sources: Readonly<Record<keyof CoreNumbers, number>>;
  readonly synonyms: Book["synonyms"];
}

/** The rest of what the build reads, which odds between cards do without. */
export interface BuiltInForGames {
  readonly falloutSource: FalloutSource;
  readonly fallout: readonly FalloutRow[];
  /** The key of every other rule, with its name where the key does not spell that. */
  readonly names: readonly (readonly [key: string, name?: string])[];
  /** The options of each ruling that has alternatives. */
  readonly options: Readonly<Record<string, readonly string[]>>;
}

/** What odds between cards have in place of that, and of the abilities that act only in a game. */
export interface BuiltInForDuels {
  /** The names of the rules that are played, where the key does not spell them. */
  readonly names: Readonly<Record<string, string>>;
  readonly idle: readonly (Pick<Definition, "id" | "x"> & Pick<AbilityAction, "wants">)[];
}
