import { facts } from "@coffin-canyon/definitions/facts";
import {
  type BookFacts,
  type Following,
  findUnfollowed,
  type Need,
  type Quantity,
  type RuleFacts,
  type RuleWarning,
  type Unread,
} from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "../abilities/custom.ts";
import { unfollowedTiming } from "../abilities/limits.ts";
import { reworded } from "./renumber.ts";
import { restated } from "./restated.ts";

/** The campaign ledger reads every number of these. */
const READ_BY_THE_LEDGER = ["death-and-restocking", "friendly-territories", "ending-a-campaign"];

/** A number is carried over where another in its place would give another description. */
function carriesOver(rule: RuleFacts, quantity: Quantity): boolean {
  const builtIn = facts.rules.find(({ key }) => key === rule.key);
  if (!builtIn?.description || following.keepCode?.includes(rule.key)) return false;
  // The size of a number is carried over, and its minus only where the built-in one has a sign.
  const isSigned = builtIn.quantities.some(({ unit, role }) => unit === quantity.unit && role === "modifier");
  if (quantity.value < 0 && !isSigned) return false;
  const { description } = builtIn;
  const [own, other] = [quantity, { ...quantity, value: Math.abs(quantity.value) + 1 }].map((put) => {
    const quantities = rule.quantities.map((each) => (each === quantity ? put : each));
    return JSON.stringify(reworded(description, builtIn, { ...rule, quantities }));
  });
  return own !== other;
}

/** What the engine and the campaign ledger follow of a book, besides the numbers that they read. */
export const following: Omit<Following, "needs"> = {
  tables: ["thyrburn-fallout", "ruling/fallout-table", "resources-and-base-costs", "state-modifiers"],
  keepCode: ["hazardous", "unstable", "choking", "burning", "tainted", "haunted", "sacred"],
  restated,
  carriesOver,
  unfollowedTiming,
};

/** What the text of a developer's own ability says, and play does not follow. */
export function unreadIn({
  id,
  name,
  unread = [],
}: CustomAbility & { readonly unread?: readonly Unread[] }): RuleWarning[] {
  return unread.map(({ text, reason }) => ({
    code: "unfollowed-words",
    message: `${name}: "${text}". ${reason}`,
    name,
    rule: id,
    words: text,
  }));
}

/** What the books after the first say, and play does not follow. */
export function warningsOf(books: readonly BookFacts[], needs: readonly Need[]): RuleWarning[] {
  return findUnfollowed(
    books.filter(({ isSupplement }) => !isSupplement),
    { ...following, needs },
  ).filter(({ code, rule }) => code !== "unfollowed-number" || !READ_BY_THE_LEDGER.includes(rule));
}
