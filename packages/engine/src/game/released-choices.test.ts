import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadGame } from "./game.ts";

// Random games that the release of format 1 saved at a choice, one for each kind of choice and rule: on a board and at
// a table, with seeded and manual dice, under other rulings and a house rule. With each is an answer, and how that
// release went on from it. The file is never made again.
const saves = JSON.parse(
  brotliDecompressSync(readFileSync(new URL("fixtures/choices-v1.json.br", import.meta.url))).toString(),
);

describe("a save in format 1, in the middle of a choice", () => {
  test.each(saves)("opens whole: $title", ({ save, answer, then }) => {
    const { frame, events, moves } = JSON.parse(save).game;
    const game = loadGame(save);
    expect(game.state).toEqual(frame.state);
    expect([game.choice, game.events, game.history]).toEqual([frame.choice, events, moves.map(({ action }) => action)]);
    for (const action of game.actions()) expect(loadGame(save).apply(action)).toMatchObject({ ok: true });

    const resaved = loadGame(game.save());
    const outcome = game.apply(answer);
    expect(resaved.apply(answer)).toEqual(outcome);
    expect(game.state.models).toMatchObject(then.models);
    expect(game.choice).toEqual(then.choice && expect.objectContaining(then.choice));
  });
});

const folder = join(process.env.COFFIN_CANYON_SHARED ?? "", "released");

describe.skipIf(!process.env.COFFIN_CANYON_SHARED || !existsSync(folder))("the released saves", () => {
  const playOn = (file, ...actions) => {
    const game = loadGame(readFileSync(join(folder, file), "utf8"));
    for (const action of actions) expect(game.apply(action)).toMatchObject({ ok: true });
    return { game, model: (id) => game.state.models.find((model) => model.id === id) };
  };

  test("on a board", () => {
    const { game, model } = playOn("board-seeded.json", { type: "activate", model: "miner" });
    expect(game.actions().filter(({ type }) => type === "move")).toEqual([]);
    expect(game.apply({ type: "attack", target: "rattler", dice: [2, 2, 3, 3, 2] }).ok).toBe(true);
    game.apply({ type: "end" });
    expect(model("miner").quality).toBe(3);
  });

  test("at a table", () => {
    const steps = [{ type: "activate", model: "watch" }, { type: "end" }, { type: "choose", dice: [3, 4] }];
    const { model } = playOn("table-manual.json", ...steps);
    expect([model("fitter").quality, model("watch").morale]).toEqual([3, "steady"]);
  });

  test("at a choice", () => {
    const { model } = playOn("guard-choice.json", { type: "choose", option: "use", dice: [4, 5, 2, 3] });
    expect([model("porter").quality, model("clerk").quality]).toEqual([3, 2]);
  });
});
