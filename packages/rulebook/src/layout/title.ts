import { type RuleKind, type Timing, toId } from "../core/index.ts";
import { isTitleCase } from "../text/casing.ts";

/** What a heading says besides its name. */
export interface Title {
  readonly name: string;
  readonly timing?: Timing;
  readonly declaresX: boolean;
  readonly qualifier?: string;
  /** The letter of a heading such as "C. Offense". */
  readonly category?: string;
}

const LONGEST_TITLE = 120;

/** The timings that a title may give, as a pattern. */
export const LABEL = "passive|main[ -]action|reactive|reaction|once[ -](?:per|a)[ -]game";
const ABILITY = new RegExp(
  String.raw`^((?:\d{1,3}[ -]?|["“])?\p{L}[^:;]*?) ?(?:[-‐-―−]{1,3}|[(\[](?=.*[)\]]$)) ?(${LABEL})(?: ?[/,] ?([\p{L} ]+))?[)\]]?$`,
  "iu",
);
const X_MARK = / ?\( ?x ?(?:["”″]|in\.?|inches)? ?\)$/i;

/** Reads a heading's text. */
export function readTitle(heading: string): Title {
  const text = heading.replace(/\s+/g, " ").trim();
  if (text.length > LONGEST_TITLE) return { name: text, declaresX: false };
  const [, abilityName, label, note] = ABILITY.exec(text) ?? [];
  const declaresX = X_MARK.test(abilityName ?? text);
  const name = (abilityName ?? text).replace(X_MARK, "");
  if (label) return { name, timing: toTiming(label), declaresX, qualifier: note };
  const [, letter, categoryName] = /^([a-z])[.)] (.+)$/i.exec(name) ?? [];
  if (letter && categoryName) return { name: categoryName, category: letter.toUpperCase(), declaresX };
  const [, bareName, qualifier] = /^(.+?) ?\(([^()]+)\)$/.exec(name) ?? [];
  return { name: bareName ?? name, qualifier, declaresX };
}

function toTiming(label: string): Timing {
  if (/^passive/i.test(label)) return "passive";
  if (/^main/i.test(label)) return "main-action";
  return /^react/i.test(label) ? "reactive" : "once-per-game";
}

/** The heading that each family of rules stands under. */
export const FAMILY_HEADINGS: ReadonlyMap<RuleKind, string> = new Map([
  ["trait", "Terrain Traits"],
  ["unit-type", "Unit Types"],
  ["canyon-state", "Canyon States"],
  ["game-mode", "Game Modes"],
]);
const FAMILY_BY_ID = new Map([...FAMILY_HEADINGS].map(([kind, name]) => [toId(name), kind]));

/** The kind of rule that a heading of this name gathers, if any. */
export function familyUnder(name: string): RuleKind | undefined {
  return FAMILY_BY_ID.get(toId(name).replace(/^(?:\d+-)*(?:the-|later-)?/, ""));
}

/** The names in a note such as "Formerly Brutal Blow, then Heavy Blow.", the oldest first. */
export function readFormerNames(note: string): string[] {
  const names = /^(?:formerly|previously|renamed from)(?: called| named| known as)?:? (.{1,200}?)\.?$/i.exec(
    note.trim(),
  )?.[1];
  const all = names
    ?.split(/, (?:and )?(?:then |later )?| (?:and )?then /)
    .map((name) => name.replace(/["“”]|\(X\)/g, ""));
  // "Formerly a miner, it digs well" is flavour.
  return all?.every((name) => isTitleCase(name)) ? all : [];
}
