import * as campaign from "@coffin-canyon/campaign";
import { facts } from "@coffin-canyon/definitions/facts";
import * as engine from "@coffin-canyon/engine";
import * as graveCoffins from "@coffin-canyon/grave-coffins";
import type { Diagnostic } from "@coffin-canyon/rulebook";
import type { Book, BookFacts, Need, Place, Rule } from "@coffin-canyon/rulebook/core";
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
  readonly needs: readonly Need[];
  /** The keys of the rules that have code (`ruling/ID` for a ruling), where the game lists them. */
  readonly coded?: readonly string[];
  /** Set for an expansion, whose terms another book defines. */
  readonly borrowsTerms?: boolean;
  /** Says why the code cannot follow a rule's timing or limit, if it cannot. */
  readonly unfollowedTiming?: (rule: Rule) => string | undefined;
  /** Gives a player of examples. Throws an `InputError` where the game cannot use the books. */
  readonly playBy: (choice: RulesChoice) => (data: unknown) => Played;
  /** More findings for `check`, about the file or folder that holds the book. */
  readonly checks: readonly ((path: string, book: Book, choice: RulesChoice) => Promise<Diagnostic[]>)[];
  /** More consequences for `diff` to tell, a sentence each. */
  readonly effects: readonly ((before: RulesChoice, after: RulesChoice) => string[])[];
}

export const GAMES: Readonly<Record<Game, GameCode>> = {
  "coffin-canyon": {
    needs: [...engine.needs, ...engine.scenarioNeeds, ...campaign.needs],
    coded: [...Object.keys(engine.automation), ...rulingsWithCode()],
    unfollowedTiming: engine.unfollowedTiming,
    playBy: (choice) => {
      const rules = engine.createRules(choice);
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
    checks: [async (path, _book, choice) => checkScenarioFiles(await scenarioFilesIn(path), choice)],
    effects: [oddsShifts],
  },
  "grave-coffins": {
    needs: graveCoffins.needs,
    borrowsTerms: true,
    playBy: (choice) => {
      const rules = graveCoffins.createRules(choice);
      return (data) => graveCoffins.runExample(data, { rules });
    },
    checks: [],
    effects: [],
  },
};

/** The rulings that the engine rests on. A provisional one is meant to go, so its loss is no fault. */
function rulingsWithCode(): string[] {
  const used = new Set<string>(Object.values(engine.automation).flatMap((entry) => entry?.rulings ?? []));
  return facts.rulings.filter(({ id, provisional }) => used.has(id) && !provisional).map(({ id }) => `ruling/${id}`);
}

/** The game that an example is written for. */
export function gameOfExample(data: unknown): Game {
  return graveCoffins.isExample(data) ? "grave-coffins" : "coffin-canyon";
}
