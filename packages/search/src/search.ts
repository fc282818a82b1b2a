import type { RuleKind, Timing } from "@coffin-canyon/rulebook/core";
import { answerIn } from "./answer.ts";
import {
  type CatalogEntry,
  CORE_BOOK,
  type FoundRule,
  type FoundRuling,
  OTHER_GAME,
  type SearchCatalog,
} from "./catalog.ts";
import { createGapFinder } from "./gaps.ts";
import { createNamer, FIT, type Naming } from "./names.ts";
import { createRanker, type Match } from "./ranking.ts";
import { createSpeller } from "./speller.ts";
import { createTermReader } from "./terms.ts";
import { phraseOf, wordsOf } from "./words.ts";

/** How to search. With `kind`, `timing` or `category`, an empty query lists all that they allow. */
export interface SearchOptions {
  /** The most results to give: 10 unless told. */
  readonly limit?: number | undefined;
  /** Takes the words as typed, with no spelling mended. Double quotes around the query do the same. */
  readonly exact?: boolean | undefined;
  /** `ruling` answers from rulings alone. */
  readonly kind?: RuleKind | "ruling" | undefined;
  readonly timing?: Timing | undefined;
  readonly category?: string | undefined;
}

/** A rule that search found. Its rulings are found with it, so that no rule takes two places. */
export interface SearchResult extends FoundRule {
  /** The sentences that answer the question, whole. */
  readonly answer: string;
  /** Present where the answer is from a ruling on the rule, and not from the author's rule. */
  readonly ruling?: FoundRuling;
}

/** What a search found. */
export interface SearchFindings {
  /** Best first. Those of Grave Coffins, which is for another game, stand together. */
  readonly results: readonly SearchResult[];
  /** The words that were searched for, where the spelling was mended. */
  readonly mended?: string;
  /** Says that the game has no such thing, or that no rule fits well. The results are then the nearest. */
  readonly note?: string;
}

/** Finds the rules that answer a name or a question. Words past the fortieth are ignored. */
export type Search = (query: string, options?: SearchOptions) => SearchFindings;

const MOST_CHARACTERS = 1000;
const MOST_WORDS = 40;
const USUAL_LIMIT = 10;
/** A match this far behind its game's best shares no more than a common word with the query. */
const WEAKEST_SHARE = 0.2;
/** Where the best match accounts for less of the query than this, it is only the nearest. */
const LEAST_COVERAGE = 0.25;
const NO_FIT = "No rule fits that well. These are the nearest.";
/** Other books, and chapters' opening words, lead only where they fit clearly better than a core rule. */
const STANDING = { furtherBook: 0.7, otherGame: 0.7, chapter: 0.6 };
/** "The skill that…" describes an ability without its name, and abilities then count for this much more. */
const DESCRIBED_ABILITY = 1.5;
/** "Does Guard work against shots" is about Guard, however much other rules say of shots. */
const MENTIONED: Partial<Record<RuleKind, number>> = { ability: 1.7, trait: 1.6, "unit-type": 1.3, section: 1.3 };
const ASKS_FOR_ABILITY =
  /\b(?:(?:which|what) (?:ability|skill|keyword|one|lets)|it called|(?:ability|skill|keyword|trait|power|perk|rule|one|thing|something) (?:that|where|which|for|to|lets))\b/;
const KIND_ORDER: readonly RuleKind[] = ["ability", "trait", "unit-type", "section", "canyon-state", "game-mode"];

interface Candidate extends Naming {
  readonly entry: CatalogEntry;
  readonly score: number;
  readonly match: Match | undefined;
  readonly lines: Match["lines"];
}

function standingOf({ book, kind, opensChapter }: CatalogEntry, { askedOfIt }: Naming): number {
  const ofBook = book === CORE_BOOK ? 1 : book === OTHER_GAME ? STANDING.otherGame : STANDING.furtherBook;
  if (opensChapter) return ofBook * STANDING.chapter;
  return askedOfIt && book !== OTHER_GAME ? ofBook * (MENTIONED[kind] ?? 1) : ofBook;
}

/** A further book is named only in full, and takes no word that begins a core rule's name, such as "melee". */
function fitOf({ book }: CatalogEntry, { fit }: Naming, beginsCoreName: boolean): number {
  if (book === CORE_BOOK) return fit;
  return fit === FIT.start ? 0 : Math.min(fit, beginsCoreName ? FIT.start : fit);
}

function byRank(first: Candidate, second: Candidate): number {
  const place = ({ entry }: Candidate): number => (entry.book === CORE_BOOK ? 0 : 10) + KIND_ORDER.indexOf(entry.kind);
  const areNamesakes = first.fit > 0 && first.entry.name === second.entry.name;
  return second.fit - first.fit || (areNamesakes ? place(first) - place(second) : second.score - first.score);
}

function allows({ kind, timing, category }: SearchOptions, entry: CatalogEntry): boolean {
  const isOfKind = kind === "ruling" ? entry.parts.length > 1 : !kind || entry.kind === kind;
  return isOfKind && (!timing || entry.timing === timing) && (!category || entry.category === category);
}

function resultsOf({ entry, match, lines, fit, part }: Candidate, { kind }: SearchOptions): SearchResult[] {
  const { key: _key, aliases: _aliases, opensChapter: _opens, parts, ...rule } = entry;
  const from = (chosen: typeof part): SearchResult => ({
    ...rule,
    ...answerIn(entry, fit > FIT.alias ? [] : lines, chosen),
  });
  if (kind !== "ruling") return [from(part ?? (fit > 0 ? parts[0] : undefined))];
  const matching = new Set(
    [part, ...[...lines, ...(match?.lines ?? [])].map((line) => line.part)].filter((each) => each?.ruling),
  );
  return (match && fit === 0 ? [...matching] : [...new Set([...matching, ...parts.slice(1)])]).map(from);
}

/** The candidates worth showing, the game of the best one first. A lone word is always taken for Coffin Canyon's. */
function gamesApart(ranked: readonly Candidate[], isOneWord: boolean): Candidate[] {
  const isOther = (candidate: Candidate | undefined): boolean => candidate?.entry.book === OTHER_GAME;
  const otherLeads = !isOneWord && isOther(ranked[0]);
  return [otherLeads, !otherLeads].flatMap((other) => {
    const group = ranked.filter((candidate) => isOther(candidate) === other);
    const best = Math.max(0, ...group.map(({ score }) => score));
    return group.filter(({ fit, score }) => fit > 0 || score >= best * WEAKEST_SHARE);
  });
}

/**
 * Makes a search over a catalog. It indexes the catalog first, so keep it and ask it many times.
 *
 * @example
 * ```ts
 * import { createSearch, searchCatalog } from "coffin-canyon/search";
 *
 * const search = createSearch(searchCatalog());
 * console.log(search("high ground").results[0]?.name); // Elevation
 * ```
 */
export function createSearch(catalog: SearchCatalog): Search {
  const { entries, gaps, wordGroups } = catalog;
  const { mend } = createSpeller(catalog);
  const namingsOf = createNamer(entries);
  const coreNames = entries.filter(({ book }) => book === CORE_BOOK).map(({ name }) => phraseOf(name));
  const findGap = createGapFinder(gaps);
  const rank = createRanker(
    [
      ...entries.map(({ name, aliases, parts, book }) => ({
        names: [name, ...aliases],
        parts,
        isCore: book === CORE_BOOK,
      })),
      ...gaps.map(({ questions }) => ({ names: [], parts: [{ passages: [], questions }], isCore: false })),
    ],
    createTermReader(wordGroups.map((group) => group.map(wordsOf))),
  );

  function candidatesFor(words: readonly string[], options: SearchOptions): { ranked: Candidate[]; note?: string } {
    const matches = rank(words);
    const namings = namingsOf(words);
    const asked = words.join(" ");
    const beginsCoreName = coreNames.some((name) => name.startsWith(`${asked} `));
    const ofAbilities = ASKS_FOR_ABILITY.test(asked) ? DESCRIBED_ABILITY : 1;
    const all = entries.map((entry, at): Candidate => {
      const naming = namings[at] ?? { fit: 0 };
      const match = matches.get(at);
      return {
        ...naming,
        fit: fitOf(entry, naming, beginsCoreName),
        entry,
        match,
        // Every line of a rule's rulings may hold its name, so the other words pick the answer.
        lines: (naming.askedOfIt ? rank(naming.askedOfIt).get(at) : match)?.lines ?? [],
        score: (match?.score ?? 0) * standingOf(entry, naming) * (entry.kind === "ability" ? ofAbilities : 1),
      };
    });
    const allowed = all.filter(({ entry }) => allows(options, entry));
    const ranked = gamesApart(
      allowed.filter(({ fit, score }) => fit > 0 || score > 0).sort(byRank),
      words.length === 1,
    );
    const [best] = ranked;
    if (best && best.fit > FIT.start) return { ranked };
    const gapMatches = gaps.map((_, at) => matches.get(entries.length + at));
    const lack = findGap(asked, gapMatches, best?.score ?? 0);
    if (!lack) {
      return best?.fit === 0 && (best.match?.coverage ?? 0) < LEAST_COVERAGE ? { ranked, note: NO_FIT } : { ranked };
    }
    // The query's words are not in these rules, so any line that they match is chance.
    const nearest = lack.gap.nearest
      .flatMap((key) => allowed.filter(({ entry }) => entry.key === key && entry.book === lack.gap.book))
      .map((candidate) => ({ ...candidate, lines: [] }));
    // A rule that fits nearly as well keeps a leading place, in case it is what was meant.
    const rival = best && best.score > lack.score / 2 ? [best] : [];
    const entriesInOrder = new Set([...nearest.slice(0, 2), ...rival, ...nearest, ...ranked].map(({ entry }) => entry));
    const candidateOf = new Map([...ranked, ...nearest].map((candidate) => [candidate.entry, candidate]));
    return { ranked: [...entriesInOrder].flatMap((entry) => candidateOf.get(entry) ?? []), note: lack.gap.note };
  }

  return (query, options = {}) => {
    const { limit = USUAL_LIMIT, exact = /^\s*["“].*["”]\s*$/s.test(query.slice(0, MOST_CHARACTERS)) } = options;
    const typed = wordsOf(query.slice(0, MOST_CHARACTERS)).slice(0, MOST_WORDS);
    const words = exact ? typed : typed.flatMap((word, at) => mend(word, at === typed.length - 1).split(" "));
    const isListing = words.length === 0 && Boolean(options.kind ?? options.timing ?? options.category);
    const listed = isListing ? entries.filter((entry) => allows(options, entry)) : [];
    const { ranked, note } =
      words.length > 0
        ? candidatesFor(words, options)
        : {
            ranked: listed.map((entry) => ({ entry, fit: 0, score: 0, match: undefined, lines: [] })),
            note: undefined,
          };
    const mended = words.join(" ");
    return {
      results: ranked.flatMap((candidate) => resultsOf(candidate, options)).slice(0, limit),
      ...(mended !== typed.join(" ") && { mended }),
      ...(note && { note }),
    };
  };
}
