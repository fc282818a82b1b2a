import type { Effect, FactionStanding, Price, Standing, TerritoryStanding } from "@coffin-canyon/campaign";

export function effectText({ text, ruling }: Effect): string {
  return ruling ? `${text} [ruling ${ruling}]` : text;
}

/** What one entry did, or why it does nothing. */
export function entryLines({ history, lapsed }: Standing, index: number): string[] {
  const fault = lapsed.find((one) => one.index === index);
  return fault ? [`${fault.text} [does not hold: ${fault.reason}]`] : (history[index] ?? []).map(effectText);
}

export function lapsedLines({ lapsed }: Standing): string[] {
  if (lapsed.length === 0) return [];
  return [
    "",
    "These entries no longer hold. They are kept, and do nothing until they hold again:",
    ...lapsed.map(({ index, text, reason }) => `  ${index + 1}. ${text} ${reason}`),
  ];
}

export function pricesText(prices: readonly Price[]): string {
  const width = Math.max(...prices.map(({ name }) => name.length));
  const short = (value: number) => String(Number(value.toFixed(2)));
  return prices
    .map(({ name, base, factor, credits }) => {
      const change = factor === 1 ? "" : `  (${base} × ${short(factor)})`;
      return `${name.padEnd(width)}  ${short(credits).padStart(5)}${change}`;
    })
    .join("\n");
}

export function standingText(standing: Standing): string {
  const { name, winner, territories, territoriesToWin, factions } = standing;
  const goal = winner ? `won by ${winner}` : `holding ${territoriesToWin} of ${territories.length} Territories wins`;
  return [
    `${name}: ${goal}`,
    "",
    "Factions",
    ...factions.flatMap((faction) => factionLines(faction, standing)),
    "",
    "Territories",
    ...territories.flatMap((territory) => territoryLines(territory, standing)),
    ...lapsedLines(standing),
  ].join("\n");
}

function stateName(id: string | null, { figures }: Standing): string {
  return figures.states.find((state) => state.id === id)?.name ?? "no State";
}

function factionLines(faction: FactionStanding, standing: Standing): string[] {
  const held = standing.territories.filter(({ controller }) => controller === faction.name).length;
  const stores = standing.figures.resources.flatMap(({ id, name }) =>
    faction.resources[id] ? `${faction.resources[id]} ${name}` : [],
  );
  const fallen = faction.fallen.map(({ name, cost }) => (cost === undefined ? name : `${name} (${cost})`));
  const details = [
    faction.crystals > 0 && `crystals: ${faction.crystals}`,
    stores.length > 0 && `resources: ${stores.join(", ")}`,
    faction.freeResources > 0 && `free resources to claim: ${faction.freeResources}`,
    fallen.length > 0 && `to replace: ${fallen.join(", ")}`,
    ...faction.carryOver.map((text) => `carries over: ${text}`),
  ];
  return [
    `  ${faction.name} (${stateName(faction.state, standing)}): ${faction.credits} credits, ${faction.victoryPoints} VP, holds ${held}`,
    ...details.filter(Boolean).map((detail) => `    ${detail}`),
  ];
}

function territoryLines(
  { name, state, controller, damaged, carryOver }: TerritoryStanding,
  standing: Standing,
): string[] {
  return [
    `  ${name}: ${stateName(state, standing)}${damaged ? " (damaged)" : ""}, controlled by ${controller ?? "nobody"}`,
    ...carryOver.map((text) => `    carries over: ${text}`),
  ];
}
