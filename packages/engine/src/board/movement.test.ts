import { describe, expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { duel } from "../test-support/duel.ts";

const on = (pieces, more = "") => ({ gap: 25, with: `terrain: [${pieces}]\n${more}` });
const piece = (id, is, rect, more = "") => `{ id: ${id}, is: [${is}], rect: [${rect}]${more} }`;
const alone = (title, card, steps, scene) => duel(title, card, "Q2", `activate: ox; ${steps}`, scene);

describe("a base and Impassable ground", () => {
  const fence = on(piece("fence", "Impassable", "12, 4, 0.05, 7"));
  alone("stops with its edge at the wall", "Q2", "move: [11.6, 10], refused: blocked; move: [11.5, 10]", fence);
  alone(
    "cannot clip the wall's end",
    "Q2",
    "move: [13, 11.3], via: [[11, 11.3]], refused: blocked; move: [13, 11.5], via: [[11, 11.5]]",
    fence,
  );
  const beside = on(piece("fence", "Impassable", "10.2, 4, 0.05, 12"));
  alone(
    "may leave a wall that it overlaps, but not through it",
    "Q2",
    "move: [12, 10], refused: blocked; move: [8, 10]",
    beside,
  );
  alone("may not come back to it", "Q2", "move: [10, 11], via: [[8, 10]], refused: blocked", beside);
  const around = on(piece("rock", "Impassable", "9, 9, 2, 2"));
  alone(
    "walks out of a piece that holds it, and not in again",
    "Q2",
    "move: [10, 10.5], via: [[12, 10]], refused: blocked; move: [13, 10]",
    around,
  );
});

describe("Difficult ground and split Moves", () => {
  const mud = on(piece("mud", "Difficult", "5, 5, 20, 10"));
  alone(
    "splitting gains nothing",
    "Q2 M5",
    "move: [10.5, 10]; continue: [12.5, 10], refused: too-far; continue: [12, 10]",
    mud,
  );
  alone("splitting loses nothing", "Q2 M6", "move: [11.5, 10]; continue: [13, 10]", mud);
  alone(
    "Fast is halved with the rest",
    "Q2 M5 Fast",
    "move: [12, 10]; continue: [13.5, 10], refused: too-far; continue: [13, 10]",
    mud,
  );
  alone(
    "two leftovers are rounded one by one",
    "Q2 M5",
    "move: [12, 10]; move: [14, 10]; continue: [17, 10], refused: too-far; continue: [16, 10]",
    on(piece("mud", "Difficult", "14, 5, 9, 10")),
  );
});

describe("every way of moving has the same Movement", () => {
  const open = { gap: 25 };
  alone(
    "Fast adds to a Move that has used its own inches",
    "Q2 Fast",
    "move: [16, 10]; continue: [18.5, 10], refused: too-far; continue: [18, 10]",
    open,
  );
  alone(
    "Fast adds to a Runner's Move",
    "Q2 Fast, Runner",
    "end: activation, choose: [Runner], to: [18, 10], expect: { ox: { at: [18, 10] } }",
    open,
  );
  const crate = (more) => `objectives: [{ id: crate, kind: cargo, at: [10, 8]${more} }]`;
  alone(
    "a load slows the rest of the Move",
    "Q2",
    "move: [10, 9]; interact: crate; continue: [14, 9], refused: too-far; continue: [13, 9]",
    on("", crate(", carrierMove: -2")),
  );
  const exit = on(
    "",
    `${crate("")}\noptions: { extraction: true }\nsides: [{ id: a, edge: north }, { id: b, edge: south }]`,
  );
  alone(
    "the rest of a Move can leave the table",
    "Q2 M10",
    "move: [10, 9]; interact: crate; extract: true, expect: { ox: { status: extracted } }",
    exit,
  );
  alone("unless it falls short", "Q2 M9", "move: [10, 9]; interact: crate; extract: true, refused: too-far", exit);

  test("and a refusal says how far over it is", () => {
    const models = { ox: { side: "a", card: "Q2", at: [10, 10] }, elk: { side: "b", card: "Q2", at: [30, 30] } };
    const game = createGame({ models, first: "a" });
    game.apply({ type: "activate", model: "ox" });
    expect(game.apply({ type: "move", path: [[18.5, 10]] }).reason.message).toContain("2.5 inches farther");
  });
});

describe("entering terrain", () => {
  const strips = (is) => on(`${piece("one", is, "11, 8, 1, 4")}, ${piece("two", is, "13, 8, 1, 4")}`);
  alone(
    "a Grunt tests for each Tainted piece",
    "Q2 Grunt",
    "move: [15, 10], dice: [4, 2, 2, 3], expect: { ox: { morale: shaken } }",
    strips("Tainted"),
  );
  alone(
    "a piece crossed and crossed again is entered twice",
    "Q2",
    "move: [10.5, 11], via: [[12.5, 10]], dice: [5, 6]",
    strips("Haunted"),
  );
  alone(
    "stopping on its edge enters it, once",
    "Q2",
    "move: [11, 10], dice: [5]; move: [11.5, 10], dice: []",
    strips("Haunted"),
  );
  alone(
    "a Critical Failure brings down all that is underfoot",
    "Q3",
    "move: [12, 10], dice: [1, 1, 1], expect: { deck: { is: [Difficult] }, shed: { is: [Difficult] } }",
    on(`${piece("deck", "Unstable", "11, 8, 4, 4")}, ${piece("shed", "Unstable", "11.5, 9, 2, 2")}`),
  );
});

describe("what a collapse leaves", () => {
  const tower = (more) => on(piece("tower", "Solid, Impassable, Unstable, Cover", "12, 8, 2, 4", more));
  alone(
    "is rubble that can be crossed",
    "Q2 Collapse(6)",
    "use: Collapse, target: tower, expect: { tower: { is: [Cover, Difficult] } }; move: [13, 10]",
    tower(""),
  );
  alone(
    "is what the scenario says",
    "Q2 Collapse(6)",
    "use: Collapse, target: tower; move: [13, 10], refused: blocked",
    tower(", ruins: [Impassable]"),
  );
});

alone(
  "a Ritual scores for the piece that the scenario names, under whatever else lies there",
  "Q2 Mystic",
  "use: Ritual, expect: { a: { points: 1 } }",
  on(
    `${piece("stain", "Tainted", "9, 9, 2, 2")}, ${piece("shrine", "Sacred", "6, 6, 8, 8")}`,
    "victory: { rounds: 3, scoring: [{ for: ritual, points: 1, only: [shrine] }] }",
  ),
);
