import { formatCard } from "coffin-canyon";
import { writeRoster } from "coffin-canyon/forces";
import { forceRules } from "../forces/rulebooks.ts";
import { linkedRoster, loadSavedRosters } from "../forces/saved-rosters.ts";
import type { Shelf } from "./CardField.tsx";

/** The units of the rosters saved on this device. One that /forces/ has handed over comes first. */
export function savedShelves(): Shelf[] {
  const [linked, rules] = [linkedRoster(), forceRules()];
  const others = loadSavedRosters().rosters.filter((roster) => !linked || writeRoster(roster) !== writeRoster(linked));
  return [...(linked ? [linked] : []), ...others].map(({ name, entries }) => ({
    title: name,
    units: entries.map(({ card }) => ({ name: card.name ?? "Unit", text: formatCard(card, rules), card })),
  }));
}

export { linkedRoster };
