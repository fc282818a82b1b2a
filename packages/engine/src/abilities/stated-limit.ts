import type { Limit } from "@coffin-canyon/rulebook/core";

const COUNTS = ["one", "two", "three", "four", "five", "six"];
const SPAN = "(?<span>activation|round|game|battle)";
const WORDINGS = [
  String.raw`(?<count>once|twice|\w+(?= (?:times?|uses?)\b))(?: times?| uses?)? (?:per|a|an|each|every) ${SPAN}`,
  String.raw`(?<count>\d+) ?/ ?${SPAN}`,
  `(?<count>first) time\\b[^.]*? (?:each|every|per|in an?) ${SPAN}`,
];

function timesIn(count: string): number {
  return count === "twice" ? 2 : /^(once|first)$/.test(count) ? 1 : Number(count) || COUNTS.indexOf(count) + 1;
}

/** The limit in the text of an ability that is played by hooks, which its `spend` counts against. */
export function statedLimit(text: string): Limit | undefined {
  for (const wording of WORDINGS) {
    const { count = "", span } = new RegExp(`\\b${wording}\\b`).exec(text.toLowerCase())?.groups ?? {};
    const times = timesIn(count);
    if (times > 0) return { times, per: span === "battle" ? "game" : (span as Limit["per"]) };
  }
  return undefined;
}
