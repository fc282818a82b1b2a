// How long it takes to read an ability from its English, and how that grows with their number and their length.
// Usage: npx tsx bench/reading.ts [ROUNDS]
import { book } from "@coffin-canyon/definitions/book";
import { parseBook } from "@coffin-canyon/rulebook";
import { PHRASES, readAbility } from "@coffin-canyon/rulebook/english";
import { median } from "./median.ts";

const ROUNDS = Number(process.argv[2] ?? 9);
const SCALE = 10;

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const typical = (work: () => unknown): number => median(Array.from({ length: ROUNDS }, () => milliseconds(work)));
const verdict = (value: number, most: number): string => `target ${most} at most: ${value <= most ? "met" : "MISSED"}`;

const own = book.rules.filter(
  ({ description, blocks }) => description && !JSON.stringify(blocks).includes('"emphasis"'),
);
const abilities = [
  ...own.map(({ text, name, timing }) => ({ text, name, timing })),
  ...PHRASES.map((text) => ({ text })),
];
const bookOf = (copies: number): string =>
  Array.from({ length: copies }, (_, copy) =>
    PHRASES.map((text, at) => `## Knack ${copy}x${at} — Passive\n\n${text}\n`).join("\n"),
  ).join("\n");
const [short, long] = [bookOf(3), bookOf(3 * SCALE)];

for (let pass = 0; pass < 3; pass++) parseBook(long);
// The abilities take turns, or one spell of compiling in the background would be counted in every round of one of them.
const rounds = Array.from({ length: ROUNDS }, () =>
  abilities.map(({ text, ...options }) => milliseconds(() => readAbility(text, options))),
);
const each = abilities.map((_, at) => median(rounds.map((round) => round[at] ?? Number.NaN)));
// The two sizes take turns, since the machine drifts and the parser is slow to warm up.
const growthOnce = (): number =>
  (SCALE * milliseconds(() => parseBook(long))) /
  milliseconds(() => Array.from({ length: SCALE }, () => parseBook(short)));
const growth = median(Array.from({ length: ROUNDS }, growthOnce));
const tooLong = "This model has +1 Defense and ".repeat(30_000);

console.log(`${abilities.length} abilities, median of ${ROUNDS} rounds`);
console.log(
  `one ability: ${median(each).toFixed(2)} ms, the slowest ${Math.max(...each).toFixed(2)} ms (${verdict(Math.max(...each), 5)})`,
);
console.log(`${SCALE} times the abilities in a book: ${growth.toFixed(1)} times as long (${verdict(growth, 12)})`);
console.log(`refusing ${tooLong.length} characters: ${typical(() => readAbility(tooLong)).toFixed(1)} ms`);
