import { formatCard, type Rules } from "@coffin-canyon/engine";
import type { Roster } from "./types.ts";

/**
 * A roster as a list to paste into a message. {@link readRoster} reads it back, with no faction file, as the same
 * stats, abilities and costs. It has no room for limits or reminders.
 *
 * @example
 * ```ts
 * import { readRoster, writeRosterText } from "coffin-canyon/forces";
 *
 * console.log(writeRosterText(readRoster("Lookout x2: Q2 R12 - 45 pts")));
 * ```
 */
export function writeRosterText({ name, budget, cost, entries, problems }: Roster, rules?: Rules): string {
  const lines = entries.map(({ card, count, pick }) => {
    const title = [card.name ?? "Unit", ...(pick.upgrades ?? [])].join(" + ");
    const price = card.cost === undefined ? "" : ` [${card.cost} each]`;
    return `${count}x ${title}: ${formatCard(card, rules)}${price}`;
  });
  const total = `Total: ${cost}${budget === null ? "" : `/${budget}`}`;
  const faults = problems.map(({ message }) => `# Not legal: ${message}`);
  return `${[`Name: ${name}`, ...lines, total, ...faults].join("\n")}\n`;
}
