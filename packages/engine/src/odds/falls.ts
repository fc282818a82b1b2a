import { DIE_SIDES } from "../play/play.ts";
import type { Ratio } from "./fraction.ts";

/** One way for some dice to fall, standing for all those that the rules cannot tell from it. */
export interface Fall {
  readonly faces: readonly number[];
  readonly chance: Ratio;
}

export function choose(from: number, taken: number): bigint {
  let ways = 1n;
  for (let step = 1; step <= taken; step++) ways = (ways * BigInt(from - taken + step)) / BigInt(step);
  return ways;
}

function power(base: number, exponent: number): bigint {
  return BigInt(base) ** BigInt(exponent);
}

function repeated(face: number, count: number): number[] {
  return new Array<number>(count).fill(face);
}

/** The dice in any order: exact for every rule, since none cares which die shows which face. */
export function fallsByFaces(count: number, sides: number): Fall[] {
  const total = power(sides, count);
  const from = (face: number, faces: readonly number[], ways: bigint): Fall[] => {
    const left = count - faces.length;
    if (face === sides || left === 0) return [{ faces: [...faces, ...repeated(face, left)], chance: [ways, total] }];
    return Array.from({ length: left + 1 }, (_, shown) =>
      from(face + 1, [...faces, ...repeated(face, shown)], ways * choose(left, shown)),
    ).flat();
  };
  return from(1, [], 1n);
}

/**
 * A Quality roll, told apart only by its Successes, by whether none, some or all of them are 6s, and by whether every
 * die is a 1. Re-rolls keep this exact: they take the lowest dice first, and no die twice, so the die that keeps a roll
 * from being all 1s is the last of the failures to go. `threshold` is from 2 to 6.
 */
export function fallsBySuccesses(count: number, threshold: number): Fall[] {
  const falls: Fall[] = [];
  const total = power(DIE_SIDES, count);
  const note = (faces: readonly number[], ways: bigint): void => {
    if (ways > 0n) falls.push({ faces, chance: [ways, total] });
  };
  note(repeated(1, count), 1n);
  note(repeated(threshold - 1, count), power(threshold - 1, count) - 1n);
  for (let successes = 1; successes <= count; successes++) {
    const failures = repeated(threshold - 1, count - successes);
    const around = choose(count, successes) * power(threshold - 1, failures.length);
    const withoutSix = power(DIE_SIDES - threshold, successes);
    const mixed = power(DIE_SIDES - threshold + 1, successes) - withoutSix - 1n;
    note([...failures, ...repeated(threshold, successes)], around * withoutSix);
    note([...failures, ...repeated(threshold, successes - 1), DIE_SIDES], around * mixed);
    note([...failures, ...repeated(DIE_SIDES, successes)], around);
  }
  return falls;
}

/** Dice told apart only by how many show `least` or more. */
export function fallsByCount(count: number, least: number): Fall[] {
  const low = Math.max(0, Math.min(DIE_SIDES, Math.ceil(least) - 1));
  return Array.from({ length: count + 1 }, (_, high): Fall => {
    const ways = choose(count, high) * power(DIE_SIDES - low, high) * power(low, count - high);
    return {
      faces: [...repeated(1, count - high), ...repeated(DIE_SIDES, high)],
      chance: [ways, power(DIE_SIDES, count)],
    };
  }).filter(({ chance }) => chance[0] > 0n);
}
