import type { DiceSource } from "@coffin-canyon/dice";
import { counted } from "../play/events.ts";
import { BadAnswer, refusal } from "../play/refusal.ts";

export function wrongDice(message: string): BadAnswer {
  return new BadAnswer(refusal("wrong-dice", message));
}

/** Dice that first repeat a tape of faces, and then draw more and add them to it. */
export class Tape implements DiceSource {
  readonly faces: number[];
  used = 0;
  readonly #draw: DiceSource["roll"];
  readonly #setAside: (() => void) | undefined;

  /** With `setAside`, faces that do not fit are dropped and it is told. Without it, they are refused. */
  constructor(faces: readonly number[], draw: DiceSource["roll"], setAside?: () => void) {
    this.faces = [...faces];
    this.#draw = draw;
    this.#setAside = setAside;
  }

  roll(count: number, sides: number): number[] {
    if (this.used < this.faces.length) this.#settle(this.#faultIn(count, sides));
    if (this.used === this.faces.length) {
      this.faces.push(...this.#draw(count, sides));
      const fault = this.#faultIn(count, sides);
      if (fault) throw wrongDice(fault);
    }
    this.used += count;
    return this.faces.slice(this.used - count, this.used);
  }

  /** Called when the action has made its last roll. */
  finish(): void {
    const spare = this.faces.length - this.used;
    this.#settle(spare > 0 ? `${counted(spare, "face is", "faces are")} left over.` : null);
  }

  #faultIn(count: number, sides: number): string | null {
    const faces = this.faces.slice(this.used, this.used + count);
    if (faces.length < count)
      return `A roll needs ${counted(count, "die", "dice")}, and only ${faces.length} are given.`;
    const isRoll = faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);
    return isRoll ? null : `${faces.join(", ")} is not a roll of ${count}d${sides}.`;
  }

  #settle(fault: string | null): void {
    if (!fault) return;
    if (!this.#setAside) throw wrongDice(fault);
    this.faces.length = this.used;
    this.#setAside();
  }
}
