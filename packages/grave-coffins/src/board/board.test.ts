import { describe, expect, test } from "vitest";
import { centreSpaces, coverFor, createBoard, createRules, scavengeCoffin, stepsFrom } from "../index.ts";

describe("a drawn tile", () => {
  test.each([
    ["Windows line ends and a mark of byte order", "\uFEFF#X#\r\n.M.\r\nE.#\r\n\r\n"],
    ["lower case, an indent and ragged rows", "\n   #x\n   .m.  \n   e.\n"],
    ["blanks for no floor", " X\n.M.\nE."],
    ["a blank between spaces", "# X #\n. M .\nE . #"],
    ["cells pasted from a spreadsheet", "\tX\t\n.\tM\t.\nE\t.\t"],
  ])("reads the same with %s", (_, tile) => {
    expect(createBoard({ tile })).toEqual({ tile: ["#X#", "...", "E.#"], models: ["B2"], coffins: [], barriers: [] });
  });

  test.each([
    [{ tile: "" }, /no floor/],
    [{ tile: ".".repeat(65) }, /64 spaces each way/],
    [{ tile: ".\n".repeat(1e6) }, /64 spaces each way/],
    [{ tile: "..\n.o" }, /Row 2, column 2 holds "o"/],
    [{ tile: ".#", models: ["B1"] }, /models\[0\]: B1 is not on the floor/],
    [{ tile: "..", models: ["1A"] }, /not a space/],
    [{ tile: "..\n..", coffins: [["A1", "B2"]] }, /side by side/],
    [
      {
        tile: "...",
        coffins: [
          ["A1", "B1"],
          ["B1", "C1"],
        ],
      },
      /coffins\[1\]: It shares/,
    ],
    [{ tile: "...", barriers: [["A1", "C1"]] }, /share no side/],
  ])("is refused with the cause (%#)", (input, message) => {
    expect(() => createBoard(input as never)).toThrow(message);
  });

  test("names columns past Z", () => {
    expect(centreSpaces(createBoard({ tile: ".".repeat(55) }))).toEqual(["AB1"]);
  });
});

test("the middle of an uneven tile follows the ruling tile-centre", () => {
  const board = createBoard({ tile: [".......", "..#####", "..#####"] });
  // The outline's middle is D2, which is no floor. The floor's average is 23/11 across and 6/11 down.
  expect(centreSpaces(board)).toEqual(["D1"]);
  expect(centreSpaces(board, { rules: createRules({ rulings: { "tile-centre": "balance" } }) })).toEqual(["C1"]);
});

describe("a step", () => {
  test("passes between Coffins that meet at a corner", () => {
    const board = createBoard({
      tile: ["....", "....", "....", "...."],
      coffins: [
        ["C1", "C2"],
        ["B3", "B4"],
      ],
    });
    expect(stepsFrom(board, "B2")).toEqual(["A1", "B1", "A2", "A3", "C3"]);
  });

  test("along a Coffin crosses no Barrier, and off it does", () => {
    expect(stepsFrom(createBoard({ tile: ["...", "..."], coffins: [["A1", "B1"]] }), "A1")).toEqual(["B1"]);
  });

  test("is stopped by walls that meet, by a printed Barrier and by a model", () => {
    expect(stepsFrom(createBoard({ tile: [".#", "#."] }), "A1")).toEqual([]);
    const fenced = createBoard({
      tile: ["..", "M."],
      barriers: [
        ["A1", "B1"],
        ["A2", "B2"],
      ],
    });
    expect(stepsFrom(fenced, "A1")).toEqual([]);
    expect(stepsFrom(fenced, "A1", { throughModels: true })).toEqual(["B1", "A2", "B2"]);
  });
});

describe("Cover", () => {
  const tile = Array(7).fill(".......");
  const board = createBoard({ tile, coffins: [["D3", "D4"]] });

  test.each([
    ["on the Coffin", "D3", undefined, 6],
    ["at its corner", "E5", undefined, 6],
    ["two spaces from it", "F3", undefined, null],
    ["in front of it", "C3", "A3", 6],
    ["on it, shot from afar", "D3", "A3", 5],
    ["far behind it", "G3", "A3", 5],
    ["far behind it, shot from beside it", "G3", "C3", null],
    ["behind it, shot from on top of it", "E3", "D3", 6],
    ["behind its far half, shot from beside its near half", "E6", "C2", null],
  ])("for a target %s", (_, target, shooter, save) => {
    expect(coverFor(board, { target, shooter }).save).toBe(save);
  });

  test("comes from a second Coffin when the attacker is beside the first", () => {
    const two = createBoard({
      tile,
      coffins: [
        ["B1", "B2"],
        ["E1", "E2"],
      ],
    });
    expect(coverFor(two, { target: "G1", shooter: "A1" }).save).toBe(5);
  });

  test("follows the rulings and the players' own Line of Sight", () => {
    const grazing = { shooter: "A5", target: "E1" };
    expect(coverFor(board, grazing)).toMatchObject({ save: null, sight: ["E1", "D2", "C3", "B4", "A5"] });
    expect(coverFor(board, { ...grazing, rules: createRules({ rulings: { "line-of-sight": "touching" } }) }).save).toBe(
      5,
    );
    expect(coverFor(board, { ...grazing, sight: ["d3"] }).save).toBe(5);
    const rules = createRules({ rulings: { "distant-cover": "beside-only" } });
    expect(["G3", "E3"].map((target) => coverFor(board, { shooter: "A3", target, rules }).save)).toEqual([null, 5]);
  });
});

test("Scavenging needs a Hero in reach, and counts a modified 7 as Loot", () => {
  const board = createBoard({ tile: "....", coffins: [["A1", "B1"]] });
  expect(() => scavengeCoffin(board, { coffin: 1, from: "D1", results: [6] })).toThrow(/not on or adjacent/);
  expect(() => scavengeCoffin(board, { coffin: 1, from: "C1", results: [] })).toThrow(/dice that were rolled/);
  const finds = scavengeCoffin(board, { coffin: 1, from: "C1", results: [7, 4, 6] });
  expect(finds).toMatchObject({ scavengeCards: 0, lootCards: 2, board: { coffins: [] } });
});
