import { createRules, type Rules } from "coffin-canyon";
import { houseBooks } from "../../lib/house-rules.ts";

/** The rules that rosters are read under, on every page. */
export function forceRules(): Rules {
  return createRules({ books: houseBooks() });
}
