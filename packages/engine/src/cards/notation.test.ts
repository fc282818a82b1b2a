import { expect, test } from "vitest";
import { formatCard, parseCard } from "./notation.ts";

const trooper = {
  quality: 3,
  defense: 1,
  move: 5,
  range: 12,
  types: ["grunt"],
  abilities: [{ id: "armored", x: 1 }, { id: "brutal-blow" }, { id: "blast", x: 3 }],
  flags: ["gas-mask"],
};

test.each([
  "Q3 D1 M5 R12 Grunt, Armored(1), Brutal Blow, Blast(3), Gas Mask",
  '  q3   d1 m5 r12  GRUNT ,armored 1,brutal_blow, Blast(3"), gas-mask, ',
  "Quality 3 / Defence 1 / Move 5 / Range 12 | Grunt | Armored(1) Brutal Blow, Blast(3) Gas Mask",
  "R12″ M5” Q3, D1, Rabble; Armored ( 1 ); Brutal\u00a0Blow; Blast 3 inches; gas mask",
])("%s reads as the same card", (text) => expect(parseCard(text)).toEqual(trooper));

test("what a card leaves out takes its default", () => {
  expect(parseCard("Q2")).toEqual({
    quality: 2,
    defense: 0,
    move: 6,
    range: null,
    types: [],
    abilities: [],
    flags: [],
  });
  expect(parseCard("Q2 R0 Dodge, Rally, Armored(X)")).toMatchObject({
    range: null,
    abilities: [{ id: "dodge" }, { id: "rally" }, { id: "armored" }],
  });
});

test("two adaptations and a tag are all kept", () => {
  const text = "Q3 D0 M6 Terrain Adaptation(Choking), Terrain Adaptation(Burning), Tag(Cave Beast)";
  expect(parseCard(text)).toMatchObject({ adaptation: "choking", moreAdaptations: ["burning"], tags: ["cave-beast"] });
  expect(formatCard(parseCard(text))).toBe(text);
});

test("a card is written as it is read", () => {
  const text = "Q5 D2 M8 R6 Hero(Ignore Damage), Terrain Adaptation(Choking), Fear(2), Mechan, Base(2)";
  expect(formatCard(parseCard(text))).toBe(text);
});

test.each([
  ["", /must begin with a Quality/],
  ["D1 Dodge", /must begin with a Quality/],
  ["Q0", /quality/],
  ["Q2.5", /quality/],
  ["Q7", /above the cap/],
  ["Q3 Q4", /Quality is given twice/],
  ["Q3 Armoured(1)", /Did you mean Armored/],
  ["Q3 Armour(2)", /Did you mean Armored/],
  ["Q3 Dodge Brutal Blow", /comma between names, as after Dodge/],
  ["Q3 Armored 2 Dodge", /comma between names, as after Armored/],
  ["Q3 Dodge, R12", /Put Q, D, M and R before/],
  ["Gunner Q3 D1 R12 60", /leave the name and the cost out/],
  ["Q3 R12 60", /"60" is not.*needs a letter/],
  ["Q3 Constructor", /not an ability/],
  ["Q3 Dodge(2)", /Dodge takes no number/],
  ["Q3 Armored(lots)", /needs a whole number/],
  ["Q3 Armored(-1)", /needs a whole number/],
  ["Q3 Terrain Adaptation(Wet)", /not one of Hazardous/],
  [`Q3 ${"Dodge, ".repeat(1000)}`, /longer than/],
])("a faulty card says why: %#", (text, message) => expect(() => parseCard(text)).toThrow(message));
