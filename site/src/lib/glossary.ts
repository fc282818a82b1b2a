import type { Rule } from "coffin-canyon/rules";
import { books } from "./books.ts";
import { summarise, termsDefinedBy } from "./outline.ts";

export interface GlossaryEntry {
  readonly term: string;
  /** The rule that the term names, or the one that introduces it. */
  readonly rule: Rule | undefined;
  readonly isName: boolean;
  readonly text: string;
}

const { rules, synonyms } = books["coffin-canyon"];

function ruleNamed(name: string): Rule | undefined {
  return rules.find((rule) => rule.name.toLowerCase() === name.toLowerCase());
}

function sentenceWith(term: string, rule: Rule): string {
  const sentences = rule.text.split(/(?<=\.)\s+|\n/);
  const place = Math.max(
    0,
    sentences.findIndex((sentence) => sentence.includes(term)),
  );
  // "This is called Fog" says nothing without the sentence before it.
  const leansBack = /^(This|These|That|Those|It)\b/.test(sentences[place] ?? "") && place > 0;
  return summarise(sentences.slice(leansBack ? place - 1 : place, place + 1).join(" "), 240);
}

/** The word that an entry is filed under: "The Death Spiral" stands under D. */
export function filedUnder(term: string): string {
  return term.replace(/^(The|An?) /, "");
}

/** Every rule's name, every term that a rule introduces and every older name, from A to Z. */
export function glossary(): GlossaryEntry[] {
  const names = rules.map((rule) => ({ term: rule.name, rule, isName: true, text: summarise(rule.text, 140) }));
  const introduced = rules.flatMap((rule) =>
    termsDefinedBy(rule)
      .filter((term) => !ruleNamed(term))
      .map((term) => ({
        term: term.replace(/^./, (first) => first.toUpperCase()),
        rule,
        isName: false,
        text: sentenceWith(term, rule),
      })),
  );
  const older = synonyms.map(({ from, to }) => ({
    term: from,
    rule: ruleNamed(to) ?? rules.find((rule) => termsDefinedBy(rule).includes(to)),
    isName: false,
    text: `Another name for ${to}.`,
  }));
  return [...names, ...introduced, ...older].sort((first, second) =>
    filedUnder(first.term).localeCompare(filedUnder(second.term), "en"),
  );
}
