import type { InputError } from "@coffin-canyon/rulebook/core";
import { crystalCount } from "./battle.ts";
import type { LapsedEntry, LedgerEntry, Standing } from "./types.ts";

/** Tells of an entry that was refused when the ledger was worked out again. */
export function lapsedEntry(standing: Standing, entry: LedgerEntry, index: number, refusal: InputError): LapsedEntry {
  const reason = refusal.code === "campaign-over" ? `${standing.winner} had already won the campaign.` : refusal.reason;
  return { index, text: `${intentOf(entry)}.`, reason };
}

function intentOf(entry: LedgerEntry): string {
  switch (entry.type) {
    case "battle":
      return `Battle in ${entry.territory}: ${entry.sides.map((side) => `${side.faction} ${side.victoryPoints} VP`).join(", ")}`;
    case "buy":
      return `${entry.faction} buys ${entry.quantity ?? 1} ${entry.resource}`;
    case "restock":
      return `${entry.faction} restocks ${entry.count ?? 1} ${entry.unit}`;
    case "claim":
      return `${entry.faction} takes 1 ${entry.resource} for free`;
    case "sell":
      return `${entry.faction} sells ${crystalCount(entry.crystals)}`;
    case "adjust": {
      const amounts = [
        [entry.credits, "credits"],
        [entry.crystals, "crystals"],
        [entry.quantity, entry.resource],
      ] as const;
      const changes = amounts.flatMap(([amount, what]) =>
        amount ? `${amount < 0 ? "loses" : "gains"} ${Math.abs(amount)} ${what}` : [],
      );
      return `${entry.faction} ${changes.join(", ")}${entry.reason ? ` (${entry.reason})` : ""}`;
    }
    case "carry-over":
      return `${entry.faction ?? entry.territory} ${entry.ends ? "is rid of" : "carries over"}: ${entry.text}`;
    case "rules":
      return "The figures change";
  }
}
