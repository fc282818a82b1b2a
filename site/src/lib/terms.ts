import type { Rule, Span } from "coffin-canyon/rules";
import { books } from "./books.ts";
import { spansOf } from "./outline.ts";
import type { Game } from "./paths.ts";

const known = new Map<Game, Map<string, string>>();

/** The capitalised words that the parser has linked somewhere in a book, each with its rule. */
function termsIn(game: Game): Map<string, string> {
  let terms = known.get(game);
  if (!terms) {
    const spans = [...books[game].rules, ...books[game].rulings].flatMap(({ blocks }) => blocks.flatMap(spansOf));
    terms = new Map(spans.flatMap(({ text, rule }) => (rule && /^[A-Z][\w -]*$/.test(text) ? [[text, rule]] : [])));
    known.set(game, terms);
  }
  return terms;
}

/**
 * Links the game terms in text that the book holds without links, such as a ruling's options and reason.
 * A lone capitalised word that opens a sentence may be ordinary English, so it is left alone.
 */
export function withTerms(text: string, own: Rule | undefined, game: Game = "coffin-canyon"): Span[] {
  const terms = termsIn(game);
  if (terms.size === 0) return [{ text }];
  const longestFirst = [...terms.keys()].sort((first, second) => second.length - first.length);
  const parts = text.split(new RegExp(`\\b(${longestFirst.join("|")})\\b`));
  const linked = new Set([own?.key]);
  return parts.map((part, index) => {
    const rule = index % 2 === 1 ? terms.get(part) : undefined;
    const opensSentence = !part.includes(" ") && /(^|[.:] )$/.test(parts.slice(0, index).join(""));
    if (!rule || linked.has(rule) || opensSentence) return { text: part };
    linked.add(rule);
    return { text: part, rule };
  });
}
