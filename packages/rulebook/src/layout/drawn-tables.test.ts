import { expect, test } from "vitest";
import { parseBook } from "../parse/parse-book.ts";
import { definitionsOf } from "../test-support/books.ts";
import { layOut } from "./lay-out.ts";

const PIPES = `| Roll | Nearby models | Device |
|---|---|---|
| 2–6 | 1 damage within 3 inches | |
| 7–12 | | Destroyed |`;

const DRAWN = {
  "with spaces": `  Roll   Nearby models                 Device
  ------ -------------------------- -----------
  2–6    1 damage within 3 inches
  7–12                                Destroyed`,
  "with spaces, over several lines": `  ------------------------------
  Roll   Nearby     Device
         models
  ------ ---------- ------------
  2–6    1 damage
         within 3
         inches

  7–12              Destroyed
  ------------------------------`,
  "as a grid": `+------+-----------------+-----------+
| Roll | Nearby models   | Device    |
+======+=================+===========+
| 2–6  | 1 damage within |           |
|      | 3 inches        |           |
+------+-----------------+-----------+
| 7–12 |                 | Destroyed |
+------+-----------------+-----------+`,
};

const chapter = (table) => `# Thyr\n\n## Mishaps\n\nRoll on this table.\n\n${table}\n\nThen play on.\n`;
const ruled = (table) =>
  chapter(`> **Ruling \`mishaps\`.** Use these.\n>\n${table.replace(/^/gm, "> ")}\n>\n> *Why:* none is given.`);
const rowsOf = (text) =>
  layOut({ file: "thyr.md", text })
    .markdown.filter((line) => line.text.includes("|"))
    .map((line) => line.text.replace(/ +/g, ""));

test.each(Object.entries(DRAWN))("a table drawn %s reads as one drawn with bars", (_, table) => {
  for (const around of [chapter, ruled]) {
    expect(rowsOf(around(table))).toEqual(rowsOf(around(PIPES)));
    expect(definitionsOf(parseBook(around(table)))).toEqual(definitionsOf(parseBook(around(PIPES))));
  }
});

test("dashes that open no table are left alone", () => {
  expect(rowsOf(chapter("--- --- ---"))).toEqual([]);
});
