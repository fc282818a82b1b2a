import { InputError } from "@coffin-canyon/rulebook/core";
import type { Figures } from "./figures/figures.ts";
import { choose, isSameName } from "./names.ts";
import { winnerOf } from "./opening.ts";
import type { BattleEntry, BattleSide, Effect, FactionStanding, Ledger, Standing, TerritoryStanding } from "./types.ts";

type Fighter = BattleSide & { readonly standing: FactionStanding };

/** Applies a battle: income and friendly benefits, then the State shift, then the check for the campaign's end. */
export function applyBattle(standing: Standing, battle: BattleEntry, ledger: Ledger): Effect[] {
  if (standing.winner) {
    throw new InputError("campaign-over", `The campaign is over: ${standing.winner} won. Undo to play on.`);
  }
  const territory = choose(standing.territories, battle.territory, "Territory");
  const fighters = battle.sides.map((side) => ({
    ...side,
    standing: choose(standing.factions, side.faction, "faction"),
  }));
  const twice = fighters.find((one, index) => fighters.findIndex((other) => other.standing === one.standing) < index);
  if (twice) throw new InputError("duplicate-name", `${twice.standing.name} is given twice in one battle.`);
  for (const { standing: faction, crystals = 0, keepCrystals = 0 } of fighters) {
    if (keepCrystals > crystals) {
      throw new InputError("not-enough", `${faction.name} cannot keep ${keepCrystals} of ${crystals} crystals.`);
    }
  }

  const score = fighters.map((one) => `${one.standing.name} ${one.victoryPoints} VP`).join(", ");
  const income = fighters.flatMap((fighter) => settle(fighter, territory, ledger.figures));
  const effects = [
    { text: `Battle in ${territory.name}: ${score}.`, rule: "campaign-flow" },
    shift(territory, fighters, battle.shift, ledger),
    ...income,
  ];
  standing.winner = winnerOf(standing);
  if (standing.winner) {
    const share = `${standing.territoriesToWin} of ${standing.territories.length}`;
    effects.push({ text: `${standing.winner} holds ${share} Territories and wins.`, rule: "ending-a-campaign" });
  }
  return effects;
}

function settle(fighter: Fighter, territory: TerritoryStanding, figures: Figures): Effect[] {
  const { standing: faction, victoryPoints, crystals = 0, keepCrystals = 0, lost = [] } = fighter;
  const sold = crystals - keepCrystals;
  const income = victoryPoints * figures.creditsPerVictoryPoint + sold * figures.creditsPerCrystal;
  const friendly = faction.state === territory.state;
  faction.credits += income;
  faction.crystals += keepCrystals;
  faction.victoryPoints += victoryPoints;
  faction.fallen.push(...lost);
  faction.lastBattle = { territory: territory.name, friendly };
  if (friendly) faction.freeResources += figures.friendlyResources;

  const sum = [
    `${victoryPoints} VP × ${figures.creditsPerVictoryPoint}`,
    ...(sold > 0 ? [`${crystalCount(sold)} × ${figures.creditsPerCrystal}`] : []),
  ].join(" + ");
  const rule = "death-and-restocking";
  const benefits = `${figures.friendlyResources} free basic resource to claim, ${figures.friendlyDiscount} off each reinforcement`;
  return [
    { text: `${faction.name} earns ${income} credits (${sum}).`, rule },
    keepCrystals > 0 && { text: `${faction.name} keeps ${crystalCount(keepCrystals)}.`, rule },
    lost.length > 0 && { text: `${faction.name} lost ${lost.map(({ name }) => name).join(", ")}.`, rule },
    friendly && { text: `${faction.name} fought on friendly ground: ${benefits}.`, rule: "friendly-territories" },
  ].filter((effect) => effect !== false);
}

export function crystalCount(count: number): string {
  return `${count} ${count === 1 ? "crystal" : "crystals"}`;
}

function shift(
  territory: TerritoryStanding,
  fighters: readonly Fighter[],
  choice: BattleEntry["shift"],
  { setup, figures }: Ledger,
): Effect {
  const rule = "state-shifts";
  const most = Math.max(...fighters.map(({ victoryPoints }) => victoryPoints));
  const [first, tied] = fighters.filter(({ victoryPoints }) => victoryPoints === most);
  if (!first || tied || most === 0) {
    return {
      text: `No faction is the Dominant Influence, so ${territory.name} stays as it is.`,
      rule,
      ruling: "tied-influence",
    };
  }

  const winner = first.standing;
  const stateName = (id: string) => figures.states.find((state) => state.id === id)?.name ?? id;
  const dominant = `${winner.name} is the Dominant Influence`;
  const before = stateName(territory.state);
  const after = winner.state ?? territory.state;
  if (choice === "none") return { text: `${dominant}, and the players leave ${territory.name} as it is.`, rule };

  const isDefender = territory.controller === winner.name || winner.state === territory.state;
  const resists = !isDefender && !territory.damaged && setup.resisting?.some((name) => isSameName(name, before));
  if (choice === "damage" || (choice === undefined && resists)) {
    territory.damaged = true;
    const text = `${dominant}. ${territory.name} stays ${before}, but that State is damaged.`;
    return { text, rule, ruling: "resisting-states" };
  }

  const verb = territory.controller === winner.name ? "keeps" : "takes";
  const change = after === territory.state ? `stays ${before}` : `shifts from ${before} to ${stateName(after)}`;
  Object.assign(territory, { state: after, controller: winner.name, damaged: false });
  return { text: `${dominant} and ${verb} ${territory.name}, which ${change}.`, rule, ruling: "territory-control" };
}
