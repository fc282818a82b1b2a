import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { readUnmarked } from "./unmarked.ts";

const LINES = [
  "",
  "Roll 1 die.",
  "- +1 damage",
  "- Move & hide",
  "1. First",
  "- - Inner",
  "  - Inner",
  "*Bold*",
  "a &amp; b",
  "---",
  "+ 1",
  "- 2) b",
];

const shape = ({ type, value, ordered, children, position }) => ({
  type,
  value,
  ordered,
  children: children?.map(shape),
  lines: type === "paragraph" ? [position.start.line, position.end.line] : undefined,
});

test("whatever it reads, it reads as remark does", () => {
  const remark = unified().use(remarkParse);
  const texts = LINES.flatMap((a) => LINES.flatMap((b) => LINES.map((c) => [a, b, c].join("\n"))));
  const read = texts.filter(readUnmarked);
  expect(read).toContain("Roll 1 die.\n- +1 damage\n- Move & hide");
  for (const text of read) expect(readUnmarked(text).map(shape), text).toEqual(remark.parse(text).children.map(shape));
});
