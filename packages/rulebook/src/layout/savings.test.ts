import { describe, expect, test } from "vitest";
import { decodeText } from "../core/decode.ts";
import { diffBooks } from "../diff/diff-books.ts";
import { parseBook } from "../parse/parse-book.ts";
import { authorsText, definitionsOf, PLAIN, sources } from "../test-support/books.ts";
import { paged, SAVINGS } from "../test-support/savings.ts";
import { toTitleCase } from "../text/casing.ts";
import { findCutOff, findGarbling } from "../text/damage.ts";
import { layOut } from "./lay-out.ts";

const BOOKS = {
  "a small plain text": [{ file: "plain.txt", text: PLAIN }],
  "rules-source": sources,
  ...(authorsText && { "the author's text": [{ file: "original.txt", text: authorsText }] }),
};

describe.each(Object.entries(BOOKS))("%s gives the same definitions", (_, files) => {
  const clean = definitionsOf(parseBook(files));
  test.each(Object.entries(SAVINGS))("with %s", (_, save) => {
    expect(definitionsOf(parseBook(files.map(({ file, text }) => ({ file, text: save(text) }))))).toEqual(clean);
  });
});

describe.each([PLAIN, ...(authorsText ? [authorsText] : [])].map((text, index) => [index, text]))(
  "plain text %i is the same book",
  (_, text) => {
    const clean = parseBook(text);
    test.each([
      ["with page numbers", paged("\f", "", String)],
      [
        "with running heads",
        paged("\f", "Core Rules, third printing\n\n", (page, pages) => `Page ${page} of ${pages}`),
      ],
      ["with page numbers and no form feeds", paged("", "", (page) => `- ${page} -`)],
      ["with its abilities in Title Case", (all) => all.replace(/^[A-Z ]+(?= — [PMRO][a-z])/gm, toTitleCase)],
      ["with bullets under its labels", (all) => all.replace(/^(Terrain|Effects|Environment)\n/gm, "$&-   ")],
    ])("%s", (_, save) => {
      expect(diffBooks(clean, parseBook(save(text)))).toEqual([]);
    });
  },
);

describe("encodings", () => {
  const text = "Café — roll –1 die";
  const utf16 = Buffer.from(text, "utf16le");
  test.each([
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 with no BOM", utf16],
    ["Windows-1252", Buffer.from("Caf\xe9 \x97 roll \x961 die", "latin1")],
  ])("%s", (_, bytes) => {
    expect(decodeText(bytes, "a.txt")).toBe(text);
  });

  test("what is not text is refused by name", () => {
    expect(() => decodeText(Buffer.from("%PDF-1.7"), "a.txt")).toThrow("a.txt: This is a PDF");
    expect(() => decodeText(Buffer.from([1, 0, 0, 200, 3, 4]), "a.txt")).toThrow("binary");
  });

  test("UTF-8 that was read as Windows-1252 is garbled", () => {
    const found = findGarbling(layOut({ file: "a.txt", text: "DUCK\nRoll â€“1 die." }));
    expect(found).toMatchObject([{ code: "garbled-encoding", line: 2, column: 6 }]);
  });
});

test.each([
  [PLAIN.slice(0, PLAIN.indexOf("chair") + 3), true],
  [PLAIN.slice(0, PLAIN.indexOf("to a Move")), true],
  ["## Duck — Reactive\n\nCancel 1 Success of the\n", true],
  ["## Duck — Reactive\n\n```example\ntitle: Half", true],
  [PLAIN, false],
  ["## Duck — Reactive\n\nCancel 1 Success", false],
])("case %#: a file is known to be cut off or whole", (text, isCut) => {
  expect(findCutOff(layOut({ file: "a.txt", text })).map(({ code }) => code)).toEqual(isCut ? ["cut-off"] : []);
});
