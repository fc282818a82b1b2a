import type { Erratum } from "../errata/errata.ts";
import { erratumAsItem } from "../errata/print.ts";
import type { Change } from "./diff-books.ts";

/** The text of a changeset, in the words of the errata. Only rewording is a patch; losing a rule that has an id type breaks code. */
export function toChangeset(packageName: string, changes: readonly Change[], errata: readonly Erratum[]): string {
  const breaks = changes.some(({ kind, of }) => kind === "removed" && of !== "section");
  const bump = breaks ? "major" : changes.every(({ kind }) => kind === "wording") ? "patch" : "minor";
  const items = errata.map(erratumAsItem).join("") || "- Notes and reasons are reworded. No rule plays differently.\n";
  return `---\n${JSON.stringify(packageName)}: ${bump}\n---\n\nChanges to the rules:\n\n${items}`;
}
