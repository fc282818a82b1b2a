import { type Book, didYouMean, InputError, overlayBook } from "@coffin-canyon/rulebook/core";
import { parseRulings } from "../engine-rules.ts";
import { type Game, loadBooks } from "../load-rules.ts";
import type { CommonOptions } from "../shared.ts";
import { BUILT_IN } from "./books.ts";

export { BUILT_IN };

/** The folder that holds the rules in a checkout. */
export const SOURCE_FOLDER = "rules-source";

/** A book with `--rules` laid over it. */
export async function withOverlays(book: Book, game: Game, options: CommonOptions): Promise<Book> {
  return (await loadBooks(options, game)).reduce(overlayBook, book);
}

/** The alternatives that `--ruling` picks for one game. Throws where a pick belongs to neither game. */
export function rulingsPicked(options: CommonOptions, game: Game): Record<string, string> {
  const open = Object.values(BUILT_IN).flatMap(({ rulings }) => rulings.filter((ruling) => ruling.options.length > 0));
  const picks = Object.entries(parseRulings(options.ruling)).flatMap(([id, option]) => {
    const ruling = open.find((each) => each.id === id);
    if (!ruling) {
      const hint = didYouMean(
        id,
        open.map((each) => each.id),
      );
      throw new InputError("unknown-ruling", `There is no ruling "${id}" with alternatives.${hint}`);
    }
    const choices = ruling.options.map((each) => each.id);
    if (!choices.includes(option)) {
      throw new InputError(
        "unknown-option",
        `The ruling ${id} has no option "${option}". Choose ${choices.join(" or ")}.`,
      );
    }
    return BUILT_IN[game].rulings.includes(ruling) ? [[id, option] as const] : [];
  });
  return Object.fromEntries(picks);
}
