import MiniSearch, { type SearchOptions } from "minisearch";
import type { CatalogPart } from "./catalog.ts";
import { GROUP, PAIR, type WordTerms } from "./terms.ts";
import { wordsOf } from "./words.ts";

/** Something to rank: a rule with its rulings, or a thing that the game lacks. */
export interface Subject {
  readonly names: readonly string[];
  readonly parts: readonly CatalogPart[];
  /** Whether it is a rule of the core book. */
  readonly isCore: boolean;
}

/** One passage or question of a subject. */
export interface Line {
  readonly subject: number;
  readonly part: CatalogPart;
  /** Absent for a question. */
  readonly passage?: string;
}

export interface Match {
  readonly score: number;
  /** How much of the query it accounts for, from 0 to 1, rare words counting for most. */
  readonly coverage: number;
  /** How many core rules hold the rarest of the terms that it matched. */
  readonly sharers: number;
  /** Its lines that match, best first. */
  readonly lines: (Line & { readonly score: number })[];
}

/** What a word's group and a pair of words count for beside the word itself, and a best line beside the whole. */
const WEIGHTS = { group: 0.85, pair: 0.35, bestLine: 0.35 };
const NAME_REPEATS = 3;
const BM25 = { k: 2.2, b: 0.5, d: 0 };

function indexOf(documents: readonly (readonly string[])[]): MiniSearch {
  const boostTerm = (term: string): number =>
    term.startsWith(GROUP) ? WEIGHTS.group : term.includes(PAIR) ? WEIGHTS.pair : 1;
  const searchOptions: SearchOptions = { boostTerm, bm25: BM25 };
  const index = new MiniSearch({ fields: ["terms"], tokenize: (text) => text.split(" "), searchOptions });
  index.addAll(documents.map((terms, id) => ({ id, terms: terms.join(" ") })));
  return index;
}

/**
 * Returns a function that scores subjects by BM25 twice over: all of a subject's words together, which finds a rule
 * that has the query's words scattered about, and its best single line, which finds one that has been asked just this.
 */
export function createRanker(
  subjects: readonly Subject[],
  termsOf: (words: readonly string[]) => WordTerms[],
): (words: readonly string[]) => Map<number, Match> {
  const termsIn = (text: string): string[] => termsOf(wordsOf(text)).flat();
  const lines: Line[] = [];
  const lineTerms: string[][] = [];
  const subjectTerms = subjects.map(({ names, parts }, subject) => {
    const first = lines.length;
    for (const part of parts) {
      lines.push(...part.passages.map((passage) => ({ subject, part, passage })));
      lines.push(...part.questions.map(() => ({ subject, part })));
      lineTerms.push(...[...part.passages, ...part.questions].map(termsIn));
    }
    return [...Array<string[]>(NAME_REPEATS).fill(names.flatMap(termsIn)), ...lineTerms.slice(first)].flat();
  });
  const wholes = indexOf(subjectTerms);
  const singles = indexOf(lineTerms);

  return (words) => {
    const asked = termsOf(words);
    const query = [...new Set(asked.flat())].join(" ");
    const found = wholes.search(query);
    const holders = asked.map(
      (terms) => new Set(found.filter((each) => terms.some((term) => Object.hasOwn(each.match, term)))),
    );
    const rarities = holders.map(({ size }) => Math.log(1 + subjects.length / (size + 1)));
    const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
    // MiniSearch multiplies by the count of terms matched, in which a word with many groups would count many times.
    const plain = ({ score, queryTerms }: (typeof found)[number]): number => score / queryTerms.length;
    const coreCounts = new Map<string, number>();
    for (const term of found.flatMap(({ id, terms }) => (subjects[id]?.isCore ? terms : []))) {
      coreCounts.set(term, (coreCounts.get(term) ?? 0) + 1);
    }
    const linesOf = new Map<number, Match["lines"]>(found.map(({ id }) => [id, []]));
    for (const result of singles.search(query)) {
      const line = lines[result.id];
      if (line) linesOf.get(line.subject)?.push({ ...line, score: plain(result) });
    }
    return new Map(
      found.map((result) => {
        const own = (linesOf.get(result.id) ?? []).sort((first, second) => second.score - first.score);
        const coverage = rarities.reduce((sum, rarity, at) => sum + (holders[at]?.has(result) ? rarity : 0), 0) / total;
        const score = (plain(result) + WEIGHTS.bestLine * (own[0]?.score ?? 0)) * (1 + coverage);
        const sharers = Math.min(...result.terms.map((term) => coreCounts.get(term) ?? 0));
        return [result.id, { score, coverage, sharers, lines: own }];
      }),
    );
  };
}
