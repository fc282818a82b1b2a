import { readFileSync } from "node:fs";
import type { Search } from "../search.ts";

/** Each line of a batch is a model-written question, a bar, and the ids of the rules that answer it. */
export function readBatch(name: string): { question: string; answers: string[] }[] {
  const lines = readFileSync(new URL(`${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const [question = "", answers = ""] = line.trim().split(" | ");
    return { question, answers: answers.split(" ") };
  });
}

/** The questions of a batch that have no answer among the first `places` results, each with what was found. */
export function missesIn(name: string, search: Search, places = 3): string[] {
  return readBatch(name).flatMap(({ question, answers }) => {
    const found = search(question, { limit: places }).results;
    const isAnswered = found.some(({ id, book }) => book === "coffin-canyon" && answers.includes(id));
    return isAnswered ? [] : [`${question} → ${found.map(({ id }) => id).join(" ")}`];
  });
}
