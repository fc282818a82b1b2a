import { scriptedDice } from "@coffin-canyon/dice";
import { createGame } from "@coffin-canyon/engine";

/** Two models in contact, where a kill is worth 2 Victory Points. */
export function duel() {
  return createGame(
    {
      sides: [{ id: "a", name: "Liberty Corps" }, { id: "b" }],
      models: {
        captain: { side: "a", card: "Q2", at: [10, 10] },
        lookout: { side: "b", card: "Q1", details: { name: "Lookout", cost: 45 }, at: [11, 10] },
      },
      first: "a",
      victory: { lastSide: "wins", scoring: [{ for: "destroyed", points: 2 }] },
    },
    { dice: scriptedDice([4, 2]) },
  );
}

/** The duel after one Success has removed the Lookout. */
export function finishedGame() {
  const game = duel();
  game.apply({ type: "activate", model: "captain" });
  game.apply({ type: "attack", target: "lookout" });
  game.apply({ type: "end" });
  return game;
}
