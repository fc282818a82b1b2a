import type { Game, GameEvent } from "coffin-canyon";

export type RollEvent = Extract<GameEvent, { type: "roll" | "dice" }>;

/** Re-rolls come between a throw and its report. */
const MOST_ANSWERS = 4;

/**
 * Who is about to roll, and why. The choice says only how many dice, so this plays on to the roll's report and then
 * takes it all back, the dice included.
 */
export function comingRoll(game: Game): RollEvent | undefined {
  if (game.choice?.kind !== "dice") return undefined;
  let roll: RollEvent | undefined;
  let answers = 0;
  while (!roll && game.choice && answers < MOST_ANSWERS) {
    const [answer] = game.actions();
    const outcome = answer && game.apply(answer);
    if (!outcome?.ok) break;
    answers++;
    roll = outcome.events.find((event) => event.type === "roll" || event.type === "dice");
  }
  while (answers-- > 0) game.undo();
  return roll;
}
