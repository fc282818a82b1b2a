import { expect, test } from "vitest";
import { diffBooks, errataToHtml, errataToMarkdown, findErrata, parseBook, toChangeset } from "../index.ts";

const BOOK = `## Sprint — Passive

This model may add 2 inches to a move. It cannot shoot afterwards.

## Duck — Reactive

Cancel 1 Success.
`;
const books = (from, to) => [parseBook(BOOK), parseBook(BOOK.replace(from, to))];
const errata = (from, to) => findErrata(...books(from, to));

test("only the changed sentence is given, with its changed words marked", () => {
  const entries = errata("2 inches to a", "3 inches to any one");
  expect(entries).toMatchObject([
    { id: "sprint", name: "Sprint", before: "This model may add 2 inches to a move. It cannot shoot afterwards." },
  ]);
  expect(errataToMarkdown(entries)).toBe(
    "# Errata\n\n## Sprint\n\n- Was: This model may add ~~2~~ inches to ~~a~~ move.\n- Now: This model may add **3** inches to **any one** move.\n",
  );
});

test.each([
  ["Duck", "Dive", { kind: "renamed", name: "Dive", formerName: "Duck", notes: ["Renamed from Duck."], sentences: [] }],
  ["Reactive", "Passive", { kind: "changed", notes: ["Its timing changes from Reactive to Passive."] }],
  [/## Duck.*/s, "", { kind: "removed", before: "Cancel 1 Success.", after: null }],
  [/$/, "\n## Hop — Passive\n\nIt hops.", { kind: "added", before: null, after: "It hops." }],
  [
    " It cannot shoot afterwards.",
    "",
    { sentences: [{ before: [{ text: "It cannot shoot afterwards." }], after: [] }] },
  ],
])("%s changed to %j is one entry", (from, to, entry) => {
  expect(errata(from, to)).toMatchObject([entry]);
});

test("another way of writing the same is no erratum", () => {
  expect(errata("2 inches", '2"')).toEqual([]);
  expect(errataToMarkdown([])).toContain("No rule has changed.");
});

test("an editor's text stays text", () => {
  const entries = errata("Cancel 1", "<script>Cancel</script> 1");
  expect(errataToHtml(entries, "<i>")).not.toMatch(/<script|<i>/);
  expect(errataToMarkdown(entries)).toContain("\\<script\\>");
});

test("a changeset has the words of the errata, and its bump follows the gravest change", () => {
  const changeset = (from, to) => toChangeset("game", diffBooks(...books(from, to)), errata(from, to));
  expect(changeset("2 inches", "3 inches")).toBe(`---
"game": minor
---

Changes to the rules:

- Sprint: 2 → 3 inches.
  - Was: This model may add ~~2~~ inches to a move.
  - Now: This model may add **3** inches to a move.
`);
  expect(changeset("move", "walk")).toContain("patch");
  expect(changeset(/## Duck.*/s, "")).toContain("major");
});
