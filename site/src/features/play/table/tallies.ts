import type { Action, Choice, Game } from "coffin-canyon";
import { answer, idleAnswer, peek, standIn, upTo } from "./look-ahead.ts";

/** One button of the pad: a count of Successes, with a word on 6s or 1s only where they change the result. */
export interface Tally {
  readonly successes: number;
  readonly detail: string;
  readonly dice: readonly number[];
}

/** How many further choices are followed while a throw's faces may still come to count, as they may through a re-roll. */
const DEPTH = 3;

/** Each way on from a choice. Of a re-roll, that is each count of Successes, all 1s and all 6s. */
function waysOn(choice: Choice): Action[] {
  const { kind, count = 0, options } = choice;
  if (kind !== "dice") return options.map(({ id }) => answer(id));
  const throws = [
    ...upTo(count).map((successes) => standIn(choice, successes)),
    standIn(choice, 0, 0, count),
    standIn(choice, count, count),
  ];
  return throws.map((dice) => ({ type: "choose", dice }));
}

/** All that a throw leads to. Where that cannot be followed to its end, its 6s and 1s are taken to matter. */
function outcomeOf(game: Game, dice: readonly number[]): string {
  function after(action: Action, depth: number, hasRolled: boolean): unknown {
    return peek(game, [action], (events) => {
      const { state, choice } = game;
      const roll = events.find((event) => event.type === "roll");
      const isSettled = events.some(({ type }) => type === "attack") || (roll && roll.purpose !== "attack");
      if (!choice) return state;
      const seen = [state, choice.rule, choice.model, choice.count, choice.options];
      if (isSettled) return [seen, dice.every((face) => face === 1)];
      const isReRoll = choice.kind === "dice" && !hasRolled && !roll;
      if (depth === 0 || !(isReRoll || ["pick", "question"].includes(choice.kind)))
        return [seen, dice.filter((face) => face === 1 || face === 6)];
      return [seen, waysOn(choice).map((next) => after(next, depth - 1, hasRolled || roll !== undefined))];
    });
  }
  return JSON.stringify(after({ type: "choose", dice }, DEPTH, false) ?? null);
}

function wordsFor(face: number, from: number, count: number): string {
  if (from === count) return count === 1 ? `a ${face}` : `all ${face}s`;
  return from === 1 ? `with a ${face}` : `with ${from} ${face}s`;
}

function talliesWith(game: Game, roll: Choice, successes: number): Tally[] | null {
  const { count = 0, successOn = 0 } = roll;
  const plain = standIn(roll, successes);
  const usual = outcomeOf(game, plain);
  // A count is enough only if the other faces of Successes and of misses are all alike.
  const shifted = plain.map((face) => (face === successOn ? Math.max(face, 5) : Math.min(face, 2)));
  if (outcomeOf(game, shifted) !== usual) return null;

  function steps(face: number, most: number, throwWith: (many: number) => number[]): Tally[] {
    if (most === 0 || outcomeOf(game, throwWith(most)) === usual) return [];
    let last = usual;
    return upTo(most).flatMap((many) => {
      const [before, dice] = [last, throwWith(many)];
      if (many > 0) last = outcomeOf(game, dice);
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
  return all.includes(null) || tallies.length > 3 * count + 1 ? null : tallies;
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

/** A waiting choice whose Yes is a roll and nothing else, such as a re-roll: the way to that roll, and the answer No. */
export function offeredRoll(game: Game): { readonly approach: Approach; readonly no: string } | null {
  const { choice } = game;
  const ways = choice && yesAndNo(choice);
  if (!choice || !ways) return null;
  const approach = approachRoll(game, [choice.prompt], false);
  return approach.roll && approach.options.length === 1 && !approach.asksCover ? { approach, no: ways[1] } : null;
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
