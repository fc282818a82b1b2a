import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pricesIn, record, redo, standingOf, undo } from "./ledger.ts";
import { readLedger, writeLedger } from "./ledger-text.ts";
import { battle, newCampaign, RANGERS, RIDERS, recordAll } from "./test-support/campaigns.ts";

const after = (...entries) => standingOf(recordAll(newCampaign(), ...entries));
const territory = (standing, name) => standing.territories.find((one) => one.name === name);
const buy = (resource, quantity, more = {}) => ({ type: "buy", faction: RANGERS, resource, quantity, ...more });
const spent = (...entries) => 1000 - after(...entries).factions[0].credits;

describe("setup", () => {
  test("factions take the State that the rulebook lists under their name", () => {
    const names = ["The Crow Queen", "liberty corps", "Automat", "Monsterology", "Beasts", "Bloodless", "Monsters"];
    const { factions } = standingOf(newCampaign({ factions: names.map((name) => ({ name })) }));
    const states = ["exalted", "liberated", "rusted", "extracted", "strangewild", "haunted", null];
    expect(factions.map(({ state }) => state)).toEqual(states);
  });

  test("a Territory is Poisoned unless given, and belongs to the faction of its State", () => {
    expect(territory(after(), "Gulch")).toMatchObject({ state: "poisoned", controller: null });
    expect(territory(after(), "Stones")).toMatchObject({ state: "held", controller: RANGERS });
  });

  test.each([
    [{ territories: [{ name: "A", state: "Rustid" }] }, /Did you mean Rusted/],
    [{ territories: [{ name: "Gulch" }, { name: "gulch" }] }, /Two Territories/],
    [{ territories: [{ name: "A", state: "Held" }] }, /before any battle/],
    [{ factions: [{ name: "Alone" }] }, /factions: .* must hold at least 2/],
    [{ gearPrice: 11 }, /at least 12/],
  ])("refuses %j", (changes, message) => expect(() => newCampaign(changes)).toThrow(message));

  test("names in any script stay apart", () => {
    const { factions } = standingOf(newCampaign({ factions: [{ name: "Банда 1" }, { name: "Отряд 1" }] }));
    expect(factions).toHaveLength(2);
  });
});

describe("battles", () => {
  test("income is 100 a Victory Point and 50 a crystal sold", () => {
    const fought = battle("Gulch", { victoryPoints: 3, crystals: 3, keepCrystals: 1 }, 1);
    expect(after(fought).factions).toMatchObject([{ credits: 1000 + 300 + 100, crystals: 1 }, { credits: 1100 }]);
    const sale = { type: "sell", faction: RANGERS, crystals: 1 };
    expect(after(fought, sale).factions[0]).toMatchObject({ credits: 1450, crystals: 0 });
    expect(() => after(fought, sale, sale)).toThrow(/has only 0 crystals/);
  });

  test("the Dominant Influence shifts the State, and a tie shifts nothing", () => {
    expect(territory(after(battle("Gulch", 1, 2)), "Gulch")).toMatchObject({ state: "lawless", controller: RIDERS });
    const tied = after(battle("Gulch", 2, 2));
    expect(territory(tied, "Gulch")).toMatchObject({ state: "poisoned", controller: null });
    expect(tied.history[0]).toContainEqual(expect.objectContaining({ ruling: "tied-influence" }));
  });

  test("a faction with no State takes control and leaves the State", () => {
    const ledger = newCampaign({ factions: [{ name: RANGERS }, { name: RIDERS, state: null }] });
    const standing = standingOf(record(ledger, battle("Works", 0, 1)));
    expect(territory(standing, "Works")).toMatchObject({ state: "rusted", controller: RIDERS });
  });

  test("a resisting State is damaged first, and its defender mends it", () => {
    const stones = (...entries) =>
      territory(standingOf(recordAll(newCampaign({ resisting: ["Held"] }), ...entries)), "Stones");
    const [attack, defence] = [battle("Stones", 0, 1), battle("Stones", 1, 0)];
    expect(stones(attack)).toMatchObject({ state: "held", controller: RANGERS, damaged: true });
    expect(stones(attack, attack)).toMatchObject({ state: "lawless", controller: RIDERS, damaged: false });
    expect(stones(attack, defence, attack)).toMatchObject({ state: "held", damaged: true });
    expect(stones({ ...attack, shift: "replace" })).toMatchObject({ state: "lawless" });
    expect(stones({ ...attack, shift: "none" })).toMatchObject({ state: "held", damaged: false });
  });

  test.each([
    [1, 1],
    [3, 2],
    [4, 3],
    [5, 4],
    [6, 4],
    [9, 6],
    [10, 7],
  ])("of %i Territories, %i end the campaign", (count, needed) => {
    const territories = Array.from({ length: count }, (_, index) => ({ name: `T${index}` }));
    const wins = territories.slice(0, needed).map(({ name }) => battle(name, 1, 0));
    const nearly = recordAll(newCampaign({ territories }), ...wins.slice(0, -1));
    expect(standingOf(nearly).winner).toBeNull();
    const over = record(nearly, wins.at(-1));
    expect(standingOf(over).winner).toBe(RANGERS);
    expect(() => record(over, battle("T0", 0, 1))).toThrow(/campaign is over/);
  });
});

describe("prices", () => {
  const base = {
    coal: 10,
    feed: 5,
    food: 6,
    water: 2,
    weapons: 8,
    "spare-parts": 6,
    "monster-bait": 5,
    "pocket-snacks": 4,
    "special-majik-gear": 12,
  };

  test.each([
    ["Poisoned", {}],
    ["Held", {}],
    ["Liberated", { feed: 2.5, "monster-bait": 10 }],
    ["Strangewild", { "monster-bait": 2.5, food: 12 }],
    ["Rusted", { "spare-parts": 3, water: 4 }],
    ["Extracted", { "special-majik-gear": 24, weapons: 4 }],
  ])("in %s", (state, changes) => {
    const prices = pricesIn(newCampaign(), state).map(({ id, credits }) => [id, credits]);
    expect(Object.fromEntries(prices)).toEqual({ ...base, ...changes });
  });

  test("the total of a line is rounded up, not each unit", () => {
    expect([1, 2, 3].map((quantity) => spent(buy("Feed", quantity, { territory: "Ford" })))).toEqual([3, 5, 8]);
  });

  test("a faction buys where it last fought, after the shift", () => {
    expect(spent(battle("Works", 0, 0), buy("Water", 1))).toBe(4);
    expect(spent(battle("Works", 0, 1), buy("Water", 1))).toBe(2);
  });

  test("Gear costs 12 or more", () => {
    expect(spent(buy("gear", 1))).toBe(12);
    expect(spent(buy("Special Gear", 1, { price: 20, territory: "Pit" }))).toBe(40);
    expect(standingOf(record(newCampaign({ gearPrice: 15 }), buy("Gear", 2))).factions[0].credits).toBe(970);
    expect(() => spent(buy("Gear", 1, { price: 11 }))).toThrow(/at least 12/);
    expect(() => spent(buy("Coal", 1, { price: 11 }))).toThrow(/fixed base price of 10/);
  });

  test.each([
    [buy("Coal", 101), /has 1000 credits, and 101 Coal would take 1010/],
    [buy("Cole", 1), /Did you mean Coal/],
    [buy("Coal", -1), /"quantity" must be at least 1/],
    [buy("Coal", 1.5), /whole number/],
  ])("refuses %j", (entry, message) => expect(() => after(entry)).toThrow(message));
});

describe("restocking and friendly Territories", () => {
  const losses = {
    victoryPoints: 0,
    lost: [45, 45, 90].map((cost) => ({ name: cost === 45 ? "Scout" : "Boss", cost })),
  };
  const scouts = { type: "restock", faction: RANGERS, unit: "scout", count: 2 };
  const claim = (resource) => ({ type: "claim", faction: RANGERS, resource });

  test("the dead are replaced at base cost", () => {
    const [rangers] = after(battle("Gulch", losses, 0), scouts).factions;
    expect(rangers).toMatchObject({ credits: 910, fallen: [{ name: "Boss", cost: 90 }] });
    expect(() => after(battle("Gulch", losses, 0), { ...scouts, count: 3 })).toThrow(/give the unit's cost/);
  });

  test("friendly ground takes 1 off each unit, even when the battle is lost", () => {
    expect(spent(battle("Stones", losses, 1), scouts)).toBe(88);
    expect(spent(battle("Stones", losses, 1), battle("Gulch", 0, 0), scouts)).toBe(90);
  });

  test("friendly ground gives one basic resource", () => {
    const home = battle("Stones", 0, 0);
    expect(after(home, claim("Coal")).factions[0]).toMatchObject({ credits: 1000, resources: { coal: 1 } });
    expect(() => after(home, claim("Coal"), claim("Coal"))).toThrow(/no free resource/);
    expect(() => after(home, claim("Gear"))).toThrow(/not a basic resource/);
    expect(() => after(battle("Gulch", 1, 0), claim("Coal"))).toThrow(/no free resource/);
  });
});

test("effects and resources carry over", () => {
  const limp = { type: "carry-over", faction: RANGERS, text: "The boss limps" };
  const drink = { type: "adjust", faction: RANGERS, resource: "Water", quantity: -2 };
  const [rangers] = after(limp, buy("Water", 3), battle("Gulch", 0, 0), drink).factions;
  expect(rangers).toMatchObject({ carryOver: ["The boss limps"], resources: { water: 1 } });
  expect(after(limp, { ...limp, ends: true }).factions[0].carryOver).toEqual([]);
  expect(() => after(drink)).toThrow(/has only 0 Water/);
});

describe("the ledger", () => {
  test("undo, redo and saving keep every step", () => {
    const score = fc.integer({ min: 0, max: 4 });
    const entry = fc.oneof(
      fc.tuple(fc.constantFrom("Gulch", "Ford"), score, score).map(([place, one, other]) => battle(place, one, other)),
      fc.constantFrom("Feed", "Coal").map((resource) => buy(resource, 3)),
    );
    const property = fc.property(fc.array(entry, { maxLength: 8 }), entry, (entries, last) => {
      const before = recordAll(newCampaign(), ...entries);
      const ledger = record(before, last);
      const saved = readLedger(writeLedger(undo(ledger)));
      expect(standingOf(saved)).toEqual(standingOf(before));
      expect(redo(saved)).toEqual(ledger);
    });
    fc.assert(property, { seed: 6, numRuns: 40 });
    expect(() => undo(newCampaign())).toThrow(/nothing to undo/);
  });

  const good = writeLedger(record(newCampaign(), buy("Coal", 1)));
  test.each([
    ["newer-version", good.replace('"version": 1', '"version": 3')],
    ["damaged-file", good.slice(0, 300)],
    ["damaged-file", ""],
    ["damaged-file", good.replace('"quantity": 1', '"quantity": "one"')],
    ["damaged-file", good.replace('"quantity": 1', '"quantity": 900')],
    ["wrong-kind", '{ "units": [] }'],
    ["wrong-kind", "Q3 Grunt"],
  ])("refuses a file as %s", (code, text) => {
    expect(() => readLedger(text, "war.json")).toThrow(expect.objectContaining({ code, place: { file: "war.json" } }));
  });
});
