import { facts } from "@coffin-canyon/definitions/supplement-facts";
import { expect, test } from "vitest";
import { attackOdds, createGame, createRules, loadGame } from "../index.ts";

const rules = createRules({ books: [facts] });
const names = facts.rules.filter(({ description }) => description).map(({ name }) => name);

test("every entry that plays has exact odds, on either side of an attack", () => {
  for (const name of names) {
    for (const ranged of [false, true]) {
      const { damage } = attackOdds(`Q2 R12 ${name}`, `Q3 ${name}`, { rules, ranged });
      expect(
        damage.reduce((sum, { probability }) => sum + probability.approx, 0),
        name,
      ).toBeCloseTo(1);
    }
  }
});

test.each([0, 1, 2, 3, 4, 5])(
  "a game of arbitrary listed actions runs and saves, with hand %i of the entries",
  (hand) => {
    const own = names.filter((_, index) => index % 6 === hand);
    const models = Object.fromEntries(
      [0, 1, 2, 3, 4, 5].map((place) => {
        const card = `Q5 R12 ${own.filter((_, index) => index % 3 === place % 3).join(", ")}`;
        return [`m${place}`, { side: place < 3 ? "a" : "b", card, at: [10 + (place % 3), place < 3 ? 10 : 15] }];
      }),
    );
    const terrain = [{ id: "ford", is: ["Water", "Difficult", "Consecrated", "Ruin"], rect: [8, 12, 6, 1] }];
    const objectives = [{ id: "crystal", kind: "crystal", at: [11, 9] }];
    const game = createGame({ models, terrain, objectives }, { rules, seed: hand });
    for (let step = 0; step < 150; step++) {
      const actions = game.actions().filter(({ type }) => type !== "withdraw");
      if (actions.length === 0) break;
      const action = actions[(step * 7 + hand) % actions.length];
      expect(game.apply(action).ok, JSON.stringify(action)).toBe(true);
    }
    expect(loadGame(JSON.parse(JSON.stringify(game.save()))).state).toEqual(game.state);
  },
);
