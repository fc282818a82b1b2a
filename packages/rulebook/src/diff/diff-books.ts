import type { Book, Position, Rule, RuleKind, Ruling } from "../core/index.ts";
import { KIND_NAMES, TIMING_LABELS, toId } from "../core/index.ts";
import { readFormerNames } from "../layout/title.ts";
import { blocksText, withoutAsides } from "../parse/blocks.ts";
import { compareNumbers } from "./numbers.ts";
import { readWording, statedText, type Wording } from "./wording.ts";

/** One way in which a rule or ruling differs between two books. */
export interface Change {
  /** A rule's id, or `ruling/ID` for a ruling. */
  readonly id: string;
  readonly kind: "added" | "removed" | "timing" | "number" | "wording";
  readonly name: string;
  readonly of: RuleKind | "ruling";
  /** What changed, such as "2 → 3 inches". */
  readonly detail: string;
  /** For a change of number, where the game is known: whether play follows it. */
  readonly followed?: boolean;
  /** Where it stands in the new book, or in the old one if it was removed. */
  readonly position: Position;
}

type Sources = ReadonlyMap<string, Rule | Ruling>;
type Difference = readonly [kind: Change["kind"], detail: string];

/** Compares two books rule by rule. Every numeral counts; layout, letter case and punctuation do not. */
export function diffBooks(before: Book, after: Book): Change[] {
  const [old, now] = [byKey(before), byKey(after)];
  const changes = [...now].flatMap(([key, source]) => {
    const earlier = old.get(key);
    const differences: Difference[] = earlier
      ? compare(earlier, source, findMove(earlier, source, old, now))
      : [["added", `new ${KIND_NAMES[kindOf(source)]}`]];
    return differences.map((difference) => toChange(source, difference));
  });
  const removed = [...old].filter(([key]) => !now.has(key));
  return [
    ...changes,
    ...removed.map(([, source]) => toChange(source, ["removed", `${KIND_NAMES[kindOf(source)]} removed`])),
  ];
}

/** A section with no text states no rule, and nor does a title above the start. */
export function byKey({ rules, rulings }: Book): Sources {
  return new Map<string, Rule | Ruling>([
    ...rules
      .filter(({ id, kind, text }) => kind !== "section" || (id === "preamble" ? /[.!?]$/.test(text) : text !== ""))
      .map((rule) => [rule.key, rule] as const),
    ...rulings.map((ruling) => [`ruling/${ruling.id}`, ruling] as const),
  ]);
}

export function kindOf(source: Rule | Ruling): Change["of"] {
  return "kind" in source ? source.kind : "ruling";
}

export function idOf(source: Rule | Ruling): string {
  if (!("kind" in source)) return `ruling/${source.id}`;
  return source.key.includes("~") ? source.key : source.id;
}

export function nameOf(source: Rule | Ruling): string {
  return "kind" in source ? source.name : `Ruling ${source.id}`;
}

function toChange(source: Rule | Ruling, [kind, detail]: Difference): Change {
  return { id: idOf(source), kind, name: nameOf(source), of: kindOf(source), detail, position: source.position };
}

/** Says so where a rule's numbers all live on in a rule that was split off it, or came with one that was merged in. */
function findMove(old: Rule | Ruling, now: Rule | Ruling, before: Sources, after: Sources): string | undefined {
  const holder = (whole: Rule | Ruling, part: Rule | Ruling, partners: Sources, others: Sources): string | undefined =>
    ("references" in part ? part.references : [])
      .flatMap((key) => (others.has(key) ? [] : (partners.get(key) ?? [])))
      .filter((each) => "name" in each)
      .find((each) => compareNumbers(wordingOf(whole), wordingOf(part, each)).length === 0)?.name;
  const [to, from] = [holder(old, now, after, before), holder(now, old, before, after)];
  return to ? `its numbers moved unchanged to ${to}` : from && `its numbers came unchanged from ${from}`;
}

function wordingOf(...sources: (Rule | Ruling)[]): Wording {
  return readWording(sources.map((source) => statedText(source, true)).join("\n"));
}

function compare(old: Rule | Ruling, now: Rule | Ruling, move: string | undefined): Difference[] {
  const [before, after] = [wordingOf(old), wordingOf(now)];
  const numbers = compareNumbers(before, after);
  const moved = move && numbers.length > 0 ? [move] : [];
  const timing = "kind" in old && "kind" in now ? compareTiming(old, now) : [];
  const renamed = toId(nameOf(old)) === toId(nameOf(now)) ? [] : [`renamed from ${nameOf(old)}`];
  const wording = [
    ...renamed,
    ...(before.words === after.words ? [] : ["reworded"]),
    ...moved,
    ...compareStanding(old, now),
  ];
  const all = [
    ["timing", timing],
    ["number", move ? [] : numbers],
    ["wording", wording],
  ] as const;
  return all.flatMap(([kind, details]) => (details.length > 0 ? [[kind, details.join("; ")] as const] : []));
}

function compareTiming(old: Rule, now: Rule): string[] {
  const label = ({ timing }: Rule): string => (timing ? TIMING_LABELS[timing] : "no timing");
  const limit = (rule: Rule): string => (rule.limit ? `once per ${rule.limit}` : "no limit");
  if (old.timing !== now.timing) return [`${label(old)} → ${label(now)}`];
  // A section may speak of limits without having one.
  return now.kind !== "section" && old.limit !== now.limit ? [`${limit(old)} → ${limit(now)}`] : [];
}

function asidesOf({ blocks }: Rule): string {
  const stated = withoutAsides(blocks);
  const asides = blocksText(blocks.filter((block) => !stated.includes(block))).split("\n");
  return readWording(asides.filter((line) => readFormerNames(line).length === 0).join("\n")).words;
}

function compareStanding(old: Rule | Ruling, now: Rule | Ruling): string[] {
  if ("kind" in old && "kind" in now) {
    const moved = old.category && now.category && old.category !== now.category;
    return [
      ...(asidesOf(old) === asidesOf(now) ? [] : ["flavour reworded"]),
      ...(moved ? [`category ${old.category} → ${now.category}`] : []),
      ...(old.kind === now.kind && old.takesX !== now.takesX ? [now.takesX ? "now takes X" : "no longer takes X"] : []),
    ];
  }
  if ("kind" in old || "kind" in now) return [];
  return [
    ...(old.provisional === now.provisional ? [] : [now.provisional ? "now provisional" : "no longer provisional"]),
    ...(old.options[0]?.id === now.options[0]?.id
      ? []
      : [`default ${old.options[0]?.id ?? "none"} → ${now.options[0]?.id ?? "none"}`]),
    ...(readWording(old.reason).words === readWording(now.reason).words ? [] : ["reason reworded"]),
  ];
}
