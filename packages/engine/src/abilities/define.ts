import type { AbilityId, RulingId, UnitTypeId } from "@coffin-canyon/definitions/ids";
import type { Read } from "@coffin-canyon/rulebook/core";
import type { AbilityAction, Hooks } from "../play/hooks.ts";

/** Which figure of the `default-x` ruling stands in where a card gives no X. */
export type DefaultX = "armored" | "impact" | "blast" | "fear" | "range" | "radius";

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
  /** An ability that comes with this rule. */
  readonly grants?: AbilityId;
  readonly action?: AbilityAction<NoInfer<Name>>;
}

export interface Definition<Id extends string = string> extends Spec<string> {
  readonly id: Id;
}

/** Gives an ability or Unit Type its code. The code says when and what; the text says how much. */
export function ability<Id extends AbilityId | UnitTypeId, Name extends string = never>(
  id: Id,
  spec: Spec<Name>,
): Definition<Id> {
  return { ...(spec as Spec<string>), id };
}
