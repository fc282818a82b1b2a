import {
  type BookFacts,
  type Following,
  findUnfollowed,
  type Need,
  type RuleWarning,
} from "@coffin-canyon/rulebook/core";
import { unfollowedTiming } from "../abilities/limits.ts";
import { restated } from "./restated.ts";

/** The campaign ledger reads every number of these. */
const READ_BY_THE_LEDGER = ["death-and-restocking", "friendly-territories", "ending-a-campaign"];

/** What the engine and the campaign ledger follow of a book, besides the numbers that they read. */
export const following: Omit<Following, "needs"> = {
  tables: ["thyrburn-fallout", "ruling/fallout-table", "resources-and-base-costs", "state-modifiers"],
  keepCode: ["hazardous", "unstable", "choking", "burning", "tainted", "haunted", "sacred"],
  restated,
  unfollowedTiming,
};

/** What the books after the first say, and play does not follow. */
export function warningsOf(books: readonly BookFacts[], needs: readonly Need[]): RuleWarning[] {
  return findUnfollowed(books, { ...following, needs }).filter(
    ({ code, rule }) => code !== "unfollowed-number" || !READ_BY_THE_LEDGER.includes(rule),
  );
}
