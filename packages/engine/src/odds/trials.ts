import { InputError } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import type { Choice } from "../play/choices.ts";
import type { Line } from "../play/events.ts";
import { Log } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import { oddsOfDuel } from "./attack-odds.ts";
import type { Candidate } from "./candidates.ts";
import { type AttackOddsOptions, chooserOf, type Duel, duelOfCards, stepsOf } from "./duel.ts";
import { Explorer } from "./explorer.ts";

// What a rule on a card does to an attack is found by playing the attack with it and without it.

export function withSwitches(options: AttackOddsOptions, switches: readonly Candidate[]): AttackOddsOptions {
  const of = (kind: Candidate["option"]): Candidate[] => switches.filter(({ option }) => option === kind);
  return {
    ...options,
    charge: options.charge || of("charge").length > 0,
    use: [...(options.use ?? []), ...of("use").map(({ id }) => id)],
    given: { ...options.given, ...Object.fromEntries(of("given").map(({ id, value }) => [id, value])) },
  };
}

function without(card: Card, id: string): Card {
  return {
    ...card,
    abilities: card.abilities.filter((ability) => ability.id !== id),
    types: card.types.filter((type) => type !== id),
    flags: card.flags.filter((flag) => flag !== id),
  };
}

/** Nothing, for a trial that the engine refuses. */
function tried<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What came up in an attack: the choices, and why a rule did not apply. */
export interface Sighting {
  readonly choices: readonly Choice[];
  readonly reasons: ReadonlyMap<string, string>;
}

export class Trials {
  readonly #attackers: readonly Card[];
  readonly #target: Card;
  readonly #rules: CompiledRules;
  readonly #known = new Map<string, string | undefined>();

  constructor(attackers: readonly Card[], target: Card, rules: CompiledRules) {
    this.#attackers = attackers;
    this.#target = target;
    this.#rules = rules;
  }

  duel(options: AttackOddsOptions): Duel {
    return duelOfCards(this.#attackers, this.#target, options, this.#rules);
  }

  /** The odds as text to compare, with one rule struck from the cards of one side if that is asked. */
  #outcome(options: AttackOddsOptions, id = "", side = ""): string | undefined {
    const { ranged, cover, attacks, charge, use, given } = options;
    const key = JSON.stringify([id, side, ranged, cover, attacks, charge, use, given]);
    if (!this.#known.has(key)) {
      const odds = tried(() => {
        const duel = this.duel(options);
        for (const model of [...duel.attackers, duel.target])
          if (model.side === side) model.card = without(model.card, id);
        return oddsOfDuel(duel, options, this.#rules);
      });
      this.#known.set(key, odds && JSON.stringify([odds.damage, odds.shaken, odds.panicked]));
    }
    return this.#known.get(key);
  }

  differ(one: AttackOddsOptions, other: AttackOddsOptions): boolean {
    const [first, second] = [this.#outcome(one), this.#outcome(other)];
    return first !== undefined && second !== undefined && first !== second;
  }

  /** Whether the odds would be otherwise without the rule. */
  tells(id: string, side: string, options: AttackOddsOptions): boolean {
    const whole = this.#outcome(options);
    return whole !== undefined && whole !== this.#outcome(options, id, side);
  }

  /** Watches each attacker's first attack, with explanations on. */
  watch(options: AttackOddsOptions): Sighting {
    const [choices, reasons, applied] = [new Map<string, Choice>(), new Map<string, string>(), new Set<string>()];
    const duel = this.duel(options);
    const usual = chooserOf(duel, this.#rules, new Set());
    const log = new Log();
    const explorer = new Explorer(this.#rules, (choice) => {
      if (choice.kind === "pick") choices.set(`${choice.model} ${choice.rule} ${choice.options.length}`, choice);
      return usual(choice);
    });
    const read = (): void => {
      for (const event of log.events) {
        const lines: readonly Line[] =
          event.type === "roll"
            ? event.pool
            : event.type === "attack"
              ? [...event.successes, ...event.defense, ...event.damage]
              : [];
        for (const { rule, withheld } of lines) {
          if (withheld) reasons.set(rule, `${withheld}.`);
          else applied.add(rule);
        }
        if (/has no effect/.test(event.text)) reasons.set(event.rule, event.text);
      }
    };
    const steps = stepsOf(duel, { ...options, attacks: 1 }, new Set());
    const each = steps.length / duel.attackers.length;
    for (let first = 0; first < steps.length; first += each) {
      const own = steps.slice(first, first + each);
      tried(() => explorer.explore(duel.state, (play) => own.map((step) => step(play)), read, log));
    }
    for (const rule of applied) reasons.delete(rule);
    return { choices: [...choices.values()], reasons };
  }
}
