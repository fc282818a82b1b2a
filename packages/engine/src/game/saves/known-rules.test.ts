import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { defineAbility } from "../../abilities/custom.ts";
import { createRules } from "../../rules/rules.ts";
import { createGame, loadGame } from "../game.ts";
import { checksum } from "./checksum.ts";

function saveWith(card, options) {
  const models = { raider: { side: "a", card, at: [10, 10] }, ranger: { side: "b", card: "Q6", at: [11, 10] } };
  return createGame({ models }, { rules: createRules(options) }).save();
}

const blow = (damage) =>
  saveWith("Q1 Brutal Blow", { books: [parseBook(`## Brutal Blow — Passive\n\nMelee hits deal +${damage} damage.`)] });

/** The damage of a hit with one Success. */
function damageIn(game) {
  game.apply({ type: "activate", model: "raider" });
  const { events } = game.apply({ type: "attack", target: "ranger", dice: [4] });
  return events.find(({ type }) => type === "attack").damage.reduce((sum, { amount }) => sum + amount, 0);
}

function edited(save, edit) {
  const envelope = JSON.parse(save);
  edit(envelope.game);
  return JSON.stringify({ ...envelope, checksum: checksum(envelope.game) });
}

test("a save is compact JSON, with the checksum of all that it holds", () => {
  const save = blow(2);
  expect(edited(save, () => {})).toBe(save);
});

test("saves under many house rules, opened in turn, each keep their own, and only the latest are remembered", () => {
  const damages = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const saves = damages.map(blow);
  const { rules } = loadGame(saves[0]);
  expect(loadGame(saves[0]).rules).toBe(rules);
  for (const order of [damages, damages.toReversed()])
    expect(order.map((damage) => damageIn(loadGame(saves[damage - 2])))).toEqual(order.map((damage) => 1 + damage));
  expect(loadGame(saves[0]).rules).not.toBe(rules);
});

test("a save is played with the code that is passed, not with the code that opened it before", () => {
  const gore = (damage) => defineAbility({ name: "Gore", text: "It hurts.", damageDealt: () => damage });
  const [mild, cruel] = [gore(1), gore(5)];
  const save = saveWith("Q1 Gore", { abilities: [mild] });
  expect([mild, cruel, mild].map((ability) => damageIn(loadGame(save, { abilities: [ability] })))).toEqual([2, 6, 2]);
  expect(() => loadGame(save)).toThrow(expect.objectContaining({ code: "missing-ability" }));
});

describe("after a sound save with the same rules has been opened", () => {
  const save = blow(2);

  test.each([
    ["a letter in its rules", save.replace('"name":"Brutal Blow"', '"name":"Brutal Blew"'), /checksum/],
    ["a digit in its position", save.replace('"quality":6', '"quality":5'), /checksum/],
    ["its checksum", save.replace(/"checksum":\d+/, '"checksum":1'), /checksum/],
    ["its end", save.slice(0, save.indexOf(',"dice":"seeded"')), /cut short/],
    ["the shape of its rules", edited(save, (game) => delete game.rules.fallout), /"fallout" is missing/],
    ["the shape of its position", edited(save, (game) => delete game.position.random), /"random" is missing/],
  ])("damage to %s is still reported", (_, text, cause) => {
    loadGame(save);
    for (const _again of [1, 2]) expect(() => loadGame(text)).toThrow(cause);
  });
});
