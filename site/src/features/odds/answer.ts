import {
  type AttackOddsOptions,
  type AttackSwitches,
  atLeast,
  attackOdds,
  attackSwitches,
  type Card,
  type Fraction,
  InputError,
  type Odds,
  parseCard,
  type Rules,
} from "coffin-canyon";
import type { BookFacts } from "coffin-canyon/rules";
import type { Question } from "./question.ts";

/** One square of the grid, by each thing that it can show. */
export interface Cell {
  readonly mean: number;
  readonly hurt: number;
  readonly removed: number;
}

export interface Solved extends AttackSwitches {
  readonly attacker: Card;
  readonly target: Card;
  readonly odds: Odds;
  /** For each row of `odds.damage`, the chance of that much or more. */
  readonly orMore: readonly Fraction[];
  /** Those of the question's `use` that the cards have. */
  readonly use: readonly string[];
  /** A row for each Quality of the attacker from 1 up, and in it a cell for each Defense of the target from 0 up. Null where the wounds given would remove the attacker. */
  readonly grid: readonly (readonly (Cell | null)[])[];
}

/** Why there are no odds, by the field at fault. */
export type Faults = Partial<Record<"attacker" | "target" | `also-${number}` | "attacks" | "other", string>>;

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

const qualitiesIn = (rules: Rules | undefined, quality = 1): number[] =>
  orFault(() => parseCard(`Q${quality}`, rules)) instanceof InputError
    ? []
    : [quality, ...qualitiesIn(rules, quality + 1)];

function cellOf({ mean, removed, damage }: Odds): Cell {
  const hurt = damage.reduce((sum, { value, probability }) => (value > 0 ? sum + probability.approx : sum), 0);
  return { mean: mean.approx, hurt: damage.some(({ value }) => value === 0) ? hurt : 1, removed: removed.approx };
}

function solve(cards: readonly Card[], question: Question, rules: Rules | undefined): Solved {
  const [attacker, target, ...also] = cards as [Card, Card, ...Card[]];
  const { ranged, cover, attacks, charge, given } = question;
  // A switch outlives its ability when a card is retyped.
  const use = question.use.filter((name) => {
    const tried = orFault(() => attackOdds(attacker, target, { use: [name], also, rules }));
    return !(tried instanceof InputError && tried.code === "unknown-name");
  });
  const options: AttackOddsOptions = { ranged, cover, attacks, also, charge, use, given, rules };
  const odds = attackOdds(attacker, target, options);
  const columns = Math.min(MOST_DEFENSE, Math.max(USUAL_DEFENSE, target.defense)) + 1;
  const grid = qualitiesIn(rules).map((quality) =>
    Array.from({ length: columns }, (_, defense) =>
      quality > Number(given["attacker-wounds"] ?? 0)
        ? cellOf(attackOdds({ ...attacker, quality }, { ...target, defense }, options))
        : null,
    ),
  );
  const orMore = odds.damage.map(({ value }) => atLeast(odds, value));
  return { attacker, target, odds, orMore, use, grid, ...attackSwitches(attacker, target, options) };
}

function readCards({ attacker, target, also }: Question, rules?: Rules): (Card | InputError)[] {
  const entries: Question["attacker"][] = [attacker, target, ...also.map((text) => ({ text }))];
  return entries.map(({ card, text }) => card ?? orFault(() => parseCard(text, rules)));
}

const isFault = (card: Card | InputError): card is InputError => card instanceof InputError;

/** Whether the built-in rules, which need nothing more to be loaded, are all that the question calls for. */
function isPlain(question: Question, books: readonly BookFacts[]): boolean {
  const { attacker, target, rulings } = question;
  const isOfRoster = attacker.card !== undefined || target.card !== undefined;
  return books.length + Object.keys(rulings).length === 0 && !isOfRoster && !readCards(question).some(isFault);
}

/** `books` are the house rules that are switched on. */
export async function answer(question: Question, books: readonly BookFacts[] = []): Promise<Answer> {
  const wider = isPlain(question, books) ? undefined : await import("./wider-rules.ts");
  const rules = orFault(() => wider?.widerRules(books, question.rulings));
  if (rules instanceof InputError) return { faults: { other: `The house rules cannot be played. ${rules.reason}` } };
  const cards = readCards(question, rules);
  if (cards.some(isFault)) {
    const fields = ["attacker", "target", ...question.also.map((_, index) => `also-${index}`)];
    return {
      faults: Object.fromEntries(cards.flatMap((card, at) => (isFault(card) ? [[fields[at], card.reason]] : []))),
    };
  }
  const solved = orFault(() => solve(cards as Card[], question, rules));
  if (!(solved instanceof InputError)) return { solved };
  return {
    faults: { [solved.code === "bad-count" && /attacks/.test(solved.reason) ? "attacks" : "other"]: solved.reason },
  };
}
