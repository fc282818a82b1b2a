import { readFileSync } from "node:fs";
import { parseBook } from "@coffin-canyon/rulebook";
import { expect, test } from "vitest";
import { adoptRules, pricesIn, record, standingOf } from "../ledger.ts";
import { readLedger, writeLedger } from "../ledger-text.ts";
import { battle, newCampaign } from "../test-support/campaigns.ts";
import { readFigures } from "./figures.ts";

const chapter = readFileSync(new URL("../../../../rules-source/14-campaigns.md", import.meta.url), "utf8");

function edited(file, text, ...edits) {
  for (const [from] of edits) expect(text).toContain(from);
  return parseBook([{ file, text: edits.reduce((all, [from, to]) => all.replace(from, to), text) }]);
}

test("every figure follows the Markdown", () => {
  const book = edited(
    "campaigns.md",
    chapter,
    ["100 credits", "120 credits"],
    ["50 credits", "70 credits"],
    ["1 credit ", "3 credits "],
    ["1 free", "2 free"],
    ["⅔", "¾"],
    ["| Coal | 10 |", "| Coal | 11 |\n| Rope | 3 |"],
    ["| Rusted | Water | ×2 |", "| Haunted | Rope | ×3 |"],
  );
  const ledger = newCampaign({}, { books: [book] });
  const numbers = { creditsPerVictoryPoint: 120, creditsPerCrystal: 70, friendlyDiscount: 3, friendlyResources: 2 };
  expect(ledger.figures).toMatchObject(numbers);
  expect(standingOf(ledger).territoriesToWin).toBe(5);
  expect(pricesIn(ledger, "Haunted").slice(0, 2)).toMatchObject([{ credits: 11 }, { name: "Rope", credits: 9 }]);
  expect(pricesIn(ledger, "Rusted")).toContainEqual(expect.objectContaining({ id: "water", credits: 2 }));
});

test("a price that cannot be read is an error at its rule", () => {
  const book = edited("campaigns.md", chapter, ["| Coal | 10 |", "| Coal | dear |"]);
  expect(() => readFigures([book])).toThrow(/campaigns\.md:\d+:\d+: .*"dear" of Coal/);
});

test("new figures apply from then on, and the ledger keeps both", () => {
  const book = edited("campaigns.md", chapter, ["100 credits", "10 credits"]);
  const begun = record(newCampaign(), battle("Gulch", 1, 1));
  expect(adoptRules(begun, [])).toBe(begun);
  const ledger = readLedger(writeLedger(record(adoptRules(begun, [book]), battle("Gulch", 1, 1))));
  expect(standingOf(ledger).factions[0].credits).toBe(1000 + 100 + 10);
});

const shared = process.env.COFFIN_CANYON_SHARED;

test.skipIf(!shared)("every figure follows the author's plain text", () => {
  const text = readFileSync(`${shared}/corpus/rulebooks/coffin-canyon.txt`, "utf8");
  expect(readFigures([edited("rules.txt", text)])).toEqual(readFigures());
  const figures = readFigures([
    edited(
      "rules.txt",
      text,
      ["100 credits", "150 credits"],
      ["50 credits per crystal", "60 credits per crystal"],
      ["by 1 credit", "by 4 credits"],
      ["One free basic resource", "Two free basic resources"],
      ["⅔", "½"],
      ["Coal – 10", "Coal – 14"],
      ["Gear – 12+", "Gear – 20+"],
      ["Water costs ×2", "Water costs ×3"],
      ["Feed costs ½", "Feed costs ¼"],
    ),
  ]);
  const numbers = { creditsPerVictoryPoint: 150, creditsPerCrystal: 60, friendlyDiscount: 4, friendlyResources: 2 };
  expect(figures).toMatchObject({ ...numbers, endShare: 0.5 });
  expect([figures.resources[0].credits, figures.resources[8].credits]).toEqual([14, 20]);
  expect(figures.modifiers).toContainEqual({ state: "rusted", resource: "water", factor: 3 });
  expect(figures.modifiers).toContainEqual({ state: "liberated", resource: "feed", factor: 0.25 });
});
