import { type BookFacts, InputError } from "@coffin-canyon/rulebook/core";
import { applyBattle } from "./battle.ts";
import { adjust, carryOver } from "./carry-over.ts";
import { readFigures } from "./figures/figures.ts";
import { buy, claim, type Price, priceOf, restock, sell } from "./market.ts";
import { choose } from "./names.ts";
import { opening, playUnder } from "./opening.ts";
import { entrySchema, LEDGER_FORMAT, LEDGER_VERSION, setupSchema, validate } from "./schema.ts";
import type { CampaignSetup, Effect, Ledger, LedgerEntry, Standing } from "./types.ts";

/**
 * Begins a campaign. Its figures are read from the rulebook, with any `books` laid over it, and kept in the ledger.
 *
 * @example
 * ```ts
 * import { createCampaign, record, standingOf } from "coffin-canyon/campaign";
 *
 * let ledger = createCampaign({
 *   name: "Dry Season",
 *   factions: [{ name: "Monster Rangers" }, { name: "Shine Riders" }],
 *   territories: [{ name: "Tin Gulch" }, { name: "Salt Ford" }, { name: "Old Pump" }],
 * });
 * ledger = record(ledger, {
 *   type: "battle",
 *   territory: "Tin Gulch",
 *   sides: [
 *     { faction: "Monster Rangers", victoryPoints: 3, crystals: 1 },
 *     { faction: "Shine Riders", victoryPoints: 1 },
 *   ],
 * });
 * console.log(standingOf(ledger).history.flat().map((effect) => effect.text));
 * ```
 */
export function createCampaign(setup: CampaignSetup, options: { readonly books?: readonly BookFacts[] } = {}): Ledger {
  const figures = readFigures(options.books);
  const checked = validate(setupSchema, setup);
  const resisting = checked.resisting?.map((name) => choose(figures.states, name, "Canyon State").id);
  const ledger: Ledger = {
    format: LEDGER_FORMAT,
    version: LEDGER_VERSION,
    setup: resisting ? { ...checked, resisting } : checked,
    figures,
    entries: [],
    undone: [],
  };
  // Pricing refuses a Gear price below the rulebook's least.
  pricesIn(ledger);
  const { winner } = standingOf(ledger);
  if (winner)
    throw new InputError("campaign-over", `${winner} would hold enough Territories to win before any battle.`);
  return ledger;
}

/** Where a campaign stands: each faction's means, each Territory's State, the winner, and what each entry did. */
export function standingOf(ledger: Ledger): Standing {
  const standing = opening(ledger.setup, ledger.figures);
  for (const [index, entry] of ledger.entries.entries()) {
    try {
      standing.history.push(apply(standing, entry, ledger));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.code, error.reason, { path: ["entries", index] })
        : error;
    }
  }
  return standing;
}

/** The ledger with one more entry. Throws an `InputError` for one that the rules or a faction's means do not allow. */
export function record(ledger: Ledger, entry: LedgerEntry): Ledger {
  const checked = validate(entrySchema, entry);
  apply(standingOf(ledger), checked, ledger);
  return { ...ledger, entries: [...ledger.entries, checked], undone: [] };
}

/** The ledger without its last entry. `redo` brings it back, until something else is recorded. */
export function undo(ledger: Ledger): Ledger {
  const last = ledger.entries.at(-1);
  if (!last) throw new InputError("nothing-to-undo", "There is nothing to undo.");
  return { ...ledger, entries: ledger.entries.slice(0, -1), undone: [...ledger.undone, last] };
}

/** The ledger with the entry that was last undone. */
export function redo(ledger: Ledger): Ledger {
  const last = ledger.undone.at(-1);
  if (!last) throw new InputError("nothing-to-redo", "There is nothing to redo.");
  return { ...record(ledger, last), undone: ledger.undone.slice(0, -1) };
}

/** The ledger, played from here on under the figures of `books` laid over the built-in rulebook. */
export function adoptRules(ledger: Ledger, books: readonly BookFacts[]): Ledger {
  const entry = validate(entrySchema, { type: "rules", figures: readFigures(books) });
  const current = validate(entrySchema, { type: "rules", figures: standingOf(ledger).figures });
  return JSON.stringify(entry) === JSON.stringify(current) ? ledger : record(ledger, entry);
}

/** The price of each resource in a Canyon State, or the base prices without one. */
export function pricesIn(ledger: Ledger, state?: string): Price[] {
  const { figures } = standingOf(ledger);
  const id = state === undefined ? undefined : choose(figures.states, state, "Canyon State").id;
  return figures.resources.map((resource) => priceOf({ ...ledger, figures }, resource, id));
}

function apply(standing: Standing, entry: LedgerEntry, begun: Ledger): Effect[] {
  if (entry.type === "rules") {
    playUnder(standing, entry.figures);
    return [{ text: "The campaign goes on under changed figures.", rule: "campaign-flow" }];
  }
  const ledger = { ...begun, figures: standing.figures };
  if (entry.type === "battle") return applyBattle(standing, entry, ledger);
  if (entry.type === "carry-over") return carryOver(standing, entry);
  const faction = choose(standing.factions, entry.faction, "faction");
  switch (entry.type) {
    case "buy":
      return buy(standing, faction, entry, ledger);
    case "restock":
      return restock(faction, entry, ledger.figures);
    case "claim":
      return claim(faction, entry, ledger.figures);
    case "sell":
      return sell(faction, entry, ledger.figures);
    case "adjust":
      return adjust(faction, entry, ledger.figures);
  }
}
