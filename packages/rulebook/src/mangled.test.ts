import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "./core/index.ts";
import { checkBook, diffBooks, importBook, LIMITS, parseBook, readExamples, readManuscript } from "./index.ts";
import { PLAIN, sources } from "./test-support/books.ts";

const SEEDED = { seed: 1849, numRuns: 150 };
const MARKS = [
  ...'#>|*_`~[]()\\-–—•"\n\t\0',
  "```example\n",
  "> **Ruling `a`.**",
  " — Passive\n",
  "\ud800",
  "9".repeat(400),
  "constructor",
];
const edit = fc.record({
  at: fc.nat(),
  cut: fc.nat(120),
  paste: fc.oneof(fc.constantFrom(...MARKS), fc.string({ unit: "binary", maxLength: 8 })),
});
const mangle = (texts) =>
  fc.tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: 25 })).map(([text, edits]) =>
    edits.reduce((now, { at, cut, paste }) => {
      const start = at % (now.length + 1);
      return now.slice(0, start) + paste + now.slice(start + cut);
    }, text),
  );
const mangledBook = mangle([PLAIN, PLAIN, ...sources.slice(0, 4).map(({ text }) => text.slice(0, 4000))]);

test("mangled text is parsed, checked and imported, and every finding lies in the file", () => {
  fc.assert(
    fc.property(mangledBook, (text) => {
      const manuscript = readManuscript({ file: "a.md", text });
      const { rules } = manuscript.book;
      expect(new Set(rules.map(({ key }) => key)).size).toBe(rules.length);
      expect(diffBooks(manuscript.book, manuscript.book)).toEqual([]);
      for (const { line, column } of checkBook(manuscript)) {
        expect(column).toBeGreaterThan(0);
        expect(manuscript.layouts[0].lines[line - 1]).toBeTypeOf("string");
      }
      for (const { file } of importBook({ file: "a.md", text })) expect(file).toMatch(/^(abilities\/)?[a-z\d-]+\.md$/);
    }),
    SEEDED,
  );
});

test("mangled YAML gives examples or an error with its place", () => {
  const yaml =
    "title: One\nmodels:\n  a: &a { card: Q3, at: [1, 2] }\n  b: *a\nsteps:\n  - activate: a\n---\ntitle: Two\n".repeat(
      3,
    );
  fc.assert(
    fc.property(mangle([yaml]), (text) => {
      try {
        for (const { position } of readExamples(text, "a.yaml")) expect(position.line).toBeGreaterThan(0);
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault;
        expect(fault.message).toMatch(/^a\.yaml:\d+:\d+: /);
      }
    }),
    SEEDED,
  );
});

test.each([
  ["a book", "a\n".repeat(LIMITS.bookLength), /characters in one rulebook/],
  ["a line", `# A\n${"a".repeat(LIMITS.lineLength + 1)}`, /^rulebook:2:1: .*one line/],
  ["a section", `# A\n## B\n${"Some words.\n".repeat(5000)}`, /^rulebook:2:4: .*under one heading/],
  ["a list", `# A\n## B\n${"- a\n".repeat(501)}`, /lines under one heading/],
  ["nested quotes", `# A\n${">".repeat(5000)} a`, /^rulebook:2:1: .*nested too deeply/],
  ["nested lists", `# A\n${"- ".repeat(50)}a`, /nested too deeply/],
  ["emphasis", `# A\n## B\n${"*a _b ".repeat(1100)}`, /emphasis marks/],
])("%s past its limit is refused", (_, text, message) => {
  expect(() => parseBook(text)).toThrow(message);
});
