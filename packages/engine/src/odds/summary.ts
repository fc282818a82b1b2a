import type { CompiledRules } from "../rules/types.ts";
import type { Model } from "../state/state.ts";
import { add, addTo, type Fraction, NEVER, type Ratio, toFraction } from "./fraction.ts";

/** What may become of a model. Plain data. */
export interface Odds {
  /** Each amount of Quality that it can lose, from the least up. The probabilities add up to 1. */
  readonly damage: readonly { readonly value: number; readonly probability: Fraction }[];
  /** The Quality that it loses on average. */
  readonly mean: Fraction;
  readonly removed: Fraction;
  /** That it ends in play and Shaken. */
  readonly shaken: Fraction;
  /** That it ends in play and Panicked. */
  readonly panicked: Fraction;
  /** The names of the reminders and uncoded abilities on the cards. These odds know nothing of them. */
  readonly leftOut: readonly string[];
  /** Optional effects that were declined, and answers given for a real table, a sentence each. */
  readonly assumed: readonly string[];
}

function leftOutOf(models: readonly Model[], rules: CompiledRules): string[] {
  const names = new Set<string>();
  for (const { card } of models) {
    for (const { name } of card.reminders ?? []) names.add(name);
    for (const { id } of card.abilities) if (!rules.coded.has(id)) names.add(rules.nameOf(id));
  }
  return [...names];
}

/** Adds up how one model ends. */
export class Summary {
  readonly assumed = new Set<string>();
  readonly #quality: number;
  readonly #leftOut: readonly string[];
  readonly #losses = new Map<number, Ratio>();
  readonly #endings = new Map<string, Ratio>();

  constructor(rules: CompiledRules, model: Model, ...others: Model[]) {
    this.#quality = model.quality;
    this.#leftOut = leftOutOf([...others, model], rules);
  }

  note(model: Model, chance: Ratio): void {
    addTo(this.#losses, this.#quality - model.quality, chance);
    const ending = model.status === "removed" ? model.status : model.morale;
    if (ending !== "steady") addTo(this.#endings, ending, chance);
  }

  odds(): Odds {
    const losses = [...this.#losses].sort(([one], [other]) => one - other);
    const ending = (name: string): Fraction => toFraction(this.#endings.get(name) ?? NEVER);
    return {
      damage: losses.map(([value, chance]) => ({ value, probability: toFraction(chance) })),
      mean: toFraction(losses.reduce((sum, [value, [ways, of]]) => add(sum, [BigInt(value) * ways, of]), NEVER)),
      removed: ending("removed"),
      shaken: ending("shaken"),
      panicked: ending("panicked"),
      leftOut: this.#leftOut,
      assumed: [...this.assumed],
    };
  }
}
