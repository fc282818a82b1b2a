/** A number that is known exactly. */
export interface Fraction {
  /** In lowest terms, and always with a denominator: `3/8`, `0/1`, `1/1`. */
  readonly exact: string;
  /** The same as a decimal, to draw or compare. */
  readonly approx: number;
}

/** A fraction while it is being worked on. It is reduced only at the end, since that is the costly part. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

export const NEVER: Ratio = [0n, 1n];
export const ALWAYS: Ratio = [1n, 1n];

function gcd(one: bigint, other: bigint): bigint {
  let [a, b] = [one < 0n ? -one : one, other];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

export function add(one: Ratio, other: Ratio): Ratio {
  if (one[1] === other[1]) return [one[0] + other[0], one[1]];
  if (one[1] < other[1]) return add(other, one);
  // Denominators are powers of a die's sides, so the smaller nearly always divides the larger.
  if (one[1] % other[1] === 0n) return [one[0] + other[0] * (one[1] / other[1]), one[1]];
  const common = (one[1] / gcd(one[1], other[1])) * other[1];
  return [one[0] * (common / one[1]) + other[0] * (common / other[1]), common];
}

export function multiply(one: Ratio, other: Ratio): Ratio {
  return [one[0] * other[0], one[1] * other[1]];
}

export function addTo<Key>(sums: Map<Key, Ratio>, key: Key, chance: Ratio): void {
  const sum = sums.get(key);
  sums.set(key, sum ? add(sum, chance) : chance);
}

const FITS_A_DOUBLE = 2n ** 1000n;

export function toFraction([numerator, denominator]: Ratio): Fraction {
  const common = gcd(numerator, denominator);
  const [top, bottom] = [numerator / common, denominator / common];
  const excess = bottom < FITS_A_DOUBLE ? 1n : bottom / FITS_A_DOUBLE;
  return { exact: `${top}/${bottom}`, approx: Number(top / excess) / Number(bottom / excess) };
}
