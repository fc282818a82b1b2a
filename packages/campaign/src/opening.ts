import { InputError } from "@coffin-canyon/rulebook/core";
import type { Figures } from "./figures/figures.ts";
import { choose, isSameName, wordsOf } from "./names.ts";
import type { CampaignSetup, FactionStanding, Standing, TerritoryStanding } from "./types.ts";

const DEFAULT_STATE = "Poisoned";

/** A share such as two thirds is no exact binary number, so rounding up allows for the error. */
export function roundUp(value: number): number {
  return Math.max(0, Math.ceil(value - 1e-9));
}

/** Where a campaign stands before its first entry. */
export function opening(setup: CampaignSetup, figures: Figures): Standing {
  refuseTwins(setup.factions, "factions");
  refuseTwins(setup.territories, "Territories");
  const stateId = (name: string) => choose(figures.states, name, "Canyon State").id;

  const factions = setup.factions.map(
    ({ name, state, budget }): FactionStanding => ({
      name,
      state: state === undefined ? alignedState(name, figures) : state && stateId(state),
      credits: budget ?? 0,
      crystals: 0,
      victoryPoints: 0,
      resources: {},
      freeResources: 0,
      fallen: [],
      lastBattle: null,
      carryOver: [],
    }),
  );
  const territories = setup.territories.map((territory): TerritoryStanding => {
    const state = stateId(territory.state ?? DEFAULT_STATE);
    const aligned = factions.filter((faction) => faction.state === state);
    const controller =
      territory.controller === undefined
        ? aligned.length === 1 && aligned[0]?.name
        : territory.controller && choose(factions, territory.controller, "faction").name;
    return { name: territory.name, state, controller: controller || null, damaged: false, carryOver: [] };
  });
  const standing = {
    name: setup.name,
    figures,
    factions,
    territories,
    territoriesToWin: 1,
    winner: null,
    history: [],
    lapsed: [],
  };
  playUnder(standing, figures);
  return standing;
}

/** Puts figures in force. */
export function playUnder(standing: Standing, figures: Figures): void {
  const nothing = Object.fromEntries(figures.resources.map(({ id }) => [id, 0]));
  for (const faction of standing.factions) faction.resources = { ...nothing, ...faction.resources };
  standing.figures = figures;
  standing.territoriesToWin = Math.max(1, roundUp(standing.territories.length * figures.endShare));
  standing.winner = winnerOf(standing);
}

/** The faction that holds enough Territories to end the campaign. */
export function winnerOf({ factions, territories, territoriesToWin }: Standing): string | null {
  const held = (name: string) => territories.filter(({ controller }) => controller === name).length;
  return factions.find(({ name }) => held(name) >= territoriesToWin)?.name ?? null;
}

/** The State that the rulebook lists under a faction's name. It lists the Automat as "Automat Dominance". */
function alignedState(name: string, { states }: Figures): string | null {
  const plain = (faction: string) =>
    wordsOf(faction)
      .filter((word) => word !== "dominance")
      .join(" ");
  return states.find(({ faction }) => faction && isSameName(plain(faction), plain(name)))?.id ?? null;
}

function refuseTwins(items: readonly { readonly name: string }[], kind: string): void {
  const twin = items.find((item, index) => items.findIndex(({ name }) => isSameName(name, item.name)) < index);
  if (twin) throw new InputError("duplicate-name", `Two ${kind} are named "${twin.name}".`);
}
