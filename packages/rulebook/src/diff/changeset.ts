import type { Change } from "./diff-books.ts";

/** The text of a changeset for some changes. Only rewording is a patch; losing a rule that has an id type breaks code. */
export function toChangeset(packageName: string, changes: readonly Change[]): string {
  const breaks = changes.some(({ kind, of }) => kind === "removed" && of !== "section");
  const bump = breaks ? "major" : changes.every(({ kind }) => kind === "wording") ? "patch" : "minor";
  const lines = changes.map(({ name, detail }) => `- ${`${name}: ${detail}`.replace(/[\\`*_<>[\]&]/g, "\\$&")}\n`);
  return `---\n${JSON.stringify(packageName)}: ${bump}\n---\n\nChanges to the rules:\n\n${lines.join("")}`;
}
