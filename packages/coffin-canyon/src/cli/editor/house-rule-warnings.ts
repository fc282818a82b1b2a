import { cite, scopeOf } from "@coffin-canyon/rulebook";
import { type Book, findQuantity, findUnfollowed, type RuleWarning, sourcesFor } from "@coffin-canyon/rulebook/core";
import type { Game } from "../load-rules.ts";
import { BUILT_IN } from "./books.ts";
import { GAMES } from "./games.ts";
import { counted } from "./words.ts";

/** More warnings than this about a dictionary become one that names the rules. */
const MOST_LINES = 12;
const NAMED_IN_SUMMARY = 5;

/** What a book, laid over a game's built-in rules, says and play does not follow. */
export function unfollowedIn(book: Book, game: Game): RuleWarning[] {
  return findUnfollowed([BUILT_IN[game], book], GAMES[game].code);
}

/** The warnings to print about such a book. A whole rulebook in other words gets one, and one for each number that it cannot give. */
export function warningLines(book: Book, game: Game, path: string): string[] {
  const found = unfollowedIn(book, game);
  const line = ({ position, message }: Pick<RuleWarning, "position" | "message">): string =>
    `warning: ${position ? cite(position) : path}: ${message}`;
  const isWhole = scopeOf(book, BUILT_IN[game]) === "whole" || (book.format === "plain" && found.length > MOST_LINES);
  if (found.length <= (isWhole ? 1 : book.format === "dictionary" ? MOST_LINES : Number.POSITIVE_INFINITY)) {
    return [...found, ...lostNumbers(book, game)].map(line);
  }
  const kinds = new Map(book.rules.map(({ key, kind }) => [key, kind]));
  const isNews = ({ code, rule }: RuleWarning): boolean =>
    code === "unfollowed-timing" ||
    code === "unfollowed-number" ||
    (code !== "unfollowed-words" && kinds.get(rule) === "ability");
  const apart = isWhole ? found.filter(isNews) : [];
  const isAbility = ({ rule }: RuleWarning): number => Number(kinds.get(rule) === "ability");
  const rest = found.filter((each) => !apart.includes(each)).sort((a, b) => isAbility(b) - isAbility(a));
  const names = [...new Set(rest.map(({ name }) => name))];
  const listed = isWhole ? `such as ${names.slice(0, NAMED_IN_SUMMARY).join(", ")}` : names.join(", ");
  const message =
    `The engine does not follow the words of ${counted(names.length, "rule")} here (${listed}). ` +
    "A built-in rule holds, with those of these numbers that fit it, and a new one is a reminder at the table. " +
    "The command read shows where each ability stops.";
  return [{ message }, ...apart, ...lostNumbers(book, game)].map(line);
}

/** A section of plain text that lacks a number leaves the built-in one in force. */
function lostNumbers(book: Book, game: Game): Pick<RuleWarning, "position" | "message">[] {
  return (book.format === "plain" ? GAMES[game].code.needs : []).flatMap((need) => {
    const sources = sourcesFor(book, need);
    const section = book.rules.find((rule) => rule === sources[0] && rule.kind === "section");
    return Object.entries(need.reads).flatMap(([name, read]) => {
      if (!section || need.spare || sources.some(({ quantities }) => findQuantity(quantities, read))) return [];
      const message = `${section.name} gives no number for "${name}", so the built-in one is used.`;
      return [{ position: section.position, message }];
    });
  });
}
