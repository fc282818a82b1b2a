import {
  type Book,
  type Description,
  type Position,
  type Rule,
  type Timing,
  toEnglish,
  type Unread,
} from "../core/index.ts";
import type { Entry, Manuscript } from "../parse/parse-book.ts";
import { isBuiltIn, type NamedRule, type Names, namesOf } from "./names.ts";
import { type Heading, type Outcome, type ReadableKind, readParagraphs } from "./read.ts";
import type { Paragraph } from "./sentences.ts";
import { Stop } from "./stop.ts";
import { suggest } from "./suggest.ts";

/** What was made of a rule's text: all of it, or none. */
export interface Reading {
  /** Present only where every word is understood. */
  readonly description?: Description;
  /** The description in plain English, or null where there is none. */
  readonly reading: string | null;
  /** The words that stopped it. Empty where there is a description. */
  readonly unread: readonly Unread[];
}

/** The reading of one rule of a book. */
export interface RuleReading extends Reading {
  readonly rule: Rule;
}

/** What a heading would say of a rule's text. */
export interface ReadOptions {
  readonly name?: string;
  /** Passive, unless the text says otherwise. */
  readonly timing?: Timing;
  /** An ability, unless given. */
  readonly kind?: "ability" | "trait" | "unit-type";
  /** Rules that the text may name, besides the built-in ones. */
  readonly rules?: readonly Pick<Rule, "name" | "kind">[];
}

interface Located extends Paragraph {
  readonly locate: (offset: number) => Pick<Position, "line" | "column">;
}

interface Text {
  readonly paragraphs: readonly Located[];
  readonly heading: Heading;
  readonly position: Pick<Position, "line" | "column">;
}

const READABLE: readonly ReadableKind[] = ["ability", "trait", "unit-type"];
const isReadable = (kind: string): kind is ReadableKind => READABLE.some((each) => each === kind);

/** A trait or Unit Type that is copied out by itself, as a house rule, is known by its name. */
function kindOf({ kind, name, key, id }: Rule): ReadableKind | undefined {
  if (isReadable(kind)) return kind;
  return kind === "section" && key === id ? READABLE.find((each) => isBuiltIn(name, each)) : undefined;
}

function textOf({ rule, body }: Entry): Text | undefined {
  const kind = kindOf(rule);
  const paragraphs = body.passages.map((passage) => ({
    ...passage,
    isFlavour: passage.kind === "paragraph" && passage.isItalic,
  }));
  return kind && { paragraphs, heading: { name: rule.name, kind, timing: rule.timing }, position: rule.position };
}

function toUnread({ words, reason }: Stop, { paragraphs, heading, position }: Text): Unread {
  const [first] = words;
  const paragraph = first && paragraphs[first.paragraph];
  if (!paragraph) return { line: position.line, column: position.column, text: heading.name, reason };
  const { line, column } = paragraph.locate(first.start);
  const last = words.findLast((word) => word.paragraph === first.paragraph) ?? first;
  return { line, column, text: paragraph.text.slice(first.start, last.end), reason };
}

function withSuggestions(outcome: Outcome, text: Text, names: Names): Unread[] {
  return outcome.stops.map((stop) => {
    const suggestion = suggest(stop, outcome, text.paragraphs, text.heading, names);
    return { ...toUnread(stop, text), ...(suggestion && { suggestion }) };
  });
}

const namesIn = (rules: readonly NamedRule[]): Names => namesOf(rules.filter(({ kind }) => isReadable(kind)));

/** Reads each rule of a book. One that gives an ability which cannot be played is not played either. */
function readAll(entries: readonly Entry[], names: Names): Map<Entry, { text: Text; outcome: Outcome }> {
  const read = new Map<Entry, { text: Text; outcome: Outcome }>();
  for (const entry of entries) {
    const text = textOf(entry);
    if (text) read.set(entry, { text, outcome: readParagraphs(text.paragraphs, text.heading, names) });
  }
  const playing = new Set([...read].filter(([, { outcome }]) => outcome.description).map(([{ rule }]) => rule.id));
  const idle = [...read.keys()]
    .map(({ rule }) => rule)
    .filter(({ id, name }) => !playing.has(id) && !isBuiltIn(name, "ability"));
  const givers = new Map<string, Entry[]>();
  for (const [entry, { outcome }] of read) {
    for (const [, id = ""] of JSON.stringify(outcome.description ?? "").matchAll(/"ability":"([^"]+)"/g)) {
      givers.set(id, [...(givers.get(id) ?? []), entry]);
    }
  }
  for (const { id, name } of idle) {
    for (const entry of givers.get(id) ?? []) {
      const each = read.get(entry);
      if (!each?.outcome.description) continue;
      const { sentences } = each.outcome;
      const stop = new Stop(sentences[0]?.words ?? [], `It gives ${name}, which is not played.`);
      each.outcome = { sentences, stops: [stop] };
      if (!isBuiltIn(entry.rule.name, "ability")) idle.push(entry.rule);
    }
  }
  return read;
}

/** The rules of some entries, each with its `description` or else its `unread` words. */
export function withDescriptions(entries: readonly Entry[]): Rule[] {
  const read = readAll(entries, namesIn(entries.map(({ rule }) => rule)));
  return entries.map((entry) => {
    const { text, outcome } = read.get(entry) ?? {};
    if (!text || !outcome) return entry.rule;
    if (outcome.description) return { ...entry.rule, description: outcome.description };
    return { ...entry.rule, unread: outcome.stops.map((stop) => toUnread(stop, text)) };
  });
}

/**
 * The readings of a book's abilities, Terrain Traits and Unit Types, with the nearest sentences that work.
 * Finding those takes some milliseconds for each, so `wanted` can narrow the rules.
 */
export function readingsOf({ book, entries }: Manuscript, wanted: (rule: Rule) => boolean = () => true): RuleReading[] {
  const names = namesIn(book.rules);
  return entries.flatMap((entry): RuleReading[] => {
    const { rule } = entry;
    const text = wanted(rule) ? textOf(entry) : undefined;
    if (!text) return [];
    const { description } = rule;
    if (description) return [{ rule, description, reading: inEnglish(description, text.heading, book), unread: [] }];
    const outcome = readParagraphs(text.paragraphs, text.heading, names);
    return [
      {
        rule,
        reading: null,
        unread: outcome.description ? (rule.unread ?? []) : withSuggestions(outcome, text, names),
      },
    ];
  });
}

function inEnglish(
  description: Description,
  { kind }: Heading,
  { rules }: { rules?: ReadOptions["rules"] | Book["rules"] },
): string {
  return toEnglish(description, { kind, rules });
}

/** A line in italics, which may hold words in bold. */
const ITALIC = /^(?:\*[^*]+(?:\*\*[^*]+\*\*[^*]+)*\*|_[^_]+_)\s*$/;

/** Each line is a paragraph or an item, unless it carries on a sentence. */
function linesOf(source: string): Located[] {
  const paragraphs: {
    text: string;
    kind: Paragraph["kind"];
    starts: [offset: number, line: number, column: number][];
  }[] = [];
  let isOpen = false;
  for (const [index, line] of source.split(/\r\n?|\n/).entries()) {
    const [marker = "", bullet] = /^\s*((?:[-*+•]|\d+[.)]) +)?/.exec(line) ?? [];
    const text = line.slice(marker.length);
    const last = paragraphs.at(-1);
    if (text && isOpen && last && !bullet) {
      last.starts.push([last.text.length + 1, index + 1, marker.length + 1]);
      last.text += ` ${text}`;
    } else if (text)
      paragraphs.push({ text, kind: bullet ? "item" : "paragraph", starts: [[0, index + 1, marker.length + 1]] });
    isOpen = text !== "" && !/[.!*_]\s*$/.test(text);
  }
  return paragraphs.map(({ text, kind, starts }) => ({
    kind,
    text: text.replace(/[*_]/g, " "),
    isFlavour: ITALIC.test(text),
    locate(offset) {
      const [start = 0, line = 1, column = 1] = starts.findLast(([from]) => from <= offset) ?? [];
      return { line, column: column + offset - start };
    },
  }));
}

/** Reads the text of one rule, without its heading. It needs no Markdown parser. */
export function readAbility(source: string, options: ReadOptions = {}): Reading {
  const { name = "This rule", kind = "ability", timing, rules = [] } = options;
  const text: Text = { paragraphs: linesOf(source), heading: { name, kind, timing }, position: { line: 1, column: 1 } };
  const names = namesIn([...rules, { name, kind }]);
  const outcome = readParagraphs(text.paragraphs, text.heading, names);
  const { description } = outcome;
  if (description) return { description, reading: inEnglish(description, text.heading, { rules }), unread: [] };
  return { reading: null, unread: withSuggestions(outcome, text, names) };
}
