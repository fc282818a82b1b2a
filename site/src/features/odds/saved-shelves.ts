import { formatCard } from "coffin-canyon";
import { loadSavedRosters } from "../forces/saved-rosters.ts";
import type { Shelf } from "./CardField.tsx";

/** The units of the rosters saved on this device. */
export function savedShelves(): Shelf[] {
  return loadSavedRosters().rosters.map(({ name, entries }) => ({
    title: name,
    units: entries.map(({ card }) => ({ name: card.name ?? "Unit", text: formatCard(card), card })),
  }));
}
