import { createSearch, type SearchResult, searchCatalog } from "@coffin-canyon/search";
import { rulingsPicked } from "../editor/built-in.ts";
import { indented } from "../editor/words.ts";
import { loadBooks } from "../load-rules.ts";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printMessage, printResult } from "../shared.ts";

interface SearchCommandOptions extends CommonOptions {
  readonly limit: number;
  readonly exact?: boolean;
}

const ORIGINS: Readonly<Record<string, string>> = {
  supplement: " (the author's later edition)",
  "grave-coffins": " (Grave Coffins, for another game)",
};

function describe({ name, book, isDraft, ruling, answer }: SearchResult): string {
  const from = (ORIGINS[book] ?? "") + (isDraft ? " (draft)" : "");
  const stamp =
    ruling && `${ruling.provisional ? "Provisional ruling" : "Ruling"}, not the author's rule: ${ruling.title}\n`;
  return `${name}${from}\n${indented((stamp ?? "") + answer)}`;
}

/** The command `search`. */
export async function showSearch(query: string, options: SearchCommandOptions): Promise<void> {
  const rulings = rulingsPicked(options, "coffin-canyon");
  const search = createSearch(searchCatalog({ books: await loadBooks(options, "coffin-canyon"), rulings }));
  const findings = search(query, { limit: options.limit, exact: options.exact });
  const { results, mended, note } = findings;
  if (mended) printMessage(`Searched for "${mended}". Add --exact to search for the words as typed.`);
  if (results.length > 0 || options.json) {
    printResult(options, findings, () => [...(note ? [note] : []), ...results.map(describe)].join("\n\n"));
  }
  if (results.length > 0) return;
  process.exitCode = EXIT_PROBLEM_FOUND;
  printMessage("The rules have nothing on that. Try other words.");
}
