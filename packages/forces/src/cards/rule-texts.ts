import { FLAGS } from "@coffin-canyon/engine";
import { type Block, type Book, type Rule, TIMING_LABELS, toId } from "@coffin-canyon/rulebook/core";

/** What a card prints for an ability, a Unit Type or a flag. */
export interface RuleText {
  readonly name: string;
  readonly text: string;
  /** As its title gives it, such as "Main Action". */
  readonly timing?: string;
  /** Whether its author has yet to settle it. */
  readonly isDraft?: boolean;
}

/** Texts by id. Plain data. */
export type RuleTexts = Readonly<Record<string, RuleText>>;

const plain = (block: Block | undefined): string =>
  block?.type === "paragraph" ? block.spans.map(({ text }) => text).join("") : "";

/** A rule's words without its flavour: a paragraph in italics, or a closing one on who the models of a type are. */
function effectOf({ id, kind, text, blocks }: Rule): string {
  const flavour = blocks
    .filter((block) => block.type === "paragraph" && block.spans.every(({ style }) => style === "emphasis"))
    .map(plain);
  const lines = text.split(/\n+/).filter((line) => !flavour.includes(line));
  const last = lines.at(-1) ?? "";
  const isPortrait =
    kind === "unit-type" &&
    lines.length > 1 &&
    new RegExp(`^${id}e?s (?:are|have) |count as ${id}\\.$`, "i").test(last);
  return (isPortrait ? lines.slice(0, -1) : lines).join("\n").replace(/^- /gm, "• ") || text;
}

/** The rulebook speaks of a Unit Type loosely. What it really does is in its rulings, and in the Terrain Traits. */
function particularsOf({ key, name }: Rule, book: Book): string[] {
  if (book.isSupplement) return [];
  const aboutIt = (text: string): string[] =>
    text.split(/(?<=\.)\s+/).filter((sentence) => sentence.startsWith(`A ${name} `) && !/\bmay\b/.test(sentence));
  const ruled = book.rulings.flatMap(({ rule, blocks }) =>
    rule === key ? plain(blocks[0]) : aboutIt(plain(blocks[0])),
  );
  return [
    ...book.rules.filter(({ kind }) => kind === "trait").flatMap(({ text }) => aboutIt(text)),
    ...(ruled.length > 0 ? [`Ruling: ${ruled.join(" ")}`] : []),
  ];
}

function* textsIn(book: Book): Generator<[string, RuleText]> {
  const flags = plain(book.rulings.find(({ id }) => id === "card-flags")?.blocks[0]).split(/(?<=\.) /);
  for (const flag of FLAGS) {
    const sentence = flags.find((one) => toId(one).startsWith(`${flag}-`));
    if (sentence) yield [flag, { name: sentence.slice(0, flag.length), timing: "Ruling", text: sentence }];
  }
  for (const rule of book.rules) {
    if (rule.kind !== "ability" && rule.kind !== "unit-type") continue;
    const text = [effectOf(rule), ...(rule.kind === "unit-type" ? particularsOf(rule, book) : [])].join("\n");
    const when = rule.timing === "passive" && rule.limit === "game" ? "once-per-game" : rule.timing;
    const timing = rule.kind === "unit-type" ? "Unit Type" : when && TIMING_LABELS[when];
    yield [
      rule.id,
      { name: rule.name, text, timing, ...(/\bdraft\b/i.test(rule.qualifier ?? "") && { isDraft: true }) },
    ];
  }
}

/**
 * The texts that cards print, from some books. Where two define one name, the later wins.
 *
 * @example
 * ```ts
 * import { ruleTexts } from "coffin-canyon/forces";
 * import { book } from "coffin-canyon/rules";
 *
 * console.log(ruleTexts([book]).dodge?.text);
 * ```
 */
export function ruleTexts(books: readonly Book[]): RuleTexts {
  return Object.fromEntries(books.flatMap((book) => [...textsIn(book)]));
}
