import { type Unit, writeFigure } from "../core/index.ts";
import type { Numeral, Wording } from "./wording.ts";

const NOUNS: Readonly<Partial<Record<Unit, readonly [one: string, many: string]>>> = {
  dice: ["die", "dice"],
  damage: ["damage", "damage"],
  inches: ["inch", "inches"],
  defense: ["Defense", "Defense"],
  quality: ["Quality", "Quality"],
  successes: ["Success", "Successes"],
  actions: ["Action", "Actions"],
  rounds: ["round", "rounds"],
  credits: ["credit", "credits"],
  crystals: ["crystal", "crystals"],
};

/** How the numbers of two texts differ, as phrases such as "2 → 3 inches". Empty where they are the same. */
export function compareNumbers(before: Wording, after: Wording): string[] {
  if (before.words === after.words) {
    return before.numerals.flatMap((old, index) => {
      const now = after.numerals[index];
      return now && amountOf(old) !== amountOf(now) ? [describeChange(old, now)] : [];
    });
  }
  // A rewording may put the numbers in another order, so they are paired by what they are.
  const gone = [...before.numerals];
  const come = [...after.numerals];
  const sameAmount = (a: Numeral, b: Numeral): boolean => amountOf(a) === amountOf(b);
  takePairs(gone, come, (a, b) => sameAmount(a, b) && a.unit === b.unit && !a.loose && !b.loose);
  takePairs(gone, come, (a, b) => sameAmount(a, b) && [a.unit, b.unit].includes("none") && !a.loose && !b.loose);
  takePairs(gone, come, (a, b) => sameAmount(a, b) && a.unit === b.unit && a.loose !== b.loose);
  takePairs(gone, come, (a, b) => sameAmount(a, b) && a.unit === b.unit);
  // A loose "one" is as often a pronoun as a count.
  const counts = (numeral: Numeral): boolean => !(numeral.loose && numeral.value === 1);
  const [lost, gained] = [gone.filter(counts), come.filter(counts)];
  const changed = [...takePairs(lost, gained, (a, b) => a.unit === b.unit), ...takePairs(lost, gained, sameAmount)];
  return [
    ...changed.map(([old, now]) => describeChange(old, now)),
    ...(lost.length > 0 ? [`no longer gives ${lost.map(describe).join(", ")}`] : []),
    ...(gained.length > 0 ? [`now gives ${gained.map(describe).join(", ")}`] : []),
  ];
}

/** Takes the pairs that fit out of both lists. */
function takePairs(left: Numeral[], right: Numeral[], fit: (a: Numeral, b: Numeral) => boolean): [Numeral, Numeral][] {
  const pairs: [Numeral, Numeral][] = [];
  for (const numeral of [...left]) {
    const at = right.findIndex((other) => fit(numeral, other));
    const [partner] = at === -1 ? [] : right.splice(at, 1);
    if (!partner) continue;
    left.splice(left.indexOf(numeral), 1);
    pairs.push([numeral, partner]);
  }
  return pairs;
}

function describeChange(old: Numeral, now: Numeral): string {
  return `${old.unit === now.unit ? amountOf(old) : describe(old)} → ${describe(now)}`;
}

function describe(numeral: Numeral): string {
  const noun = NOUNS[numeral.unit]?.[Math.abs(numeral.max ?? numeral.value) === 1 ? 0 : 1];
  return noun ? `${amountOf(numeral)} ${noun}` : amountOf(numeral);
}

function amountOf(numeral: Numeral): string {
  return `${numeral.unit === "multiplier" ? "×" : ""}${writeFigure({ ...numeral, role: undefined })}`;
}
