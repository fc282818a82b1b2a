import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { parseBook, readSource } from "../index.ts";

const run = (text, marks = "") => `<w:r><w:rPr>${marks}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (runs, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
const styled = (style, text) => paragraph(run(text), `<w:pStyle w:val="${style}"/>`);
const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join("")}</w:tr>`;

const STYLES = `<w:styles>
  <w:style w:styleId="berschrift2"><w:name w:val="heading 2"/></w:style>
  <w:style w:styleId="Ability"><w:name w:val="Ability"/><w:basedOn w:val="berschrift2"/></w:style>
  <w:style w:styleId="TOC2"><w:name w:val="toc 2"/></w:style>
  <w:style w:styleId="SourceCode"><w:name w:val="Source Code"/></w:style>
</w:styles>`;

function document(...body) {
  return zipSync({
    "word/styles.xml": strToU8(STYLES),
    "word/footnotes.xml": strToU8(
      `<w:footnotes><w:footnote w:id="2">${paragraph(run("Melee only."))}</w:footnote></w:footnotes>`,
    ),
    "word/document.xml": strToU8(`<w:document><w:body>${body.join("")}</w:body></w:document>`),
  });
}
const markdown = (...body) => readSource(document(...body), "a.docx").text.trim();

test("headings come from styles in any language, and the table of contents is left out", () => {
  expect(markdown(styled("TOC2", "Lasso — Passive 3"), styled("Ability", "Lasso — Passive"))).toBe(
    "## Lasso — Passive",
  );
});

test("tracked changes are accepted, and struck or hidden words are not read", () => {
  const changed = `<w:del><w:r><w:delText>1</w:delText></w:r></w:del><w:ins>${run("3")}</w:ins>`;
  const unread = run(" twice", "<w:strike/>") + run(" once", "<w:vanish/>");
  expect(
    markdown(
      paragraph(
        run("Deal ") + run("+", "<w:b/>") + changed.replace("<w:rPr>", "<w:rPr><w:b/>"),
        "<w:rPr><w:del/></w:rPr>",
      ),
      paragraph(run(" damage", '<w:b w:val="0"/>') + unread + run(".")),
    ),
  ).toBe("Deal **+3** damage.");
});

test("lists, tables, footnotes and examples keep their shape", () => {
  const text = markdown(
    styled("Ability", "Lasso — Passive"),
    paragraph(`${run("Roll ")}<w:r><w:noBreakHyphen/></w:r>${run("1 die.")}<w:r><w:footnoteReference w:id="2"/></w:r>`),
    paragraph(run("Pull."), '<w:numPr><w:numId w:val="1"/></w:numPr>'),
    `<w:tbl>${row("Roll", "Result")}${row("6", "a|b")}</w:tbl>`,
    ...["title: A pull", "steps:", "  - activate: a"].map((line) => styled("SourceCode", line)),
  );
  expect(parseBook(text).rules.at(-1)).toMatchObject({
    text: "Roll -1 die.\nMelee only.\n- Pull.\nRoll | Result\n6 | a|b",
    tables: [{ rows: [["6", "a|b"]] }],
    examples: [{ data: { title: "A pull", steps: [{ activate: "a" }] } }],
  });
});

test.each([
  ["a.docx: Too large", () => zipSync({ "word/document.xml": new Uint8Array(21_000_000) }, { level: 1 })],
  ["a.docx: This Word document is damaged", () => document(styled("Ability", "Lasso")).slice(0, -240)],
  ["a.docx: This Word document is damaged", () => document("<w:sdt>".repeat(50_000), "</w:sdt>".repeat(50_000))],
])("a bad document is refused: %s", (message, bytes) => {
  expect(() => readSource(bytes(), "a.docx")).toThrow(message);
});

test("another zip archive is named as one", () => {
  expect(() => readSource(zipSync({ "content.xml": strToU8("<a/>") }), "a.odt")).toThrow("zip archive");
});
