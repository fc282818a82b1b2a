import type { SavedText } from "./saved-texts.ts";

const unit = (
  name: string,
  type: string | null,
  cost: number,
  [quality, defense, move, range]: number[],
  more = {},
) => ({
  ...{ name, type, cost, quality, defense, move, range },
  ...more,
});

const vest = { name: "Boiler Plate", cost: 15, effect: '+1 Defense, -1" Move.' };
const mask = { name: "Gas Mask", cost: 5, grants_abilities: ["gas_mask"] };
const carbine = { name: "Carbine", cost: 10, range: 18 };
const hide = { name: "Thick Hide", cost: 15, effect: "+1 Defense." };

const FACTIONS = [
  {
    faction: "Starter posse",
    units: [
      unit("Marshal", "Leader", 110, [4, 1, 6, 12], { abilities: ["grit"], unique: true, upgrades: [vest, mask] }),
      unit("Sharpshooter", null, 80, [3, 0, 6, 18], { abilities: ["deadeye"], max_count: 2, upgrades: [mask] }),
      unit("Blacksmith", null, 90, [4, 1, 6, 0], { abilities: ["brutal_blow"], upgrades: [vest, mask] }),
      unit("Deputy", "Grunt", 50, [3, 0, 6, 12], {
        upgrades: [carbine, vest, mask],
        supplemental_abilities: [{ name: "Mounted Deputy", type: "Cavalry", move: 10, stat_modifiers: { cost: 25 } }],
      }),
    ],
  },
  {
    faction: "Starter brood",
    units: [
      unit("Old Fang", null, 150, [5, 1, 6, 0], { abilities: ["fear", "brutal_blow"], unique: true, upgrades: [hide] }),
      unit("Spitter", null, 70, [3, 0, 6, 8], { abilities: ["poison"], upgrades: [hide] }),
      unit("Crawler", null, 40, [2, 0, 8, 0], {
        abilities: ["dodge"],
        upgrades: [hide],
        supplemental_abilities: [{ name: "Grown Crawler", quality: 3, stat_modifiers: { cost: 20 } }],
      }),
    ].map((monster) => ({ ...monster, flags: ["Monster"] })),
  },
  {
    faction: "Starter gang",
    units: [
      unit("Boss", null, 90, [4, 1, 6, 8], { unique: true, upgrades: [vest] }),
      unit("Rifle", null, 65, [3, 0, 6, 18]),
      unit("Brawler", null, 55, [3, 1, 6, 0], { upgrades: [vest] }),
      unit("Runt", null, 30, [2, 0, 8, 0]),
    ],
  },
];

/** The starter forces of /play/ as faction files. The units and their prices are this project's own. */
export const STARTER_FACTIONS: readonly SavedText[] = FACTIONS.map((faction) => ({
  id: faction.faction.toLowerCase().replace(" ", ""),
  name: faction.faction,
  text: JSON.stringify(faction),
}));
