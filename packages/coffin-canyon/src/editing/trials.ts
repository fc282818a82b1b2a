import {
  addBatches,
  type Card,
  type Comparison,
  compiled,
  emptyBatch,
  type GameSetup,
  type Odds,
  parseCard,
  playBatch,
  prepareMatchup,
  type Rules,
  type Scenario,
  scenarioSetup,
  toComparison,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { CORE_PROBES, probesOf } from "./probes.ts";

/** The rules without a change and with it. Before, a new ability is known by name and does nothing. */
export interface RulesPair {
  readonly before: Rules;
  readonly after: Rules;
}

/** The odds of one situation, before a change and after it. */
export interface OddsShift {
  /** The situation, such as "a melee attack by Q4 on Q4 D1". */
  readonly title: string;
  /** Whether it is about Quality lost, or about being Shaken. */
  readonly about: "damage" | "morale";
  readonly before: Odds;
  readonly after: Odds;
}

/** Which games to play under both sets of rules. */
export interface TrialOptions {
  readonly seed?: number | string;
  /** An ability or Unit Type, by its id, for every model of a side to have. */
  readonly give?: { readonly side: string; readonly id: string } | undefined;
}

const isOnCards = (id: string, rules: Rules): boolean =>
  Object.hasOwn(compiled(rules).data.entries, id) && compiled(rules).data.entries[id]?.kind !== "trait";

/**
 * The stock situations whose exact odds differ: those of an ability or Unit Type, if one is named, then the core rolls.
 * One that repeats the figures of another is left out.
 */
export function* shiftedOdds({ before, after }: RulesPair, id?: string): Generator<OddsShift> {
  const own = id && isOnCards(id, after) ? probesOf(id, after.nameOf(id)) : [];
  const telling = ({ damage, shaken, panicked }: Odds): string => JSON.stringify([damage, shaken, panicked]);
  const told = new Set<string>();
  for (const { title, about = "damage" as const, ask } of [...own, ...CORE_PROBES]) {
    try {
      const shift = { title, about, before: ask(before), after: ask(after) };
      const [old, now] = [telling(shift.before), telling(shift.after)];
      if (old !== now && !told.has(old + now)) yield shift;
      told.add(old + now);
    } catch (fault) {
      // A position that one of the books does not allow has no odds to compare.
      if (!(fault instanceof InputError)) throw fault;
    }
  }
}

function withGift(setup: GameSetup, { side, id }: NonNullable<TrialOptions["give"]>, rules: Rules): GameSetup {
  const gift = parseCard(`Q1 ${id}`, rules);
  const given = (card: Card): Card => ({
    ...card,
    types: [...new Set([...card.types, ...gift.types])],
    abilities: card.abilities.some((held) => held.id === id) ? card.abilities : [...card.abilities, ...gift.abilities],
  });
  const models = Object.entries(setup.models).map(([name, model]) => {
    const card = typeof model.card === "string" ? parseCard(model.card, rules) : model.card;
    return [name, model.side === side ? { ...model, card: given(card) } : model];
  });
  return { ...setup, models: Object.fromEntries(models) };
}

/**
 * Has bots play a scenario under both sets of rules, with the same seeds. Each step plays one more game under each, and
 * yields a function that sums up all the games so far. It never ends by itself.
 */
export function* playTrial(
  pair: RulesPair,
  scenario: Scenario,
  options: TrialOptions = {},
): Generator<() => Comparison> {
  const { seed, give } = options;
  const matchups = [pair.before, pair.after].map((rules) => {
    const setup = scenarioSetup(scenario, { rules });
    return prepareMatchup(give ? withGift(setup, give, rules) : setup, { seed, rules });
  });
  let batch = emptyBatch(matchups);
  for (let game = 1; ; game++) {
    batch = addBatches(batch, playBatch(matchups, game, 1));
    const sum = batch;
    yield () => toComparison(sum);
  }
}
