import { type RuleKind, toId } from "../core/index.ts";
import { BUILT_IN_NAMES } from "../generated/names.ts";
import { isBare, labelOf, tally } from "./plain-headings.ts";
import type { PlainLine } from "./plain-lines.ts";
import { familyUnder, readTitle, type Title } from "./title.ts";

/** A heading of a plain text with the lines under it. */
export interface PlainSection {
  readonly heading?: PlainLine;
  readonly title?: Title;
  readonly body: PlainLine[];
  depth: number;
  /** Set on the first rule of a family that does not stand right under its family's heading. */
  opensFamily?: RuleKind;
}

/** How many headings may stand between a family's heading and its first rule. */
const FAMILY_REACH = 4;

/** Cuts a plain text at its headings and gives each a level: chapter, rule or member of a family. */
export function outline(lines: readonly PlainLine[], headings: ReadonlySet<PlainLine>): PlainSection[] {
  const sections = cut(lines, headings);
  markChapters(sections);
  sections.forEach((section, index) => {
    const kind = section.title && familyUnder(section.title.name);
    if (kind) markFamily(sections, index, kind);
  });
  markKnownMembers(sections);
  return sections;
}

/** A rule of the built-in book belongs to its family wherever it follows that family's heading, whatever its shape. */
function markKnownMembers(sections: readonly PlainSection[]): void {
  const keyOf = (kind: string | undefined, name = ""): string => `${kind} ${toId(name)}`;
  const wanted = new Set(BUILT_IN_NAMES.map(({ kind, name }) => keyOf(kind, name)));
  let kind: RuleKind | undefined;
  const keys = sections.map(({ title }) => {
    kind = (title && familyUnder(title.name)) ?? kind;
    return { kind, key: keyOf(kind, title?.timing ? "" : title?.name) };
  });
  for (const [index, { key }] of keys.entries()) if (sections[index]?.depth === 3) wanted.delete(key);
  sections.forEach((section, index) => {
    const [before, own] = [sections[index - 1], keys[index]];
    if (section.depth !== 2 || !own || !wanted.delete(own.key)) return;
    section.depth = 3;
    const isUnderFamily = before?.depth === 3 || (before?.depth === 2 && familyUnder(before.title?.name ?? ""));
    if (!isUnderFamily) section.opensFamily = own.kind;
    const after = sections[index + 1];
    if (after?.opensFamily === own.kind && after) after.opensFamily = undefined;
  });
}

function cut(lines: readonly PlainLine[], headings: ReadonlySet<PlainLine>): PlainSection[] {
  const sections: PlainSection[] = [];
  for (const line of lines) {
    const current = sections.at(-1);
    const title = headings.has(line) ? readTitle(line.text) : undefined;
    if (title?.category && current?.heading && current.body.length === 0) {
      // The line over a lettered heading is a running head, not a chapter of its own.
      sections[sections.length - 1] = { heading: line, title, body: [current.heading], depth: 2 };
    } else if (title && !goesOn(current, title)) sections.push({ heading: line, title, body: [], depth: 2 });
    else if (current) current.body.push(line);
    else sections.push({ body: [line], depth: 1 });
  }
  return sections;
}

/** Whether a heading only carries on the section before it, as "Titan — More Rules" does after "Titan". */
function goesOn(section: PlainSection | undefined, title: Title): boolean {
  if (!section?.title || title.timing) return false;
  const [stem = "", rest] = title.name.split(/ [-‐-―−]+ |[–—]/);
  return toId(stem) === toId(section.title.name) && (rest !== undefined || section.body.length === 0);
}

/** A chapter opens where one heading stands right on another, and after the kind of section that closes chapters. */
function markChapters(sections: readonly PlainSection[]): void {
  const idAt = (index: number): string => toId(sections[index]?.title?.name ?? "");
  const opens = sections.map(
    ({ title, body }) => !title || title.category !== undefined || (body.length === 0 && !title.timing),
  );
  const closers = tally(
    opens.map((isChapter, index) => (isChapter && !opens[index - 1] ? idAt(index - 1) : undefined)),
  );
  sections.forEach((section, index) => {
    const followsCloser = index > 0 && (closers.get(idAt(index - 1)) ?? 0) > 1 && !section.title?.timing;
    if (opens[index] || followsCloser) section.depth = 1;
  });
}

/** The rules of a family are the run of sections, after the family's heading, that are all built alike. */
function markFamily(sections: readonly PlainSection[], at: number, kind: RuleKind): void {
  const shapeAt = (index: number): string | undefined => shapeOf(sections[index]);
  let first = at + 1;
  while (!shapeAt(first) || (shapeAt(first) !== shapeAt(first + 1) && (first > at + 1 || sections[first + 1]))) {
    if (sections[first]?.depth !== 2 || ++first > at + FAMILY_REACH) return;
  }
  const shape = shapeAt(first);
  // One section of another shape does not end the run where the run goes on after it.
  for (let index = first; shapeAt(index) === shape || shapeAt(index + 1) === shape; index++) {
    const member = sections[index];
    if (member?.depth !== 2) break;
    member.depth = 3;
    if (index === first && (first > at + 1 || sections[at]?.depth === 1)) member.opensFamily = kind;
  }
}

function shapeOf(section: PlainSection | undefined): string | undefined {
  const opening = section?.body[0];
  if (!opening || section.title?.timing) return undefined;
  const label = labelOf(opening);
  if (label) return `label ${label}`;
  if (section.title?.qualifier) return "qualified";
  return opening.marker || isBare(opening) ? "list" : undefined;
}
