import { nearestNames, type Rule } from "../core/index.ts";
import { type Diagnostic, error, warning } from "../diagnostic.ts";
import { type Passage, withoutCode } from "../parse/passages.ts";
import { opensSentence, termKey } from "../parse/terms.ts";
import { allPassages, booksInView, type Context } from "./context.ts";
import { readVocabulary, rootsOf } from "./vocabulary.ts";

const CAPITALISED = /(?<![\p{L}\d'’-])\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){0,5}(?![\p{L}\d])/gu;
const SHOUTED = /(?<=\p{Ll} )\p{Lu}{4,}(?= \p{Ll}|[.,;:]|$)/gu;
/** A sentence's first word that can only be a state, as in "Dazzled models cannot". */
const OPENS_WITH_STATE = /^(\p{Lu}\p{Ll}+ed) (?:models?|enem(?:y|ies)|units?|targets?)\b/u;
const NAMED_TABLE =
  /(?<=\b(?:[Tt]he|a|an) )((?:\p{Lu}[\p{L}-]* ){1,4})(?:[Tt]able|[Cc]hart)\b|(?<=\b(?:[Cc]onsult|[Rr]oll (?:\w+ )?on) the )((?:\p{Ll}+ ){1,3})(?:table|chart)\b/gu;
/** The words around a name that show it to be a state, an action or another piece of the game, not lore. */
const MECHANICAL_BEFORE =
  /(?:\d|\b(?:is|are|becomes?|be|stays?|while|as|gains?|suffers?|removes?|ignores?|takes?|makes?|uses?|has|with)(?: an?)?(?: free)?) $/i;
const MECHANICAL_AFTER =
  /^(?:\(\w{1,2}"?\)| (?:ability|action|condition|flag|marker|token|state|test|trait|terrain)\b)/i;
const POINTS_BEFORE =
  /\b(?:see(?: also)?|(?:described|defined|detailed|covered|explained) (?:in|under|by))(?: the)? $/i;
const POINTS_AFTER = /^ (?:rules?|section|chapter)\b/i;
/** As in "Tzul ruins": a name that only describes a thing in a list of such things. */
const NAMES_SCENERY = /^ (?!models|attacks|units)\p{Ll}+s(?:,| and| or)/u;
const LEFT_TO_OTHERS =
  /\b(?:defined by|listed on) the (?:scenario|unit card)|\bexamples? (?:include|are)|\bincludes\b/i;

/** Each suggestion searches every name in the book, so only the first findings get one. */
const MOST_SUGGESTED = 50;

/** Finds tables that the text sends the reader to and does not hold. */
export function checkTables(context: Context): Diagnostic[] {
  const tables = booksInView(context).flatMap(({ rules, rulings }) => {
    const names = new Map(rules.map(({ key, name }) => [key, name]));
    return [...rules, ...rulings].flatMap((source) => {
      const title = "name" in source ? source.name : `${source.id} ${names.get(source.rule)}`;
      return source.tables.map(({ header }) => new Set(rootsOf(`${title} ${header.join(" ")}`)));
    });
  });
  return context.entries.flatMap(allPassages).flatMap(({ text, locate }) =>
    [...text.matchAll(NAMED_TABLE)].flatMap(({ 1: titled, 2: lowered, index }) => {
      const name = (titled ?? lowered ?? "").trim();
      const wanted = rootsOf(name);
      if (/^(?:following|same|next|first|second)$/.test(name)) return [];
      if (tables.some((roots) => wanted.every((root) => roots.has(root)))) return [];
      const message = `The ${name} table is referred to and never given.`;
      return [error("undefined-table", locate(index), message, `Add the table under a heading "${name}".`)];
    }),
  );
}

/** Finds game terms and rules that are used and never defined, once in each rule. */
export function checkTerms(context: Context): Diagnostic[] {
  const vocabulary = readVocabulary(context);
  let found = 0;
  const isKnown = new Map<string, boolean>();
  const prose = context.book.rules.map(({ text }) => text).join("\n");
  const ordinary = new Set(prose.match(/(?<!\p{L})\p{Ll}+ed\b/gu));
  return context.entries.flatMap((entry) => {
    // A Canyon State describes a landscape, whose names are lore.
    if (entry.rule.kind === "canyon-state") return [];
    const reported = new Set<string>();
    return allPassages(entry).flatMap((passage) =>
      namesIn(passage, ordinary).flatMap(({ name, offset }) => {
        if (!isKnown.has(name)) isKnown.set(name, vocabulary.knows(name));
        if (isKnown.get(name) || reported.has(termKey(name))) return [];
        const finding = judge(name, offset, passage, entry.rule, found < MOST_SUGGESTED ? vocabulary.names : []);
        if (finding) found++;
        if (finding) reported.add(termKey(name));
        return finding ?? [];
      }),
    );
  });
}

/**
 * The capitalised names in a passage. The first word of a sentence has its capital anyway, and is passed over,
 * unless it names a state and is none of the `ordinary` words that the book also writes in lower case.
 */
function namesIn({ text, spans }: Passage, ordinary: ReadonlySet<string>): { name: string; offset: number }[] {
  const prose = withoutCode(spans);
  const capitalised = [...prose.matchAll(CAPITALISED)].flatMap(({ 0: phrase, index }) => {
    const rest = text.slice(index, index + 60);
    const state = OPENS_WITH_STATE.exec(rest)?.[1]?.toLowerCase();
    const isTerm = /^\S+ condition\b/.test(rest) || (state !== undefined && !ordinary.has(state));
    const opens = !isTerm && opensSentence(text.slice(Math.max(0, index - 12), index));
    const skipped = opens ? `${phrase} `.indexOf(" ") + 1 : 0;
    return skipped < phrase.length ? [{ name: phrase.slice(skipped), offset: index + skipped }] : [];
  });
  return [...capitalised, ...[...prose.matchAll(SHOUTED)].map(({ 0: name, index }) => ({ name, offset: index }))];
}

function judge(
  name: string,
  offset: number,
  passage: Passage,
  rule: Rule,
  names: readonly string[],
): Diagnostic | undefined {
  const before = passage.text.slice(Math.max(0, offset - 40), offset);
  const after = passage.text.slice(offset + name.length, offset + name.length + 20);
  const isPointer = POINTS_BEFORE.test(before) || POINTS_AFTER.test(after);
  const isMechanical = MECHANICAL_BEFORE.test(before) || MECHANICAL_AFTER.test(after);
  const isInRule = rule.kind !== "section" && !LEFT_TO_OTHERS.test(passage.text) && !NAMES_SCENERY.test(after);
  const namesTable =
    /^ (?:table|chart)\b/i.test(after) || (/ (?:Table|Chart)$/.test(name) && /\b(?:the|an?) $/i.test(before));
  if (namesTable || !(isPointer || isMechanical || isInRule)) return undefined;
  const [nearest] =
    name.length > 4
      ? nearestNames(
          name,
          names.filter((each) => Math.abs(each.length - name.length) < 3),
          1,
        )
      : [];
  const fix = `${nearest ? `Did you mean ${nearest}? If not, define` : "Define"} it under a heading, or in **bold** where it is explained.`;
  const position = passage.locate(offset);
  if (isPointer) return error("undefined-rule", position, `The rule "${name}" is referred to and never given.`, fix);
  return (isMechanical ? error : warning)("undefined-term", position, `"${name}" is used and never defined.`, fix);
}
