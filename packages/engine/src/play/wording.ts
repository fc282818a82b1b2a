import { type Citation, signed } from "./events.ts";

/** Cites a rule without its ruling, for an effect that is the author's own. */
export function asWritten({ rule }: Citation): Citation {
  return { rule };
}

export function signedDice(dice: number): string {
  return `${signed(dice)} ${Math.abs(dice) === 1 ? "die" : "dice"}`;
}
