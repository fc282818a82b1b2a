import type { Action, Choice, Game } from "coffin-canyon";
import { answer, idleAnswer, peek, standIn, upTo } from "./look-ahead.ts";

/** One button of the pad: a count of Successes, with a word on 6s or 1s only where they change the result. */
export interface Tally {
  readonly successes: number;
  readonly detail: string;
  readonly dice: readonly number[];
}

const ATTACKS = ["melee-attacks", "ranged-attacks"];

/** All that a throw leads to. While another choice waits, its 6s and 1s may still come to count. */
function outcomeOf(game: Game, roll: Choice, dice: readonly number[]): string | undefined {
  return peek(game, [{ type: "choose", dice }], (events) => {
    const { state, choice } = game;
    const has = (type: string): boolean => events.some((event) => event.type === type);
    const mayBeAttack = ATTACKS.includes(roll.rule) || roll.pool?.length === 0;
    const isOpen = choice !== null && !has(mayBeAttack ? "attack" : "roll");
    const stillCounts = [
      choice !== null && dice.every((face) => face === 1),
      isOpen && dice.every((face) => face === 6),
      isOpen && mayBeAttack && dice.includes(6),
    ];
    return JSON.stringify([state, choice && [choice.rule, choice.model, choice.count, choice.options], stillCounts]);
  });
}

function wordsFor(face: number, from: number, count: number): string {
  if (from === count) return count === 1 ? `a ${face}` : `all ${face}s`;
  return from === 1 ? `with a ${face}` : `with ${from} ${face}s`;
}

function talliesWith(game: Game, roll: Choice, successes: number): Tally[] | null {
  const { count = 0, successOn = 0 } = roll;
  const plain = standIn(roll, successes);
  const usual = outcomeOf(game, roll, plain);
  // A count is enough only if the other faces of Successes and of misses are all alike.
  const shifted = plain.map((face) => (face === successOn ? Math.max(face, 5) : Math.min(face, 2)));
  if (outcomeOf(game, roll, shifted) !== usual) return null;

  function steps(face: number, most: number, throwWith: (many: number) => number[]): Tally[] {
    let last = usual;
    return upTo(most).flatMap((many) => {
      const [before, dice] = [last, throwWith(many)];
      if (many > 0) last = outcomeOf(game, roll, dice);
      return last === before ? [] : { successes, detail: wordsFor(face, many, count), dice };
    });
  }
  const sixes = steps(6, successes, (many) => standIn(roll, successes, many));
  const ones = steps(1, count - successes, (many) => standIn(roll, successes, 0, many));
  if (sixes.length > 0 && ones.length > 0) return null;
  const detail = sixes[0]?.detail === "with a 6" ? "no 6" : "";
  return [...ones.toReversed(), { successes, detail, dice: plain }, ...sixes];
}

const MOST_DICE = 12;

/** The results that the waiting roll can have. Null where only its faces will do. */
function talliesOf(game: Game): Tally[] | null {
  const roll = game.choice;
  const { count = 0, successOn = 0 } = roll ?? {};
  if (!roll || successOn < 3 || successOn > 5 || count > MOST_DICE) return null;
  const all = upTo(count).map((successes) => talliesWith(game, roll, successes));
  const tallies = all.flatMap((some) => some ?? []);
  return all.includes(null) || tallies.length > 2 * count + 4 ? null : tallies;
}

/** The way from the waiting choice to the next roll. */
export interface Approach {
  readonly answers: readonly Action[];
  /** The yes-or-no choices on the way, Cover aside. */
  readonly options: readonly Choice[];
  readonly asksCover: boolean;
  /** Null if the way leads somewhere else than a roll that can be counted. */
  readonly roll: { readonly choice: Choice; readonly tallies: readonly Tally[] } | null;
}

const HAPPENINGS = ["roll", "dice", "moved", "quality", "morale", "removed", "activation-ended", "called-off"];

function yesAndNo({ kind, options }: Choice): [yes: string, no: string] | null {
  if (kind === "question") return ["yes", "no"];
  const [no, yes] = options;
  return kind === "pick" && options.length === 2 && no?.id === "decline" && yes ? [yes.id, no.id] : null;
}

/** Follows the yes-or-no choices before a roll, so that they and the dice can be given on one screen. */
export function approachRoll(game: Game, taken: readonly string[], hasCover: boolean): Approach {
  const { choice } = game;
  const here = { answers: [], options: [], asksCover: false, roll: null };
  if (choice?.kind === "dice") {
    const tallies = talliesOf(game);
    return { ...here, roll: tallies && { choice, tallies } };
  }
  const ways = choice && yesAndNo(choice);
  if (!choice || !ways) return here;
  const idle = idleAnswer(game);
  const isCover = choice.kind === "question" && choice.rule === "cover";
  const given = idle ?? answer(ways[(isCover ? hasCover : taken.includes(choice.prompt)) ? 0 : 1]);
  const rest =
    peek(game, [given], (events) =>
      events.some(({ type }) => HAPPENINGS.includes(type)) ? here : approachRoll(game, taken, hasCover),
    ) ?? here;
  return {
    answers: [given, ...rest.answers],
    options: idle || isCover ? rest.options : [choice, ...rest.options],
    asksCover: rest.asksCover || (isCover && !idle),
    roll: rest.roll,
  };
}
