import { expect, test } from "vitest";
import { readQuantities } from "./quantities.ts";

const read = (text) => readQuantities(text).map(({ context, role: _role, ...amount }) => amount);

test.each([
  ["Deal +1 damage", 1, "damage"],
  ["Deal 1 automatic hit", 1, "damage"],
  ["Lose 1 Quality", 1, "quality"],
  ["reduce Defense by 1", 1, "defense"],
  ["while its Quality is 2 or less", 2, "quality"],
  ["with 2 Quality or less", 2, "quality"],
  ["Ignores 1 point of Defense", 1, "defense"],
  ["trade 1 excess Success", 1, "successes"],
  ["suffer –1 additional die", -1, "dice"],
  ["roll 1 fewer die", -1, "dice"],
  ["roll two dice fewer", -2, "dice"],
  ["−2 dice", -2, "dice"],
  ["- 1 die", 1, "dice"],
  ["– 1 die", 1, "dice"],
  ["- -1 die", -1, "dice"],
  ["it falls—1 damage", 1, "damage"],
  ["Coal – 10", 10, "none"],
  ['within 3"', 3, "inches"],
  ["within 3 in. of it", 3, "inches"],
  ["a 3-inch radius", 3, "inches"],
  ["within three inches", 3, "inches"],
  ["within twenty-four inches", 24, "inches"],
  ["within 1.5 inches", 1.5, "inches"],
  ['the card says "Armored 2"', 2, "none"],
  ["3 in a row", 3, "none"],
  ["takes two Actions", 2, "actions"],
  ["find four Clues", 4, "none"],
  ["use only one ability", 1, "none"],
  ["1,200 credits", 1200, "credits"],
  ["earns $50", 50, "credits"],
  ["on a 4+", 4, "none"],
  ["by Round 3", 3, "rounds"],
  ["Movement is halved", 0.5, "multiplier"],
  ["costs ½", 0.5, "multiplier"],
  ["costs ×2", 2, "multiplier"],
  ["costs x3", 3, "multiplier"],
  ["holds ⅔ of them", 2 / 3, "multiplier"],
  ["holds two thirds of them", 2 / 3, "multiplier"],
])("%s", (text, value, unit) => {
  expect(read(text)).toEqual([{ value, unit }]);
});

test("rolls and spans", () => {
  expect(read("Roll 2d6, D3+1 or a D8 for 1–2 damage")).toEqual([
    { value: 2, unit: "roll", sides: 6 },
    { value: 1, unit: "roll", sides: 3, plus: 1 },
    { value: 1, unit: "roll", sides: 8 },
    { value: 1, max: 2, unit: "damage" },
  ]);
  expect(read("rolling 1-1-1").map(({ value }) => value)).toEqual([1, 1, 1]);
});

test("a run of stats gives each its own number", () => {
  const stats = [
    { value: 2, unit: "quality" },
    { value: 4, unit: "defense" },
  ];
  expect(read("Quality 2 Defense 4")).toEqual(stats);
  expect(read("Q2 D4")).toEqual(stats);
});

test("words that count nothing are no numbers", () => {
  expect(read("Choose one of these: a Half Move, or a natural six.")).toEqual([]);
});

test("the context is the sentence or list item", () => {
  const contexts = readQuantities("Move 2 in. away. Then deal 1 damage.\n- Gain +1 die").map(({ context }) => context);
  expect(contexts).toEqual(["move 2 in. away.", "then deal 1 damage.", "gain +1 die"]);
});
