/** A faction of our own, with one of each thing that real files do. */
export const diggers = {
  faction: "Ditch Diggers",
  faction_features: [{ name: "Union Rules", effect: "Nobody digs after dark." }],
  units: [
    {
      name: "Mucker",
      type: "Grunt",
      cost: 30,
      quality: 2,
      defense: 1,
      move: 6,
      range: 0,
      weapon_properties: ["melee"],
      abilities: ["grit", "mud_bath"],
      composition: { per_points: 0 },
      optional_upgrades: [
        { name: "Gas Mask", type: "Gear", cost: 3, grants_abilities: ["gas_mask"] },
        { name: "Tin Vest", cost: 15, stat_modifiers: { defense: 1, move: -1 }, grants_abilities: ["Armored(2)"] },
        { name: "Sling", cost: 5, stat_modifiers: { range: 8 } },
        { name: "Whistle", cost: 1, desc_short: "Wakes the night shift." },
      ],
    },
    {
      name: "Steam Shovel",
      type: "Vehicle",
      cost: 150,
      quality: 5,
      defense: 4,
      move: 4,
      range: 6,
      flags: ["Mechan", "CannotBeBefriended"],
      weapon_properties: ["ranged", "pierce", "Blast(2)"],
      abilities: ["fear", "deep_bite"],
      special_mechanics: { deep_bite: "Leaves a pit behind.", boiler: "Needs Coal." },
      composition: { per_points: 200 },
      supplemental_abilities: [
        {
          name: "Great Shovel",
          cost: 220,
          type: "Titan",
          desc_short: "Loses fear.",
          stat_modifiers: { quality: 6, defense: 5, move: -1 },
          abilities: ["terror"],
          flags: ["CanBeBefriended"],
          composition: { per_points: 1000 },
        },
      ],
    },
    { name: "Foreman", type: "Leader", cost: 90, quality: 4, defense: 2, move: 6, range: null, unique: true },
    { name: "Canary", type: "Rogue", cost: 10, quality: 1, defense: 0, move: 8, composition: { max_count: 2 } },
    { name: "Inspector", cost: 0, quality: 1, defense: 0, move: 5, flags: ["ScenarioPlacedOnly"] },
  ],
};

export const diggersText = JSON.stringify(diggers, null, 2);

/** The text of a faction file with one unit. */
export function factionWith(unit) {
  const plain = { name: "Digger", cost: 100, quality: 3, defense: 2, move: 6, range: 0 };
  return JSON.stringify({ faction: "Test", units: [{ ...plain, ...unit }] });
}
