import { type DiceSource, scriptedDice } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";

/** Dice plus a bonus, such as D3+1. A plain number has no dice. */
export interface Roll {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

const NOTATION = /^(?:(\d{1,2})?d(\d{1,3})(?:\s*([+\-−])\s*(\d{1,2}))?|(\d{1,3}))(?![\w+])/i;

/** The roll that a text begins with, and the words after it. */
export function leadingRoll(text: string): { roll: Roll; rest: string } | undefined {
  const match = NOTATION.exec(text.trim());
  if (!match) return undefined;
  const [whole, count = "1", sides, sign, plus = "0", fixed] = match;
  const rest = text.trim().slice(whole.length);
  if (fixed) return { roll: { count: 0, sides: 1, plus: Number(fixed) }, rest };
  if (Number(sides) < 1) return undefined;
  const bonus = sign === "+" || !sign ? Number(plus) : -Number(plus);
  return { roll: { count: Number(count), sides: Number(sides), plus: bonus }, rest };
}

export function rollName({ count, sides, plus }: Roll): string {
  if (count === 0) return String(plus);
  return `${count > 1 ? count : ""}D${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
}

export function lowest({ count, plus }: Roll): number {
  return count + plus;
}

export function highest({ count, sides, plus }: Roll): number {
  return count * sides + plus;
}

/** Makes a roll. `purpose` tells someone who lists their own dice which one is wrong or missing. */
export function total(dice: DiceSource, roll: Roll, purpose: string): number {
  if (roll.count === 0) return roll.plus;
  try {
    return Math.max(
      0,
      dice.roll(roll.count, roll.sides).reduce((sum, face) => sum + face, roll.plus),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const wanted = `The ${rollName({ ...roll, plus: 0 })} for ${purpose}`;
    const reason = error.code === "dice-missing" ? "is missing from the dice." : `is wrong. ${error.reason}`;
    throw new InputError(error.code, `${wanted} ${reason}`);
  }
}

/** Plays with exactly these faces: one left over is a mistake. */
export function withFaces<Result>(faces: readonly number[], play: (dice: DiceSource) => Result): Result {
  const dice = scriptedDice(faces);
  const result = play(dice);
  const unused = dice.unused();
  if (unused.length > 0) throw new InputError("dice-left-over", `No roll used the last dice: ${unused.join(", ")}.`);
  return result;
}
