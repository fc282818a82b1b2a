import { createCampaign, record } from "../ledger.ts";

export const RANGERS = "Monster Rangers";
export const RIDERS = "Shine Riders";

/** Two factions and six Territories, one in each State that changes prices. */
export function newCampaign(changes = {}, options = {}) {
  const setup = {
    name: "Dry Season",
    factions: [
      { name: RANGERS, budget: 1000 },
      { name: RIDERS, budget: 1000 },
    ],
    territories: [
      { name: "Gulch" },
      { name: "Ford", state: "Liberated" },
      { name: "Thicket", state: "Strangewild" },
      { name: "Works", state: "Rusted" },
      { name: "Pit", state: "Extracted" },
      { name: "Stones", state: "Held" },
    ],
  };
  return createCampaign({ ...setup, ...changes }, options);
}

export function battle(territory, rangers, riders, more = {}) {
  const side = (faction, score) => ({ faction, ...(typeof score === "number" ? { victoryPoints: score } : score) });
  return { type: "battle", territory, sides: [side(RANGERS, rangers), side(RIDERS, riders)], ...more };
}

export const recordAll = (ledger, ...entries) => entries.reduce(record, ledger);
