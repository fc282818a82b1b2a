// What exact odds cost, against counting every face through the same rules, and for a run of attacks against one.
// Usage: npx tsx bench/odds.ts
import { attackOdds, attackOddsBy } from "../packages/engine/src/odds/attack-odds.ts";
import { everyFace } from "../packages/engine/src/odds/test-support/enumerate.ts";
import { median } from "./median.ts";

const ROUNDS = 7;
const [STRONG, TOUGH] = ["Q6 Berserk, Brutal Blow, Pierce", "Q6 D2 Dodge, Grit, Armored(1)"];

const upTo = (last: number, first = 0): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);
const targets = upTo(6).flatMap((defense) =>
  upTo(2).map((armor) => `Q6 D${defense}${armor ? ` Armored(${armor})` : ""}`),
);

/** Processor time for one call, which other work on the machine disturbs less than it does the clock. */
function milliseconds(calls: readonly (() => unknown)[], times: number): number {
  const start = process.cpuUsage();
  for (let time = 0; time < times; time++) for (const call of calls) call();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times / calls.length;
}

// Each call starts from card notation, and no answer is kept from one to the next.
const attacksBy = (quality: number) => targets.map((target) => () => attackOdds(`Q${quality}`, target));
const work = {
  average: () => milliseconds(upTo(6, 1).flatMap(attacksBy), 20),
  grouped: () => milliseconds(attacksBy(6), 50),
  counted: () =>
    milliseconds(
      targets.map((target) => () => attackOddsBy(everyFace, "Q6", target, {})),
      1,
    ),
  one: () => milliseconds([() => attackOdds(STRONG, TOUGH)], 1000),
  six: () => milliseconds([() => attackOdds(STRONG, TOUGH, { attacks: 6 })], 50),
};

const rounds = upTo(ROUNDS).map(() => new Map(Object.entries(work).map(([name, measure]) => [name, measure()])));

/** The first round only warms the code up. */
function timeOf(name: keyof typeof work): number {
  return median(rounds.slice(1).map((round) => round.get(name) ?? 0));
}

const [grouped, counted, one, six] = [timeOf("grouped"), timeOf("counted"), timeOf("one"), timeOf("six")];
console.log(`exact odds, median of ${ROUNDS} rounds`);
console.log(
  `one attack, over Q1-6, Defense 0-6, Armored 0-2: ${timeOf("average").toFixed(3)} ms on average (aim: 0.1)`,
);
console.log(
  `at Q6: ${grouped.toFixed(3)} ms against ${counted.toFixed(1)} ms for every face, ${(counted / grouped).toFixed(0)} times as fast (target: 50 or more)`,
);
console.log(
  `six attacks by ${STRONG} on ${TOUGH}: ${six.toFixed(2)} ms against ${one.toFixed(3)} ms for one, ${(six / one).toFixed(1)} times the cost (target: 50 at most)`,
);
