import type { AbilityId, RulingId } from "@coffin-canyon/definitions/ids";
import type { Read } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import type { Hint } from "../play/hints.ts";
import type { AbilityAction, Behaviour, Binding, Hooks } from "../play/hooks.ts";
import type { CompiledRules } from "../rules/types.ts";

/** Which figure of the `default-x` ruling stands in where a card gives no X. */
export type DefaultX = "range" | "radius" | "amount";

/** A ruling that an editor deletes once the author publishes the real thing. */
type ProvisionalRuling = "fallout-table";

/** What an ability's code rests on, beyond the book's own words. It becomes the automation label. */
export interface Basis {
  /** The first is cited when the ability takes effect. */
  readonly rulings?: readonly (RulingId | ProvisionalRuling)[];
  /** What the unit card or the scenario must supply. */
  readonly data?: string;
  /** What is left for the players to judge. */
  readonly judged?: string;
}

export interface Spec<Name extends string> extends Hooks<NoInfer<Name>>, Basis {
  /** The numbers to read from the rule's text, each under the name that the hooks use. */
  readonly reads?: Readonly<Record<Name, Read>>;
  readonly x?: DefaultX;
  /** Set where the hooks themselves spend the "once per…" limit that the text states. */
  readonly keepsLimit?: true;
  /** Rules that have no effect on the holder. */
  readonly immuneTo?: readonly AbilityId[];
  /** Abilities that come with this rule. */
  readonly grants?: readonly { readonly id: AbilityId }[];
  readonly action?: AbilityAction<NoInfer<Name>>;
  readonly hint?: Hint;
  /** Set where a card names a Terrain Trait in the brackets after it. */
  readonly namesTrait?: true;
  /** The round in which it brings its model into play, where the card and the rules settle that. */
  readonly arrives?: (card: Card, rules: CompiledRules) => number | undefined;
  /** Hooks that are asked about every model, while the holder is in play. */
  readonly any?: Hooks<NoInfer<Name>>;
}

/** What a rule does, and what that rests on. */
export interface Definition
  extends Behaviour,
    Basis,
    Pick<Spec<string>, "reads" | "x" | "keepsLimit" | "hint" | "namesTrait" | "arrives"> {
  readonly id: string;
  /** The X of a card that gives none, where the rule's own text says. */
  readonly defaultX?: number | undefined;
}

function bindingsOf(hooks: object, scope: Binding["scope"]): Binding[] {
  return Object.entries(hooks).flatMap(([hook, run]) =>
    typeof run === "function" ? [{ hook: hook as Binding["hook"], scope, run }] : [],
  );
}

/** Gives code to a rule that a description cannot express. The code says when and what; the text says how much. */
export function ability<Name extends string = never>(id: string, spec: Spec<Name>): Definition {
  const {
    reads,
    x,
    keepsLimit,
    rulings,
    data,
    judged,
    immuneTo,
    grants,
    action,
    hint,
    namesTrait,
    arrives,
    any = {},
  } = spec as Spec<string>;
  const bindings = [...bindingsOf(spec, "own"), ...bindingsOf(any, "any")];
  return {
    id,
    reads,
    x,
    keepsLimit,
    rulings,
    data,
    judged,
    immuneTo,
    grants,
    action: action as AbilityAction | undefined,
    hint,
    namesTrait,
    arrives,
    bindings,
  };
}
