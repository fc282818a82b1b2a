import { parseBook } from "@coffin-canyon/rulebook";
import { expect, test } from "vitest";
import { readQuestions, readWordGroups } from "./questions.ts";

const text = "# Fights\n\n## Cover\n\nHide.\n\n> **Ruling `low-walls`.** They count.\n>\n> *Why:* nobody says.\n";
const book = parseBook([{ file: "fights.md", text }]);
const read = (questions: string) => readQuestions([{ file: "fights.questions", text: questions }], book);

test("questions go to the rule, ruling or gap above them, however the file is typed", () => {
  const typed = "# A note\r\n[ Cover ]\r\n  is a crate enough? \r\n\r\n[Ruling low-walls] Low walls\r\nknee high\r\n";
  expect(read(`${typed}[none cover] No flying.\r\nwings\r\n[cover]\r\nsandbags`)).toEqual({
    questions: {
      rules: { cover: ["is a crate enough?", "sandbags"] },
      rulings: { "low-walls": ["knee high"] },
      gaps: [{ note: "No flying.", nearest: ["cover"], questions: ["wings"] }],
    },
    titles: { "low-walls": "Low walls" },
    warnings: [],
  });
});

test("a renamed rule or a broken heading is warned of, and its questions go to no other rule", () => {
  const { questions, warnings } = read("stray\n[cover]\nkept\n[covers]\nlost\n[cover]\n[cover\nlost too");
  expect(questions.rules).toEqual({ cover: ["kept"] });
  expect(warnings).toEqual([
    expect.stringMatching(/^fights.questions:1:1: .*no heading/),
    expect.stringMatching(/^fights.questions:4:1: .*no rule "covers".*Did you mean.*cover/),
    expect.stringMatching(/^fights.questions:7:1: .*no closing/),
  ]);
});

test("a line of words is a group", () => {
  expect(readWordGroups("# Note\nhp,  hit points ,health,\n\n")).toEqual([["hp", "hit points", "health"]]);
});
