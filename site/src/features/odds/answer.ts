import { attackOdds, type Card, createRules, InputError, type Odds, parseCard, type Rules } from "coffin-canyon";
import type { BookFacts } from "coffin-canyon/rules";
import type { Question } from "./question.ts";

/** One square of the grid, by each thing that it can show. */
export interface Cell {
  readonly mean: number;
  readonly hurt: number;
  readonly removed: number;
}

export interface Solved {
  readonly attacker: Card;
  readonly target: Card;
  readonly odds: Odds;
  /** A row for each Quality of the attacker from 1 up, and in it a cell for each Defense of the target from 0 up. */
  readonly grid: readonly (readonly Cell[])[];
}

/** Why there are no odds, by the field at fault. */
export type Faults = Partial<Record<"attacker" | "target" | "attacks" | "other", string>>;

export type Answer = { readonly solved: Solved } | { readonly faults: Faults };

const USUAL_DEFENSE = 6;
const MOST_DEFENSE = 12;

function orFault<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const qualitiesIn = (rules: Rules, quality = 1): number[] =>
  orFault(() => parseCard(`Q${quality}`, rules)) instanceof InputError
    ? []
    : [quality, ...qualitiesIn(rules, quality + 1)];

function cellOf({ mean, removed, damage }: Odds): Cell {
  const hurt = damage.reduce((sum, { value, probability }) => (value > 0 ? sum + probability.approx : sum), 0);
  return { mean: mean.approx, hurt: damage.some(({ value }) => value === 0) ? hurt : 1, removed: removed.approx };
}

function solve(attacker: Card, target: Card, question: Question, rules: Rules): Solved {
  const { ranged, cover, attacks } = question;
  const oddsOf = (one: Card, other: Card): Odds => attackOdds(one, other, { ranged, cover, attacks, rules });
  const odds = oddsOf(attacker, target);
  const columns = Math.min(MOST_DEFENSE, Math.max(USUAL_DEFENSE, target.defense)) + 1;
  const grid = qualitiesIn(rules).map((quality) =>
    Array.from({ length: columns }, (_, defense) => cellOf(oddsOf({ ...attacker, quality }, { ...target, defense }))),
  );
  return { attacker, target, odds, grid };
}

/** `books` are the house rules that are switched on. */
export function answer(question: Question, books: readonly BookFacts[] = []): Answer {
  const rules = orFault(() => createRules({ books, rulings: question.rulings }));
  if (rules instanceof InputError) return { faults: { other: `The house rules cannot be played. ${rules.reason}` } };
  const read = ({ card, text }: Question["attacker"]): Card | InputError =>
    card ?? orFault(() => parseCard(text, rules));
  const [attacker, target] = [read(question.attacker), read(question.target)];
  if (attacker instanceof InputError || target instanceof InputError) {
    return {
      faults: {
        ...(attacker instanceof InputError && { attacker: attacker.reason }),
        ...(target instanceof InputError && { target: target.reason }),
      },
    };
  }
  const solved = orFault(() => solve(attacker, target, question, rules));
  if (!(solved instanceof InputError)) return { solved };
  return { faults: { [solved.code === "bad-count" ? "attacks" : "other"]: solved.reason } };
}
