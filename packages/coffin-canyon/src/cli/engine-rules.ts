import type { Rules } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { loadBooks } from "./load-rules.ts";
import type { CommonOptions } from "./shared.ts";

/** The options that `--ruling ID=OPTION` picks. */
export function parseRulings(picks: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    picks.map((pick) => {
      const [id, option, ...rest] = pick.split("=").map((part) => part.trim().toLowerCase());
      if (id && option && rest.length === 0) return [id, option];
      throw new InputError("bad-option", `--ruling takes ID=OPTION, such as natural-six=hit-only, not "${pick}".`);
    }),
  );
}

/** The rulebook and its supplement, with what `--rules` and `--ruling` ask for. */
export async function loadEngineRules(options: CommonOptions): Promise<Rules> {
  const [{ createRules }, { facts: supplement }, own] = await Promise.all([
    import("@coffin-canyon/engine"),
    import("@coffin-canyon/definitions/supplement-facts"),
    loadBooks(options, "coffin-canyon"),
  ]);
  return createRules({ books: [supplement, ...own], rulings: parseRulings(options.ruling) });
}
