import { describe, expect, test } from "vitest";
import { readFaction } from "../faction/read-faction.ts";
import { readRoster } from "../roster/roster-file.ts";
import { writeRosterText } from "../roster/roster-text.ts";
import { diggersText, factionWith } from "../test-support/diggers.ts";
import { readModelList } from "./unit-list.ts";

const faction = readFaction(diggersText);
const summary = ({ entries }) => entries.map(({ count, card }) => `${count} ${card.name} ${card.cost}`);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("a line", () => {
  test.each([
    "3x Lookout: Q2 R12 [45]",
    "Lookout x3: Q2 R12 [45]",
    "Lookout X 3: Q2 R12 [45]",
    "Lookout×3: Q2 R12 [45]",
    "Lookout (x3): Q2 R12 [45]",
    "Lookout 3x: Q2 R12 [45]",
    "3xLookout: Q2 R12 [45]",
    "3XLookout: Q2 R12 [45]",
    "3 × Lookout: Q2 R12 [45]",
    "x3 Lookout: Q2 R12 [45]",
    "Lookout (3): Q2 R12 [45]",
    "(3) Lookout: Q2 R12 [45]",
    "Lookout (3 models): Q2 R12 [45]",
    "Lookout: 3x Q2 R12 [45]",
    "Lookout: Q2 R12 [45] x3",
    "Lookout [3] Q2 R12 | 45pts",
    "3 Lookout: Q2 R12 [45 pts]",
    "3x Lookout: Q2 R12 (45)",
    "3x Lookout: Q2 R12 (45 points each)",
    "3x Lookout: Q2 R12 [135 total]",
    "3x Lookout: Q2 R12 [45] = 135",
    "3x Lookout: Q2 R12 @ 45",
    "3x Lookout: Q2 R12, cost: 45",
    "3x Lookout - Q2 R12 - 45",
    "3x Lookout Q2 R12 45",
    "3x Lookout [45]: Q2 R12",
    "3x Lookout (45): Q2 R12",
    "3x Lookout (Q2 R12) 45 pts",
    "• 3x Lookout: Q2 R12 [45]",
    "•3x Lookout: Q2 R12 [45]",
    "– **3x Lookout**:\tQ2\u00a0R12 [45] // the best",
    "2. 3x Lookout: Q2 R12 [45]",
    "3x Lookout [45]\n  Q2 R12",
    "[3] Lookout: Q2 R12 [45]",
    "Lookout (qty 3): Q2 R12 [45]",
    "Lookout qty: 3 Q2 R12 [45]",
    "Lookout, 3 of them: Q2 R12 [45]",
    "Lookout: Q2 R12 [3x45]",
    "3x Lookout: Q2 R12 (45 each, 135 total)",
    "Lookout [3] Q2+ D0+ | 45pts | R12, Shooter",
  ])("%j is three Lookouts at 45", (text) => {
    const roster = readRoster(text);
    expect(summary(roster)).toEqual(["3 Lookout 45"]);
    expect(roster).toMatchObject({ cost: 135, warnings: [], cards: { 0: { quality: 2, range: 12 } } });
  });

  test.each([
    ["#1 Gunner: Q3 [150]", "1 #1 Gunner 150"],
    ["Gunner Q3 D1 R12 60", "1 Gunner 60"],
    ["Gunner: Q3 Armored(2) Dodge 60", "1 Gunner 60"],
    ["Gunner: Q3 Armored 2", "1 Gunner undefined"],
    ["Gunner: Q3 R 24", "1 Gunner undefined"],
    ["Gunner 2: Q=3 [1,200]", "1 Gunner 2 1200"],
    ["3 Xenos: Q3 [12,5]", "3 Xenos 12.5"],
    ["7th Phoenix 3: Q3 [40]", "1 7th Phoenix 3 40"],
    ['"Doc" Hart: Q3 [40]', '1 "Doc" Hart 40'],
    ["R2 D2: Q3 [40]", "1 R2 D2 40"],
  ])("%s", (text, read) => expect([summary(readRoster(text)), codes(readRoster(text))]).toEqual([[read], []]));

  test.each([
    ["Gunner: Q3 Blast 60", "doubtful-number"],
    ["Gunner (45): Q3", "doubtful-number"],
    ["Gunner: Q3 Dodge (3)", "doubtful-number"],
    ["Two Gunners: Q3 [40]", "doubtful-number"],
    ["A pair of Gunners: Q3 [40]", "doubtful-number"],
    ["Gunner - 3: Q3 [40]", "doubtful-number"],
    ["2 x 3 Gunner: Q3 [40]", "doubtful-number"],
    ["10 Gallon Pete: Q3 [40]", "doubtful-number"],
    ["Q2\n# Gunner: Q3 [150]", "commented-out"],
    ["Q2 [10]\nFOREMAN [90]\nQ3 [10]", "read-as-heading"],
    ["Q2 [10]\nTotal: 20", "cost-differs"],
    ["Q2 [10]\nModels: 2", "count-differs"],
  ])("%j is told", (text, code) => expect(codes(readRoster(text))).toEqual([code]));

  test.each([
    ["2x Gunner x3: Q3", /two counts, 2 and 3/],
    ["Gunner: Q3 [40] 50 pts", /two costs/],
    ["2x Gunner: Q3 [3x40]", /two counts/],
    ["3x Gunner: Q3 (40 each, 150 total)", /two costs/],
    ["# Gunner: Q3 [150]", /1:1: .*no units.*is a comment/],
    ["Gunner [4o]: Q3", /\[4o\] is not a cost/],
    ["Gunner: Q3 [-40]", /is not a cost/],
    ["-2x Gunner: Q3", /whole number/],
    ["1.5x Gunner: Q3", /whole number/],
    ["2-3x Gunner: Q3", /whole number/],
    ["Q2\nGunner\nQ3", /2:1: "Gunner" is not card notation/],
    ["Name,Quality,Cost\nGunner,3,cheap", /2:1: The cost must be a number/],
    ["Name,Quality,Cost\nGunner,3,1,000", /4 cells/],
  ])("%j is refused", (text, message) => expect(() => readRoster(text)).toThrow(message));

  test.each(["budget: 1,000", "Budget = 1.000 pts", "Points limit: 1 000", "budget 1000"])("%s", (line) => {
    expect(readRoster(`${line}\nQ2 [5]`).budget).toBe(1000);
  });
});

describe("a list", () => {
  test.each([45, 225])("from an army app, with five Lookouts at %i", (cost) => {
    const text = `++ Night Shift (1000 pts) ++\n\nLEADERS\nForeman: Q4 Leader [90]\n-----\nGrunts (225 pts):\n5 x Lookout: Q2 [${cost}]\n\nTOTAL: 315/1000`;
    const roster = readRoster(text);
    expect(summary(roster)).toEqual(["1 Foreman 90", "5 Lookout 45"]);
    expect(roster).toMatchObject({ name: "Night Shift", budget: 1000, cost: 315 });
    expect(codes(roster)).toEqual(cost === 225 ? ["line-totals"] : []);
  });

  test("of a faction's units, with options as people write them", () => {
    const text =
      "Night Shift\nLEADERS\nForeman (90)\nGRUNTS\n2 Muckers (Sling, Tin Vest)\nMucker (3)\n  • Gas Mask [3]\nGreat Shovel\nCanary + Dodge";
    const roster = readRoster(text, { faction });
    expect(summary(roster)).toEqual([
      "1 Foreman 90",
      "2 Mucker 50",
      "3 Mucker 33",
      "1 Great Shovel 220",
      "1 Canary 10",
    ]);
    expect(codes(roster)).toEqual(["added-ability", "ambiguous-figure"]);
  });

  test("charges for an upgrade that is called by the end of its name, or set under its unit", () => {
    expect(summary(readRoster("2 Muckers with vest\nMucker [35pts]\n. Sling", { faction }))).toEqual([
      "2 Mucker 45",
      "1 Mucker 35",
    ]);
  });

  test("takes an ability's name for an upgrade only where the upgrade gives it", () => {
    const optional_upgrades = [
      { name: "True Grit", cost: 7 },
      { name: "Artful Dodge", cost: 9, grants_abilities: ["dodge"] },
    ];
    const roster = readRoster("Digger + Grit\nDigger + Dodge", {
      faction: readFaction(factionWith({ optional_upgrades })),
    });
    expect(summary(roster)).toEqual(["1 Digger 100", "1 Digger 109"]);
  });

  test("in Army Forge's form has its counts, and the costs of whole lines", () => {
    const roster = readRoster(
      "++ Night Shift [315pts] ++\n\nForeman [1] Q4+ D2+ | 90pts | Leader, Grit\n\nLookout [5] Q2+ D0+ | 225pts | Shooter",
    );
    expect(summary(roster)).toEqual(["1 Foreman 90", "5 Lookout 45"]);
    expect(roster.cards[0]).toMatchObject({ quality: 4, defense: 2, types: ["leader"], abilities: [{ id: "grit" }] });
  });

  test("takes no name from a spreadsheet's first line", () => {
    const { name, cards } = readRoster("sep=;\nUnit;Amt;Q;Special\nLookout;3;2;Dodge", { file: "crew.csv" });
    expect([name, cards.length, cards[0].abilities]).toEqual(["crew", 3, [{ id: "dodge" }]]);
  });

  test("never takes a misspelt unit for a title, or its cost on trust", () => {
    expect(() => readRoster("Formean\nMucker", { faction })).toThrow(/Did you mean Foreman/);
    expect(() => readRoster("Mucker\nFORMEAN\nMucker", { faction })).toThrow(/Did you mean Foreman/);
    expect(codes(readRoster("Foreman [80]", { faction }))).toEqual(["cost-differs"]);
  });

  test.each([
    'Name,Quality,Defense,Move,Range,Cost,Abilities\r\nBoss,4,1,6,,90,"Leader, Armored(2)"\r\n2x Lookout,2,0,6,"12""",45,\r\n',
    "Name,Quality,Defense,Move,Range,Cost,Abilities\nBoss,4,1,6,-,90,Leader,Armored(2)\nLookout x2,2,0,6,12,45\nTotal,,,,,180,",
    'sep=;\n"Qty";"Unit";"Q";"D";"R";"Points";"Abilities"\n1;Boss;4;1;Melee;90;"Leader\nArmored(2)"\n2;Lookout;2;;12;45;\n;;;;;;',
    "Unit\tType\tQ\tD\tR\tModels\tTotal\tRules\nBoss\tLeader\t4\t1\t\t1\t90\tArmored 2\nLookout\t\t2\t0\t12\t2\t90\t",
    "| Name | Count | Card | Cost |\n|---|---|---|---|\n| Boss | 1 | Q4 D1 Leader, Armored(2) | 90 |\n| Lookout | 2 | Q2 R12 | 45 |",
  ])("from a spreadsheet: %#", (text) => {
    const typed = readRoster("Boss: Q4 D1 Leader, Armored(2) [90]\n2x Lookout: Q2 R12 [45]");
    expect(readRoster(text)).toMatchObject({ cards: typed.cards, cost: 180, warnings: [] });
  });

  test("shared as text reads back without its faction", () => {
    const roster = readRoster("budget: 100\n2x Mucker + Tin Vest\nForeman", { faction });
    const back = readRoster(writeRosterText(roster));
    expect(summary(back)).toEqual(["2 Mucker + Tin Vest 45", "1 Foreman 90"]);
    expect(back).toMatchObject({
      budget: 100,
      warnings: [],
      cards: { 0: { defense: 2, move: 5, tags: ["mud-bath"] } },
    });
  });
});

test("a list of the dead reads as a roster does", () => {
  expect(readModelList("2x Mule: 70\n\nPiper 120\n- Cook: 140 pts\nDeputy 2\nScout: Q2 [45]")).toEqual([
    { name: "Mule", cost: 70 },
    { name: "Mule", cost: 70 },
    { name: "Piper", cost: 120 },
    { name: "Cook", cost: 140 },
    { name: "Deputy 2" },
    { name: "Scout", cost: 45 },
  ]);
  expect(() => readModelList("Mule (2)")).toThrow(/In "Mule \(2\)".*count or a cost/);
  expect(() => readModelList("Mule: 70, Piper: 120")).toThrow(/a line of its own/);
});
