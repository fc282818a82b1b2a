import * as campaign from "@coffin-canyon/campaign";
import { facts as supplement } from "@coffin-canyon/definitions/supplement-facts";
import * as engine from "@coffin-canyon/engine";
import * as graveCoffins from "@coffin-canyon/grave-coffins";
import type { Diagnostic } from "@coffin-canyon/rulebook";
import type { Book, BookFacts, Place } from "@coffin-canyon/rulebook/core";
import { type CodeFacts, coffinCanyonCode } from "../../editing/game-code.ts";
import type { Game } from "../load-rules.ts";
import { oddsShifts } from "../odds/shifts.ts";
import { checkScenarioFiles, scenarioFilesIn } from "../simulate/scenario-files.ts";

/** How an example went, in either game. */
export interface Played {
  readonly title: string;
  readonly passed: boolean;
  readonly failures: readonly { readonly path: NonNullable<Place["path"]>; readonly message: string }[];
  readonly steps: readonly { readonly events: readonly { readonly text: string }[] }[];
  /** How it ended, as plain data. */
  readonly outcome: unknown;
}

/** The books and the alternatives to play by. */
export interface RulesChoice {
  readonly books: readonly BookFacts[];
  readonly rulings: Record<string, string>;
}

/** What the editor's commands know of a game's code. */
export interface GameCode {
  readonly code: CodeFacts;
  /** Gives a player of examples. Throws an `InputError` where the game cannot use the books. */
  readonly playBy: (choice: RulesChoice) => (data: unknown) => Played;
  /** More findings for `check`, about the file or folder that holds the book. */
  readonly checks: readonly ((path: string, book: Book, choice: RulesChoice) => Promise<Diagnostic[]>)[];
  /** More consequences for `diff` to tell, a sentence each. */
  readonly effects: readonly ((before: RulesChoice, after: RulesChoice) => string[])[];
}

function withSupplement(choice: RulesChoice): RulesChoice {
  return { ...choice, books: [supplement, ...choice.books] };
}

export const GAMES: Readonly<Record<Game, GameCode>> = {
  "coffin-canyon": {
    code: coffinCanyonCode,
    playBy: (choice) => {
      const rules = engine.createRules(withSupplement(choice));
      // The price lists are read too, so that a faulty one is found.
      campaign.readFigures(choice.books);
      return (data) => {
        const played = engine.runExample(data, { rules });
        const steps = played.steps.map(({ events }) => ({
          events: events.flatMap(engine.explain).map((text) => ({ text })),
        }));
        return { ...played, steps };
      };
    },
    checks: [async (path, _book, choice) => checkScenarioFiles(await scenarioFilesIn(path), withSupplement(choice))],
    effects: [oddsShifts],
  },
  "grave-coffins": {
    code: { ...graveCoffins.coverage, borrowsTerms: true },
    playBy: (choice) => {
      const rules = graveCoffins.createRules(choice);
      return (data) => graveCoffins.runExample(data, { rules });
    },
    checks: [],
    effects: [],
  },
};

/** The game that an example is written for. */
export function gameOfExample(data: unknown): Game {
  return graveCoffins.isExample(data) ? "grave-coffins" : "coffin-canyon";
}
