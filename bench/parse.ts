// How the time to parse and check a rulebook grows with its length, and how it compares with remark alone.
// Usage: npx tsx bench/parse.ts [PATH]    (a folder or file; rules-source by default)
import { checkBook, readManuscript, type Source } from "@coffin-canyon/rulebook";
import { readShelf } from "@coffin-canyon/rulebook/node";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { median } from "./median.ts";

const ROUNDS = 7;
const SCALE = 10;

const path = process.argv[2] ?? "rules-source";
const sources = (await readShelf(path))[0]?.sources ?? [];
const longer = sources.map(({ file, text }) => ({ file, text: `${text}\n`.repeat(SCALE) }));
const remark = unified().use(remarkParse).use(remarkGfm).freeze();

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function parseAndCheck(files: readonly Source[]): unknown {
  return checkBook(readManuscript(files));
}

const start = performance.now();
parseAndCheck(sources);
const cold = performance.now() - start;
parseAndCheck(longer);

const rounds = Array.from({ length: ROUNDS }, () => ({
  once: milliseconds(() => Array.from({ length: SCALE }, () => parseAndCheck(sources))) / SCALE,
  scaled: milliseconds(() => parseAndCheck(longer)),
  baseline: milliseconds(() => sources.map(({ text }) => remark.parse(text))),
}));
const once = median(rounds.map((round) => round.once));
const characters = sources.reduce((sum, { text }) => sum + text.length, 0);

console.log(`${path}: ${characters} characters, median of ${ROUNDS} rounds`);
console.log(`parse and check: ${cold.toFixed(0)} ms the first time, then ${once.toFixed(0)} ms`);
console.log(
  `against remark's parse alone: ${(once / median(rounds.map(({ baseline }) => baseline))).toFixed(1)} times as long`,
);
console.log(`${SCALE} times the text: ${(median(rounds.map(({ scaled }) => scaled)) / once).toFixed(1)} times as long`);
