import { type BookFacts, InputError } from "@coffin-canyon/rulebook/core";
import { applyBattle } from "./battle.ts";
import { adjust, carryOver } from "./carry-over.ts";
import { readFigures } from "./figures/figures.ts";
import { lapsedEntry } from "./lapsed.ts";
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
    version: 1,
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
  const lapsed = new Set(ledger.lapsed);
  return replay(ledger, (index) => lapsed.has(index));
}

function replay(ledger: Ledger, mayLapse: (index: number) => boolean): Standing {
  const standing = opening(ledger.setup, ledger.figures);
  for (const [index, entry] of ledger.entries.entries()) {
    try {
      standing.history.push(apply(standing, entry, ledger));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!mayLapse(index)) throw new InputError(error.code, error.reason, { path: ["entries", index] });
      standing.history.push([]);
      standing.lapsed.push(lapsedEntry(standing, entry, index, error));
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
  return withEntries({ ...ledger, undone: [...ledger.undone, last] }, ledger.entries.slice(0, -1));
}

/** The ledger with the entry that was last undone. */
export function redo(ledger: Ledger): Ledger {
  const last = ledger.undone.at(-1);
  if (!last) throw new InputError("nothing-to-redo", "There is nothing to redo.");
  return withEntries({ ...ledger, undone: ledger.undone.slice(0, -1) }, [...ledger.entries, last]);
}

/**
 * The ledger with `entry` in place of the one at `index`, from 0. Later entries are worked out again. Those that no
 * longer hold are kept, do nothing, and are listed in the standing's `lapsed`.
 *
 * @throws InputError where there is no such entry, or the new one is not allowed at that point.
 */
export function editEntry(ledger: Ledger, index: number, entry: LedgerEntry): Ledger {
  refuseMissing(ledger, index);
  const { entries } = record({ ...ledger, entries: ledger.entries.slice(0, index) }, entry);
  return withEntries(ledger, [...entries, ...ledger.entries.slice(index + 1)]);
}

/** The ledger without the entry at `index`, from 0. Later entries are worked out again, as by {@link editEntry}. */
export function deleteEntry(ledger: Ledger, index: number): Ledger {
  refuseMissing(ledger, index);
  return withEntries(ledger, ledger.entries.toSpliced(index, 1));
}

function refuseMissing({ entries }: Ledger, index: number): void {
  if (Number.isInteger(index) && entries[index]) return;
  throw new InputError("no-such-entry", `There is no such entry: the ledger has ${entries.length}.`);
}

function withEntries({ lapsed: _, ...ledger }: Ledger, entries: readonly LedgerEntry[]): Ledger {
  const next: Ledger = { ...ledger, version: 1, entries };
  const lapsed = replay(next, () => true).lapsed.map(({ index }) => index);
  return lapsed.length > 0 ? { ...next, version: LEDGER_VERSION, lapsed } : next;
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

/** Plays one entry. One that is refused has changed nothing. */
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
