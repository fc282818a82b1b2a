import { diffArrays } from "diff";
import { type Book, KIND_NAMES, type Rule, type RuleKind, type Ruling, TIMING_LABELS } from "../core/index.ts";
import { byKey, diffBooks, idOf, kindOf, nameOf } from "../diff/diff-books.ts";
import { compareNumbers } from "../diff/numbers.ts";
import { readWording, statedText } from "../diff/wording.ts";

/** Some words of a sentence. They are `marked` where the other version of the sentence lacks them. */
export interface MarkedWords {
  readonly text: string;
  readonly marked: boolean;
}

/** A sentence as it was and as it is. One side is empty where the sentence was added or taken out. */
export interface SentenceChange {
  readonly before: readonly MarkedWords[];
  readonly after: readonly MarkedWords[];
}

/** What players must know of one rule or ruling that differs between two books. */
export interface Erratum {
  /** A rule's id, or `ruling/ID` for a ruling. */
  readonly id: string;
  readonly name: string;
  readonly of: RuleKind | "ruling";
  readonly kind: "added" | "removed" | "renamed" | "changed";
  /** The name that a renamed rule had. */
  readonly formerName?: string;
  /** The rule's whole text, or null in the book that lacks it. */
  readonly before: string | null;
  readonly after: string | null;
  /** What happened, in short, such as "New ability (Passive)." or "1 → 2 damage." */
  readonly notes: readonly string[];
  readonly sentences: readonly SentenceChange[];
}

type Stated = Rule | Ruling;

const SENTENCE_BREAK = /\n+ *(?:- )?|(?<=[.!?]["”)]?) +(?=[\p{Lu}\d("“])/u;
const TOKEN = /[+−-]?\d+(?:[.,]\d+)*\+?|[\p{L}'’]+|\s+|./gu;
/** Past this many differences two texts have nothing in common that a reader would look for. */
const MOST_EDITS = 400;

/** Lists each rule that plays or reads differently, in the order of the new book. */
export function findErrata(before: Book, after: Book): Erratum[] {
  const [old, now] = [byKey(before), byKey(after)];
  const positions = new Set(diffBooks(before, after).map(({ position }) => position));
  const gone = new Map([...old].filter(([key]) => !now.has(key)).map(([, source]) => [source, signatureOf(source)]));
  const entries = [...now].flatMap(([key, source]) => {
    if (!positions.has(source.position)) return [];
    const signature = signatureOf(source);
    const earlier = old.get(key) ?? [...gone].find(([, each]) => each === signature)?.[0];
    if (earlier) gone.delete(earlier);
    const entry = toErratum(source, earlier, source);
    return entry.notes.length + entry.sentences.length > 0 ? [entry] : [];
  });
  return [...entries, ...[...gone.keys()].map((source) => toErratum(source, source, undefined))];
}

/** What a rule that was only renamed keeps: its kind and its words, with a blank for its name. */
function signatureOf(source: Stated): string {
  return `${kindOf(source)} ${readWording(statedText(source, true).replaceAll(nameOf(source), "")).words}`;
}

function toErratum(source: Stated, old: Stated | undefined, now: Stated | undefined): Erratum {
  const formerName = old && now && nameOf(old).toLowerCase() !== nameOf(now).toLowerCase() ? nameOf(old) : undefined;
  const textOf = (each?: Stated): string | null => (!each ? null : "key" in each ? each.text : statedText(each, true));
  const label = "key" in source && source.timing ? ` (${TIMING_LABELS[source.timing]})` : "";
  const what = KIND_NAMES[kindOf(source)];
  return {
    id: idOf(source),
    name: nameOf(source),
    of: kindOf(source),
    kind: !old ? "added" : !now ? "removed" : formerName ? "renamed" : "changed",
    ...(formerName && { formerName }),
    before: textOf(old),
    after: textOf(now),
    notes: !old ? [`New ${what}${label}.`] : !now ? [`This ${what} is removed.`] : notesOn(old, now, formerName),
    sentences: compareSentences(old ? statedText(old, true) : "", now ? statedText(now, true) : "", !old || !now),
  };
}

function notesOn(old: Stated, now: Stated, formerName: string | undefined): string[] {
  const notes = formerName ? [`Renamed from ${formerName}.`] : [];
  if ("key" in old && "key" in now && old.timing && now.timing && old.timing !== now.timing) {
    notes.push(`Its timing changes from ${TIMING_LABELS[old.timing]} to ${TIMING_LABELS[now.timing]}.`);
  }
  const [before, after] = [readWording(statedText(old, true)), readWording(statedText(now, true))];
  const numbers = before.words === after.words ? compareNumbers(before, after) : [];
  if (numbers.length > 0) notes.push(`${numbers.join("; ")}.`);
  const [was, is] = [old, now].map((each) => ("key" in each ? undefined : each.options[0]?.id));
  return was && is && was !== is ? [...notes, `Its default changes from "${was}" to "${is}".`] : notes;
}

function compareSentences(before: string, after: string, isWhole: boolean): SentenceChange[] {
  const [old = [], now = []] = [before, after].map((text) =>
    text.replace(/^- /, "").split(SENTENCE_BREAK).filter(Boolean),
  );
  const whole = (sentences: readonly string[], marked: boolean): MarkedWords[] =>
    sentences.length > 0 ? [{ text: sentences.join(" "), marked }] : [];
  if (isWhole) return old.length + now.length > 0 ? [{ before: whole(old, false), after: whole(now, false) }] : [];
  const keyOf = (sentence: string): string => JSON.stringify(readWording(sentence));
  const parts = diffArrays(old.map(keyOf), now.map(keyOf), { maxEditLength: MOST_EDITS });
  if (!parts) return [{ before: whole(old, true), after: whole(now, true) }];
  const changes: SentenceChange[] = [];
  let [lost, gained]: [string[], string[]] = [[], []];
  const close = (): void => {
    if (lost.length !== gained.length) changes.push(markWords(lost.join(" "), gained.join(" ")));
    else changes.push(...lost.map((sentence, index) => markWords(sentence, gained[index] ?? "")));
    [lost, gained] = [[], []];
  };
  for (const { added, removed, count } of parts) {
    const [fromOld, fromNew] = [added ? [] : old.splice(0, count), removed ? [] : now.splice(0, count)];
    if (added || removed)
      [lost, gained] = [
        [...lost, ...fromOld],
        [...gained, ...fromNew],
      ];
    else close();
  }
  close();
  return changes;
}

function markWords(before: string, after: string): SentenceChange {
  const [old, now] = [before.match(TOKEN) ?? [], after.match(TOKEN) ?? []];
  const parts = diffArrays<string>(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  const side = (other: "added" | "removed"): MarkedWords[] =>
    joinMarks(
      parts
        .filter((part) => !part[other])
        .map(({ value, added, removed }) => ({ text: value.join(""), marked: added || removed })),
    );
  return { before: side("added"), after: side("removed") };
}

/** One mark runs on over the spaces between changed words, and none begins or ends on a space. */
function joinMarks(pieces: readonly MarkedWords[]): MarkedWords[] {
  const tokens = pieces.flatMap(({ text, marked }) => (text.match(/\s+|\S+/g) ?? []).map((each) => ({ each, marked })));
  const joined: { text: string; marked: boolean }[] = [];
  tokens.forEach(({ each: text, marked: own }, index) => {
    const marked = text.trim() === "" ? tokens[index - 1]?.marked === true && tokens[index + 1]?.marked === true : own;
    const last = joined.at(-1);
    if (last?.marked === marked) last.text += text;
    else joined.push({ text, marked });
  });
  return joined;
}
