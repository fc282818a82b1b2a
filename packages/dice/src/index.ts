import { InputError } from "@coffin-canyon/rulebook/core";

/** Where dice come from. Rule code never makes a random number by itself. */
export interface DiceSource {
  /** The faces of `count` dice, each from 1 to `sides`. */
  roll(count: number, sides: number): number[];
}

/** Any text or whole number. The number 7 and the text "7" are the same seed. */
export type Seed = string | number;

/** The whole state of a seeded generator, as plain data. */
export type RandomState = [number, number, number, number];

// sfc32 is written out here because saved seeds must give the same dice in every later release.
function nextWord(state: RandomState): number {
  const word = (((state[0] + state[1]) | 0) + state[3]) | 0;
  state[3] = (state[3] + 1) | 0;
  state[0] = state[1] ^ (state[1] >>> 9);
  state[1] = (state[2] + (state[2] << 3)) | 0;
  state[2] = (((state[2] << 21) | (state[2] >>> 11)) + word) | 0;
  return word >>> 0;
}

const WARM_UP = 12;

// Nothing follows this loop: V8 compiles it in the middle of a long text, and would then trip on that at every call.
function stirIn(state: RandomState, text: string): void {
  for (let index = 0; index < text.length; index++) {
    state[0] ^= Math.imul(text.charCodeAt(index) + 1, 0x85ebca6b);
    nextWord(state);
    nextWord(state);
  }
}

/** The generator state that a seed starts from. */
export function seedRandom(seed: Seed): RandomState {
  const state: RandomState = [0x9e3779b9 | 0, 0x243f6a88, 0xb7e15162 | 0, 1];
  stirIn(state, String(seed));
  for (let turn = 0; turn < WARM_UP; turn++) nextWord(state);
  return state;
}

/** A whole number from 0 up to, and not including, `bound`. Advances `state` in place. */
export function randomBelow(state: RandomState, bound: number): number {
  return Math.floor((nextWord(state) / 2 ** 32) * bound);
}

/** Dice drawn from a generator state, which advances in place. */
export function diceFrom(state: RandomState): DiceSource {
  return {
    roll(count: number, sides: number): number[] {
      const faces: number[] = [];
      for (let die = 0; die < count; die++) faces.push(randomBelow(state, sides) + 1);
      return faces;
    },
  };
}

/** Dice that fall the same way for the same seed, on any machine. */
export function seededDice(seed: Seed): DiceSource {
  return diceFrom(seedRandom(seed));
}

/** Dice whose faces were written down beforehand. */
export interface ScriptedDice extends DiceSource {
  /** The faces that no roll has used yet. */
  unused(): number[];
}

/** Dice that show the given faces in order, and throw when a roll needs more than are left. */
export function scriptedDice(faces: readonly number[]): ScriptedDice {
  let used = 0;
  return {
    roll(count: number, sides: number): number[] {
      const rolled = faces.slice(used, used + count);
      if (rolled.length < count) {
        throw new InputError("dice-missing", `A roll needs ${count} dice, and the list has ${rolled.length} left.`);
      }
      const wrong = rolled.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
      if (wrong !== undefined) throw new InputError("bad-face", `A d${sides} cannot show ${wrong}.`);
      used += count;
      return rolled;
    },
    unused: (): number[] => faces.slice(used),
  };
}
