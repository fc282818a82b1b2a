import { add, type Fraction, NEVER, type Ratio, toFraction } from "./fraction.ts";
import type { Odds } from "./summary.ts";

function toRatio({ exact }: Fraction): Ratio {
  const [ways = "0", of = "1"] = exact.split("/");
  return [BigInt(ways), BigInt(of)];
}

/**
 * The chance that the model loses so much Quality or more.
 *
 * @example
 * ```ts
 * import { atLeast, attackOdds } from "coffin-canyon";
 *
 * console.log(atLeast(attackOdds("Q3", "Q4"), 2).exact); // 1/2
 * ```
 */
export function atLeast({ damage }: Pick<Odds, "damage">, quality: number): Fraction {
  const enough = damage.filter(({ value }) => value >= quality);
  return toFraction(enough.reduce((sum, { probability }) => add(sum, toRatio(probability)), NEVER));
}
