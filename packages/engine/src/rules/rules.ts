import { facts } from "@coffin-canyon/definitions/facts";
import { InputError } from "@coffin-canyon/rulebook/core";
import { forGames } from "../generated/for-games.ts";
import { compiled, withRulings } from "./bind.ts";
import { compileRules } from "./compile.ts";
import { needs, readData } from "./read-data.ts";
import { chooseRulings } from "./rulings.ts";
import type { Rules, RulesOptions } from "./types.ts";
import { unreadIn, warningsOf } from "./warnings.ts";

export { compiled } from "./bind.ts";
export type { CompiledRules, Rules } from "./types.ts";

/**
 * Makes a set of rules from the built-in rulebook and whatever you lay over it.
 *
 * @throws {@link InputError} for an unknown ruling, or where a sentence no longer gives a number that the code reads.
 * @example
 * ```ts
 * import { createRules } from "coffin-canyon";
 *
 * const rules = createRules({ rulings: { "natural-six": "hit-only" } });
 * console.log(rules.rulings["natural-six"]);
 * ```
 */
export function createRules({ books = [], rulings, abilities = [] }: RulesOptions = {}): Rules {
  if (books.length + abilities.length === 0) return withRulings(compiled(), rulings);
  if (books.some((book) => !Array.isArray(book?.rules)))
    throw new InputError("bad-rules", "A book must come from parseBook().");
  const data = readData([facts, ...books], abilities);
  const rules = compileRules({ ...data, rulings: chooseRulings(forGames.options, data.rulings, rulings) }, abilities);
  return { ...rules, warnings: [...warningsOf([facts, ...books], needs), ...abilities.flatMap(unreadIn)] };
}
