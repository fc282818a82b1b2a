import { sources } from "@coffin-canyon/definitions/sources";
import { openBook, parseBook, type Source, toMarkdown, toTitleCase } from "@coffin-canyon/rulebook";
import type { Book, Rule, RuleKind } from "@coffin-canyon/rulebook/core";
import { bookOf, builtIn, builtInRules } from "./built-in.ts";

/** One rule as an editor is writing it. */
export interface Draft {
  /** Any text that tells it from the other drafts. Positions cite it as their `file`. */
  readonly id: string;
  /** Its heading and all that stands under it. */
  readonly markdown: string;
  /** Needed for a Terrain Trait, Unit Type, Canyon State or game mode, whose own heading does not say what it is. */
  readonly kind?: RuleKind | undefined;
}

/** A rule found in a file. */
export interface FoundRule extends Omit<Draft, "id"> {
  readonly key: string;
  readonly name: string;
  /** How it stands to the built-in book. */
  readonly status: "new" | "changed" | "same";
}

/** Where a rule stands in a text: from its heading up to the next, as lines counted from 0. */
export interface Stretch {
  readonly from: number;
  readonly to: number | undefined;
}

const FAMILIES: Partial<Record<RuleKind, string>> = {
  trait: "Terrain Traits",
  "unit-type": "Unit Types",
  "canyon-state": "Canyon States",
  "game-mode": "Game Modes",
};
const TITLE = "# House Rules";
const FIRST_HEADING = /^(\s*)(#{1,6})(?= )/;
const FENCE = /^ *(`{3,}|~{3,})/gm;
const EXAMPLES = /^```example\n.*?^```$/gms;
const RULINGS = /^> \*\*(?:Provisional )?Ruling.*(?:\n>.*)*/gim;

export const isFamilyHeading = ({ name }: Rule): boolean => Object.values(FAMILIES).includes(name);

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

export function stretchOf(rule: Rule, { rules }: Book = bookOf(rule)): Stretch {
  const next = rules[rules.indexOf(rule) + 1]?.position;
  return { from: rule.position.line - 1, to: next?.file === rule.position.file ? next.line - 1 : undefined };
}

function cut(lines: readonly string[], { from, to }: Stretch): string {
  return `${lines.slice(from, to).join("\n").trim()}\n`;
}

/** A built-in rule as it is written in `rules-source`, to be changed. Undefined for a key that the book lacks. */
export function draftOf(key: string): Draft | undefined {
  const rule = builtInRules.get(key);
  const text = sources.find(({ file }) => file === rule?.position.file)?.text;
  return rule && { id: key, kind: rule.kind, markdown: cut(linesOf(text ?? ""), stretchOf(rule)) };
}

export function atDepth(markdown: string, depth: number): string {
  return markdown.replace(FIRST_HEADING, `$1${"#".repeat(depth)}`);
}

/** A draft that can stand beside others: it has a heading of the right level, and leaves no block open. */
export function standingAlone({ markdown, kind = "section" }: Draft): string {
  const depth = FIRST_HEADING.exec(markdown)?.[2]?.length;
  const fences = markdown.match(FENCE) ?? [];
  const closed = fences.length % 2 === 0 ? markdown : `${markdown}\n${fences.at(-1)}`;
  const titled = depth ? closed : `## Untitled\n\n${closed}`;
  return `${atDepth(titled, FAMILIES[kind] ? 3 : Math.min(depth ?? 2, 2)).trimEnd()}\n`;
}

/** A draft as a file to parse, and how many lines were put above the editor's first. */
export function sourceOf(draft: Draft): Source & { readonly added: number } {
  const family = FAMILIES[draft.kind ?? "section"];
  return {
    file: draft.id,
    text: (family ? `## ${family}\n\n` : "") + standingAlone(draft),
    added: (family ? 2 : 0) + (FIRST_HEADING.test(draft.markdown) ? 0 : 2),
  };
}

/** Some drafts as one Markdown file, each under the heading that tells its kind. */
export function joinDrafts(name: string, drafts: readonly Draft[]): string {
  const families = Object.entries(FAMILIES).flatMap(([kind, heading]) => {
    const members = drafts.filter((draft) => draft.kind === kind);
    return members.length > 0 ? [`## ${heading}\n`, ...members.map(standingAlone)] : [];
  });
  const others = drafts.filter(({ kind = "section" }) => !FAMILIES[kind]).map(standingAlone);
  return [`${TITLE}: ${toTitleCase(name.replace(/\s+/g, " ").trim())}\n`, ...others, ...families].join("\n");
}

/** Whether a rule, or a ruling beside it, says anything that the built-in book does not. */
export function differsFromBook(rule: Rule, { rulings }: Book): boolean {
  const stated = ({ name, timing, text }: Rule): string => JSON.stringify([name, timing, text]);
  const own = builtInRules.get(rule.key);
  return !own || stated(own) !== stated(rule) || changedRulings(rule, { rulings }).length > 0;
}

/** The text of each ruling beside a rule that is new, or differs from the built-in one. */
export function changedRulings({ key }: Rule, { rulings }: Pick<Book, "rulings">): string[] {
  const stated = ({ text, options }: Book["rulings"][number]): string =>
    [text, ...options.map((option, index) => `${index === 0 ? "Default" : "Or"}: ${option.text}`)].join("\n");
  return rulings
    .filter(({ rule }) => rule === key)
    .map((ruling) => [stated(ruling), builtIn.rulings.find(({ id }) => id === ruling.id)] as const)
    .flatMap(([text, own]) => (own && stated(own) === text ? [] : [text]));
}

/** The book's rulings and examples still bear on a rule that comes without them, so its draft shows them. */
function withBookApparatus(markdown: string, rule: Rule): string {
  const own = draftOf(rule.key)?.markdown ?? "";
  const missing = [
    ...((rule.rulings.length === 0 && rule.examples.length === 0 && own.match(RULINGS)) || []),
    ...((rule.examples.length === 0 && own.match(EXAMPLES)) || []),
  ];
  return [markdown, ...missing.map((block) => `${block}\n`)].join("\n");
}

/**
 * The rules in a file of Markdown, plain text or dictionary entries, each as a draft would hold it. `name` is there
 * for a file that `draftsToMarkdown` wrote.
 *
 * @throws InputError for a file that is empty, garbled or no rulebook.
 */
export function rulesInFile(source: Source): { name: string | undefined; rules: FoundRule[] } {
  const opened = openBook([source]);
  const isTidy = (text: string, { rules }: Book): boolean => {
    const lines = linesOf(text);
    return rules.every((rule) => rule.text === "" || FIRST_HEADING.test(lines[rule.position.line - 1] ?? ""));
  };
  const text = opened.format === "markdown" && isTidy(source.text, opened) ? source.text : toMarkdown(source);
  const [lines, found] = [linesOf(text), text === source.text ? opened : parseBook({ ...source, text })];
  const rules = found.rules.flatMap((rule): FoundRule[] => {
    if (rule.text === "" && rule.kind === "section" && rule.blocks.length === 0) return [];
    const { key, name } = rule;
    const own = builtInRules.get(key);
    const markdown = withBookApparatus(cut(lines, stretchOf(rule, found)), rule);
    const examplesIn = (each = ""): string => String(each.match(EXAMPLES));
    const isSame = !differsFromBook(rule, found) && examplesIn(markdown) === examplesIn(draftOf(key)?.markdown);
    return [{ key, name, markdown, kind: own?.kind ?? rule.kind, status: !own ? "new" : isSame ? "same" : "changed" }];
  });
  return { name: lines[0]?.startsWith(`${TITLE}: `) ? lines[0].slice(TITLE.length + 2) : undefined, rules };
}
