/** A share of games, with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's interval, which stays sound for few games and for shares near 0 or 1. */
export function shareOf(count: number, games: number): Estimate {
  if (games === 0) return { value: 0, low: 0, high: 1 };
  const value = count / games;
  const weight = (Z_95 * Z_95) / games;
  const middle = (value + weight / 2) / (1 + weight);
  const reach = (Z_95 * Math.sqrt((value * (1 - value) + weight / 4) / games)) / (1 + weight);
  return { value, low: count === 0 ? 0 : middle - reach, high: count === games ? 1 : middle + reach };
}

/** The change in a win rate over paired games, by Bonett and Price's interval. */
export function pairedShift(gained: number, lost: number, games: number): Estimate {
  const [up, down] = [(gained + 1) / (games + 2), (lost + 1) / (games + 2)];
  const reach = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / (games + 2));
  const value = games === 0 ? 0 : (gained - lost) / games;
  return { value, low: Math.max(-1, up - down - reach), high: Math.min(1, up - down + reach) };
}

/** McNemar's exact test: the chance that fair coins would split the games that changed hands at least so unevenly. */
export function chanceOfSplit(gained: number, lost: number): number {
  const changed = gained + lost;
  let logTerm = -changed * Math.LN2;
  let tail = 0;
  for (let fewer = 0; fewer <= Math.min(gained, lost); fewer++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((changed - fewer) / (fewer + 1));
  }
  return Math.min(1, 2 * tail);
}
