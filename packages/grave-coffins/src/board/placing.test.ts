import { scriptedDice, seededDice } from "@coffin-canyon/dice";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Board, createBoard, layAllCoffins, layChoices, layCoffin, placeCoffins } from "../index.ts";

const standing = (board: Board) => board.coffins.map(({ spaces }) => spaces.join("+"));
const hall = createBoard({ tile: Array(7).fill(".......") });

test.each(["D2", "F2", "F4", "F6", "D6", "B6", "B4", "B2"].map((space, at) => [at + 1, space] as const))(
  "a D8 of %i and a D3 of 2 lands on %s",
  (face, space) =>
    expect(standing(placeCoffins(hall, { dice: scriptedDice([1, face, 2]) }).board)).toEqual(["D4", space]),
);

test("Coffins on one line stack back toward the centre, then step aside", () => {
  const { board, events } = placeCoffins(hall, { dice: scriptedDice([3, 3, 2, 3, 2, 3, 2]) });
  expect(standing(board)).toEqual(["D4", "F4", "E4", "D3"]);
  expect(events.at(-1)?.ruling).toBe("no-open-space");
});

test("the players' Bounce diagram replaces the ruling", () => {
  const bounce = ["south", "west", "north", "east", "south", "west", "north", "east"] as const;
  expect(standing(placeCoffins(hall, { dice: scriptedDice([1, 1, 3]), bounce }).board)).toEqual(["D4", "D7"]);
  expect(() => placeCoffins(hall, { dice: seededDice(1), bounce: ["north"] })).toThrow(/needs 8 directions/);
});

test("a wrong centre and a wrong die are named", () => {
  expect(() => placeCoffins(hall, { dice: seededDice(1), centre: "A1" })).toThrow("goes on D4, not on A1");
  expect(() => placeCoffins(hall, { dice: scriptedDice([1, 2, 5]) })).toThrow(
    "D3 for the distance of Coffin 2 is wrong",
  );
});

test("a full tile says that there is no room", () => {
  expect(placeCoffins(createBoard({ tile: "M.M" }), { dice: scriptedDice([3]) })).toMatchObject({
    placed: 1,
    noRoom: 3,
  });
});

test("a Coffin that must close one exit may not close two", () => {
  // C2 is the junction and B2 leads only to the west exit; the Coffin on B3 can fall north or east.
  const board = createBoard({ tile: ["##X", "X..", "#..", "##E"], coffins: [["B3"]], barriers: [["C2", "B2"]] });
  expect(layChoices(board).map(({ direction, closes }) => [direction, closes])).toEqual([["north", ["A2"]]]);
});

test("laying them all looks ahead, so that no Coffin takes another's only space", () => {
  const board = createBoard({ tile: "....", coffins: [["B1"], ["D1"]] });
  expect(standing(layAllCoffins(board).board)).toEqual(["B1+A1", "D1+C1"]);
  expect(layCoffin(board, { coffin: 1, direction: "east" }).events.at(-1)?.ruling).toBe("stays-upright");
  expect(() => layCoffin(board, { coffin: 1, direction: "north-east" })).toThrow(
    /row or a column. Choose east or west/,
  );
});

describe("on random tiles", () => {
  const name = (x: number, y: number) => `${String.fromCharCode(65 + x)}${y + 1}`;
  const point = (space: string) => [space.charCodeAt(0) - 65, Number(space.slice(1)) - 1] as const;
  const boards = fc
    .record({
      width: fc.integer({ min: 1, max: 7 }),
      height: fc.integer({ min: 2, max: 7 }),
      marks: fc.array(fc.constantFrom(..."......##M"), { minLength: 49, maxLength: 49 }),
      doors: fc.tuple(fc.nat(), fc.nat()),
    })
    .map(({ width, height, marks, doors }) => {
      const rows = Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
      rows[0]?.splice(doors[0] % width, 1, "X");
      rows.at(-1)?.splice(doors[1] % width, 1, "E");
      return createBoard({ tile: rows.map((row) => row.join("")) });
    });
  const cells = (board: Board, marks: string) =>
    board.tile.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? [name(x, y)] : [])));
  const covered = (board: Board) => board.coffins.flatMap(({ spaces }) => spaces);
  const open = (board: Board) =>
    cells(board, ".EX").filter((space) => ![...board.models, ...covered(board)].includes(space));

  /** Written apart from the engine's search, to check it. */
  function isPassable(board: Board, blocked: string[]): boolean {
    const floor = cells(board, ".EX");
    const reached = cells(board, "E").filter((space) => !blocked.includes(space));
    for (const [x, y] of (function* () {
      for (const space of reached) yield point(space);
    })()) {
      for (const space of floor.filter((each) => !blocked.includes(each) && !reached.includes(each))) {
        const [toX, toY] = point(space);
        const isNext = Math.abs(toX - x) <= 1 && Math.abs(toY - y) <= 1;
        if (isNext && (toX === x || toY === y || floor.includes(name(toX, y)) || floor.includes(name(x, toY))))
          reached.push(space);
      }
    }
    return cells(board, "X").some((space) => reached.includes(space));
  }

  test("placing ends with each Coffin on its own open space, or says that there is no room", () => {
    let crowded = 0;
    fc.assert(
      fc.property(boards, fc.nat(), (board, seed) => {
        const rolled = (seededDice(seed).roll(1, 3)[0] ?? 0) + 1;
        const stash = placeCoffins(board, { dice: seededDice(seed) });
        expect(stash.placed).toBe(Math.min(rolled, open(board).length));
        expect(stash.noRoom).toBe(rolled - stash.placed);
        expect(new Set(covered(stash.board)).size).toBe(stash.placed);
        expect(open(board)).toEqual(expect.arrayContaining(covered(stash.board)));
        expect(stash.events.some(({ text }) => text.includes("no room"))).toBe(stash.noRoom > 0);
        if (stash.noRoom > 0) crowded++;
      }),
      { seed: 8, numRuns: 500 },
    );
    expect(crowded).toBeGreaterThan(0);
  });

  test("the choices are the open sides that keep the way, or all open sides when none does", () => {
    const seen = { barred: 0, forced: 0 };
    fc.assert(
      fc.property(boards, fc.nat(), (empty, seed) => {
        let { board } = placeCoffins(empty, { dice: seededDice(seed) });
        for (let turn = 0; turn <= 4; turn++) {
          const choices = layChoices(board);
          for (const { id, spaces } of board.coffins) {
            const [x, y] = point(spaces[0] ?? "");
            const around = spaces.length > 1 ? [] : [name(x, y - 1), name(x + 1, y), name(x, y + 1), name(x - 1, y)];
            const sides = around.filter((space) => open(board).includes(space));
            const keeping = sides.filter((space) => isPassable(board, [...covered(board), space]));
            expect(choices.filter(({ coffin }) => coffin === id).map((way) => way.spaces[1])).toEqual(
              keeping.length > 0 ? keeping : sides,
            );
            if (keeping.length > 0 && keeping.length < sides.length) seen.barred++;
          }
          const choice = choices[seed % choices.length];
          if (!choice) return;
          if (choice.closes.length > 0) seen.forced++;
          board = layCoffin(board, choice).board;
        }
        throw new Error("Four Coffins took more than four turns to lay.");
      }),
      { seed: 8, numRuns: 400 },
    );
    expect(Math.min(seen.barred, seen.forced)).toBeGreaterThan(0);
  });

  test("laying them all leaves a sound board with nothing more to lay", () => {
    fc.assert(
      fc.property(boards, fc.nat(), (empty, seed) => {
        const { board } = layAllCoffins(placeCoffins(empty, { dice: seededDice(seed) }).board);
        expect(createBoard(board)).toEqual(board);
        expect(open(empty)).toEqual(expect.arrayContaining(covered(board)));
        expect(layChoices(board)).toEqual([]);
      }),
      { seed: 8, numRuns: 200 },
    );
  });
});
