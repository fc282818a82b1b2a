import type { Position, Rule } from "../core/index.ts";
import { KIND_NAMES } from "../core/index.ts";
import { type Diagnostic, error } from "../diagnostic.ts";
import { tally } from "../layout/plain-headings.ts";
import type { Entry } from "../parse/parse-book.ts";
import { termKey } from "../parse/terms.ts";
import { isTitleCase } from "../text/casing.ts";
import { booksInView, type Context, cite } from "./context.ts";

/** A heading that comes this often, such as "Design Notes", is part of a book's pattern and names no rule. */
const PATTERN = 4;
const DEFINITION = /^(\p{L}[\p{L} ]{0,30}?)(?:\([^()]{1,4}\))?(?: [-‐-―−]{1,3} |[–—]|: )\S/u;

/** The name that a passage such as "Quick Step — Make a free move" defines. */
export function definedName(text: string): string | undefined {
  const name = DEFINITION.exec(text)?.[1];
  return name && isTitleCase(name) ? name : undefined;
}

/** Finds rules and rulings that are defined twice. */
export function checkDuplicates({ entries, book }: Context): Diagnostic[] {
  const bareKey = ({ key }: Rule): string => key.replace(/~\d+$/, "");
  const stated = entries.filter(({ rule, section }) => section.title && (rule.text !== "" || rule.kind !== "section"));
  const uses = tally(stated.filter(({ rule }) => rule.kind === "section").map(({ rule }) => bareKey(rule)));
  const named = [
    ...stated
      .filter(({ rule }) => (uses.get(bareKey(rule)) ?? 0) < PATTERN)
      .map(({ rule }) => ({ key: bareKey(rule), name: rule.name, position: rule.position })),
    ...book.rulings.map(({ id, position }) => ({ key: `ruling/${id}`, name: `The ruling ${id}`, position })),
  ];
  const firsts = new Map<string, Position>();
  return named.flatMap(({ key, name, position }) => {
    const first = firsts.get(key);
    if (!first) firsts.set(key, position);
    if (!first) return [];
    const message = `${name} is defined twice: at ${cite(first)} and at ${cite(position)}.`;
    return [{ ...error("duplicate-name", position, message, "Merge the two, or rename one."), related: [first] }];
  });
}

/** Finds a list that coins names, one of which is already a rule's. A ruling beside it that names the clash settles it. */
export function checkSecondMeanings(context: Context): Diagnostic[] {
  const rules = new Map(
    booksInView(context).flatMap((book) => book.rules.map((rule) => [termKey(rule.name), rule] as const)),
  );
  return context.entries.flatMap((entry) => {
    const defined = entry.body.passages.flatMap(({ kind, text, locate }) => {
      const name = kind === "row" ? undefined : definedName(text);
      return name ? [{ name, locate, known: rules.get(termKey(name)) }] : [];
    });
    // Where most of the names are rules already, the list comments on them.
    if (defined.filter(({ known }) => !known).length <= Math.max(1, defined.length / 2)) return [];
    return defined.flatMap(({ name, locate, known }) => {
      if (!known || known.kind === "section" || known.key === entry.rule.key || isSettled(entry, name)) return [];
      const here = locate(0);
      const other = `the ${KIND_NAMES[known.kind]} at ${cite(known.position)}`;
      const message = `${name} has two meanings: an entry of ${entry.rule.name} at ${cite(here)}, and ${other}.`;
      const fix = "Rename one, or add a ruling here that tells them apart.";
      return [{ ...error("two-meanings", here, message, fix), related: [known.position] }];
    });
  });
}

function isSettled({ body }: Entry, name: string): boolean {
  return body.rulings.some(({ ruling }) => ruling.text.includes(name));
}
