import { type Book, type Rule, type Span, toId } from "../core/index.ts";
import { isMinorWord, isTitleCase } from "../text/casing.ts";
import { mapSpans } from "./blocks.ts";
import type { Passage } from "./passages.ts";

const WORD = /\p{L}[\p{L}\d]*/gu;
const LONGEST_TERM = 5;
/** Words after which a name means the Canyon State or the game mode, far from the chapter that lists those. */
const NAMES_ITS_KIND = /^ (?:state|territor|mode|game|scenario)/i;

/** After the first word of a sentence: its X, or the next name in a row of names. */
const SHOWS_A_NAME = /^(?:\(|(?:,| and| or) \p{Lu})/u;

/** A name in a form that its singular and its plural share. */
export function termKey(name: string): string {
  return toId(name)
    .replace(/^the-/, "")
    .split("-")
    .map((word) => word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|ro)es$|(?<=[^s])s$/, ""))
    .join("-");
}

/** Whether the text before a word leaves it at the start of a sentence, where a capital means nothing. */
export function opensSentence(before: string): boolean {
  return /(?:^|[.!?:|•]["”)]? |[-–—] |[.!?:] \()[^\p{L}\d(]*$/u.test(before);
}

/** The names that some passages set in bold type. */
export function boldTerms(passages: readonly Passage[]): string[] {
  const names = passages
    .flatMap(({ spans }) => spans.filter(({ style }) => style === "strong"))
    .map(({ text }) => text.trim().replace(/[.:,]$/, ""));
  return [...new Set(names.filter((name) => /^\p{L}[\p{L} -]{0,40}$/u.test(name) && isTitleCase(name)))];
}

/** Marks the words that name a rule, in every rule and ruling, and lists each rule's references. */
export function linkTerms(book: Book): Book {
  const targets = indexTerms(book);
  const firstWords = new Set([...targets.keys()].map((key) => key.split("-")[0]));
  const usage = capitalUsage(book);
  const keys = new Map<string, string>();
  const keyOf = (word: string): string => keys.get(word) ?? (keys.set(word, termKey(word)).get(word) as string);

  const findTarget = (key: string, after: string, host: Rule): Rule | undefined => {
    if (host.terms?.some((term) => keyOf(term) === key)) return host;
    const all = targets.get(key) ?? [];
    const isListed = (rule: Rule): boolean => rule.kind === "canyon-state" || rule.kind === "game-mode";
    const listed = all.find(isListed);
    const other = all.find((rule) => !isListed(rule));
    const isNear = listed?.chapter === host.chapter && !(other && /^ (?:terrain|ground)/i.test(after));
    return listed && (isNear || NAMES_ITS_KIND.test(after)) ? listed : other;
  };

  const linkSpan = (span: Span, before: string, host: Rule): Span[] => {
    if (span.style === "code") return [span];
    const { text } = span;
    const words = [...text.matchAll(WORD)];
    const pieces: Span[] = [];
    let done = 0;
    words.forEach(({ 0: first, index: start }, at) => {
      if (start < done || !/^\p{Lu}/u.test(first) || !firstWords.has(keyOf(first))) return;
      for (const last of words.slice(at, at + LONGEST_TERM).reverse()) {
        const end = last.index + last[0].length;
        const name = text.slice(start, end);
        const target = /^[\p{L} &/-]+$/u.test(name) && findTarget(keyOf(name), text.slice(end, end + 12), host);
        if (!target) continue;
        const lead = (before + text.slice(Math.max(0, start - 12), start)).slice(-12);
        const isOrdinaryWord =
          name === first &&
          opensSentence(lead) &&
          !SHOWS_A_NAME.test(text.slice(end, end + 6)) &&
          (usage.get(keyOf(first)) ?? 0) <= 0;
        if (isOrdinaryWord && name.length < text.trim().length) return;
        if (start > done) pieces.push({ ...span, text: text.slice(done, start) });
        pieces.push(target === host ? { ...span, text: name } : { ...span, text: name, rule: target.key });
        done = end;
        return;
      }
    });
    if (done < text.length) pieces.push({ ...span, text: text.slice(done) });
    return pieces;
  };

  const link = (spans: readonly Span[], host: Rule, found?: Set<string>): Span[] => {
    const linked: Span[] = [];
    spans.forEach((span, index) => {
      for (const piece of linkSpan(span, spans[index - 1]?.text.slice(-12) ?? "", host)) {
        const last = linked.at(-1);
        if (piece.rule) found?.add(piece.rule);
        if (!last || last.rule || piece.rule || last.style !== piece.style) linked.push(piece);
        else linked[linked.length - 1] = { ...last, text: last.text + piece.text };
      }
    });
    return linked;
  };

  const byKey = new Map(book.rules.map((rule) => [rule.key, rule]));
  return {
    ...book,
    rules: book.rules.map((rule) => {
      const found = new Set<string>();
      return { ...rule, blocks: mapSpans(rule.blocks, (spans) => link(spans, rule, found)), references: [...found] };
    }),
    rulings: book.rulings.map((ruling) => {
      const host = byKey.get(ruling.rule);
      return host ? { ...ruling, blocks: mapSpans(ruling.blocks, (spans) => link(spans, host)) } : ruling;
    }),
  };
}

/** The rules that each name may mean. A heading comes before a bold term, and that before a ruling or a synonym. */
function indexTerms(book: Book): Map<string, Rule[]> {
  const targets = new Map<string, Rule[]>();
  const add = (name: string, rule: Rule | undefined): void => {
    const key = termKey(name);
    const known = targets.get(key) ?? [];
    if (rule && key && !isMinorWord(key) && known.length < 4) targets.set(key, [...known, rule]);
  };
  const rules = book.rules.filter(({ key }) => !key.includes("~"));
  for (const rule of rules) if (rule.kind !== "section") add(rule.name, rule);
  for (const rule of rules) if (rule.kind === "section" && !rule.category) add(rule.name, rule);
  for (const rule of rules) for (const term of rule.terms ?? []) add(term, rule);
  for (const rule of rules) if (/^\p{L}+ terrain$/iu.test(rule.name)) add(rule.name.split(" ")[0] ?? "", rule);
  const byKey = new Map(rules.map((rule) => [rule.key, rule]));
  for (const ruling of book.rulings) add(ruling.id, byKey.get(ruling.rule));
  for (const { from, to } of book.synonyms) add(from, targets.get(termKey(to))?.[0]);
  return targets;
}

/** For each word, how much more often the book gives it a capital inside a sentence than not. */
function capitalUsage(book: Book): Map<string, number> {
  const written = new Map<string, number>();
  for (const { text } of [...book.rules, ...book.rulings]) {
    for (const [word] of text.matchAll(/(?<=[\p{L}\d,] )\p{L}+/gu)) written.set(word, (written.get(word) ?? 0) + 1);
  }
  const usage = new Map<string, number>();
  for (const [word, count] of written) {
    const key = termKey(word);
    usage.set(key, (usage.get(key) ?? 0) + (/^\p{Lu}/u.test(word) ? count : -count));
  }
  return usage;
}
