import { isDeepStrictEqual } from "node:util";
import { type Book, type ExampleSource, InputError, type Position } from "@coffin-canyon/rulebook/core";
import type { Played } from "./games.ts";

/** An example that ends one way by the old rules and another way by the new. */
export interface ExampleShift extends Position {
  readonly title: string;
  readonly before: Ending;
  readonly after: Ending;
}

/** Whether an example went as it is written, and if not, why. */
export interface Ending {
  readonly passed: boolean;
  readonly failure?: string;
  readonly outcome?: unknown;
}

type Player = (data: unknown) => Played;

/** Plays the examples of some books by both sets of rules. Of two with one title, the earlier book's is taken. */
export function findExampleShifts(books: readonly Book[], playOld: Player, playNew: Player): ExampleShift[] {
  const examples: ExampleSource[] = [];
  for (const { rules } of books) {
    const titles = new Set(examples.map(({ title }) => title));
    for (const example of rules.flatMap((rule) => rule.examples))
      if (!titles.has(example.title)) examples.push(example);
  }
  return examples.flatMap(({ title, data, position }) => {
    const [before, after] = [endingOf(data, playOld), endingOf(data, playNew)];
    const isSame = before.passed === after.passed && isDeepStrictEqual(before.outcome, after.outcome);
    return isSame ? [] : [{ title, ...position, before, after }];
  });
}

function endingOf(data: unknown, play: Player): Ending {
  try {
    const { passed, failures, outcome } = play(data);
    return { passed, failure: failures[0]?.message, outcome };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    return { passed: false, failure: fault.reason };
  }
}

/** A shift in a sentence. */
export function describeShift({ before, after }: ExampleShift): string {
  if (before.passed === after.passed) return `ends differently, and still ${after.passed ? "passes" : "fails"}.`;
  return after.passed ? `now passes. Before: ${before.failure}` : `now fails. ${after.failure}`;
}
