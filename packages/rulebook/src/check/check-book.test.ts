import { describe, expect, test } from "vitest";
import { InputError } from "../core/index.ts";
import { parseBook, readManuscript } from "../parse/parse-book.ts";
import { authorsText, graveCoffinsText, sources } from "../test-support/books.ts";
import { checkBook } from "./check-book.ts";
import { lockOf, parseLock, printLock } from "./lock.ts";

const BOOK = `# A. Tricks

## Stride — Passive

This model trots 2 inches to a tune.

## Duck — Reactive

Shrug at 1 hit.

## Lasso(X) — Main Action

Pull a model X inches.

## Shove — Passive

Push a model.

> **Ruling \`synonyms\`.** Old names.
>
> | Also written | Name in use |
> |---|---|
> | Lope | Stride |
>
> *Why:* they linger.
`;
const base = parseBook(BOOK);
const code = {
  base,
  coded: ["stride", "duck", "lasso", "shove"],
  needs: [{ id: "stride", from: "rule", reads: { bonus: "inches" } }],
  lock: lockOf(base),
};
const check = (text, options) => checkBook(readManuscript({ file: "a.md", text }), options);
const brief = (found) => found.map(({ code, line, column }) => `${code} ${line}:${column}`);

test("a sound book has no findings, nor has a change to a number that code reads", () => {
  expect(check(BOOK, code)).toEqual([]);
  expect(check(BOOK.replace("2 inches", '3"'), code)).toEqual([]);
});

test.each([
  ["Push a model.", "Push a model, which becomes Dazed.", "undefined-term 17:29"],
  ["Push a model.", "Roll on the Scatter table.", "undefined-table 17:13"],
  ["Push a model.", "Push a model (see Falling).", "undefined-rule 17:19"],
  ["Push a model.", "Push a model with Lope.", "old-synonym 17:19"],
  ["Push a model.", "Push a model X inches.", "undeclared-x 15:4"],
  ["Push a model.", "Push a model. TODO: how far?", "drafting-residue 17:15"],
  ["Push a model.", "Push [illegible] models.", "illegible-text 17:6"],
  ["Push a model.", "- Trip: it falls.\n- Duck: it cowers.\n- Spin: it turns.", "two-meanings 18:3"],
  ["Push a model.", "```example\ntitle: [\n```", "broken-example 18:9"],
  ["X inches", "2 inches", "unused-x 11:4"],
  ["## Shove", "## SHove", "odd-case 15:4"],
  ["## Shove", "## Duck", "duplicate-name 15:4"],
  ["Shove — Passive", "Shove — Pasive", "unknown-timing 15:4"],
  ["Shove — Passive", "Shove", "missing-timing 15:4"],
  ["*Why:* they linger.", "They linger.", "faulty-ruling 19:5"],
])("%s changed to %j gives %s", (from, to, finding) => {
  expect(brief(check(BOOK.replace(from, to)))).toEqual([finding]);
});

test.each([
  ["Shrug at 1 hit.", "Shrug at 1 hit in the rain.", ["reworded 7:4"]],
  ["Duck — Reactive", "Duck — Passive", ["reworded 7:4"]],
  ["2 inches", "a little", ["missing-number 3:4", "reworded 3:4"]],
  ["## Duck", "## Dive", ["deleted-rule 1:3", "at-the-table 9:7"]],
  ["## Duck — Reactive\n", "## Dive — Reactive\n\n*Formerly Duck.*\n", []],
  ["1 hit", "two hits", ["unfollowed-number 9:10"]],
  ["2 inches", "−2 inches", ["bad-number 5:19"]],
  ["2 inches", "2–3 inches", ["bad-number 5:18"]],
  ["Shrug at 1 hit.", "*It took 2 hits once.*\n\nShrug at 1 hit.", []],
])("against the code, %s changed to %s gives %j", (from, to, findings) => {
  expect(brief(check(BOOK.replace(from, to), code))).toEqual(findings);
});

test("a part of a book is not asked for the rest, and is told what play would not follow", () => {
  const part = (text) => brief(check(`## Stride — Passive\n\n${text}\n`, { ...code, lock: undefined }));
  expect(part("This model trots 3 inches to a tune.")).toEqual([]);
  expect(part("This model trots 3 inches, as Duck does.")).toEqual(["unfollowed-words 1:4"]);
  expect(part("Go far.")).toEqual(["unfollowed-words 1:4", "missing-number 1:4"]);
});

test("a lock of version 1 opens, and takes its numbers from the built-in book", () => {
  const { wording } = JSON.parse(printLock(code.lock));
  const lock = parseLock(JSON.stringify({ version: 1, wording }), "lock");
  expect(check(BOOK, { ...code, lock })).toEqual([]);
  expect(brief(check(BOOK.replace("1 hit", "2 hits"), { ...code, lock }))).toEqual(["unfollowed-number 9:10"]);
});

test("a rule that played from its text and stops reading is an error on its words", () => {
  const text = `${BOOK}\n## Hide — Passive\n\nThis model has +1 Defense.\n`;
  const lock = lockOf(parseBook(text));
  const found = (edited) => check(edited, { ...code, lock, borrowsTerms: true });
  expect(found(text.replace("+1 Defense", "+2 Defense"))).toEqual([]);
  expect(found(text.replace("Defense.", "Defense on weekdays."))).toMatchObject([
    { code: "unread-words", severity: "error", line: 29, words: expect.stringContaining("weekdays") },
  ]);
});

test("an example is reported at the step that fails", () => {
  const text = `${BOOK}\n\`\`\`example\ntitle: One\nsteps:\n  - dice: [1]\n\`\`\`\n`;
  const fails = () => () => ({ failures: [{ path: ["steps", 0, "dice"], message: "A die is missing." }] });
  expect(check(text, { playBy: fails })).toMatchObject([
    { code: "failing-example", line: 30, column: 5, message: 'The example "One" fails. A die is missing.' },
  ]);
  const refuses = () => {
    throw new InputError("faulty-table", "No row for 7.", { file: "a.md", line: 19, column: 5 });
  };
  expect(brief(check(text, { playBy: refuses }))).toEqual(["faulty-table 19:5"]);
});

test("a lock file is read back, and a newer or damaged one is refused as that", () => {
  expect(parseLock(printLock(code.lock), "lock")).toEqual(code.lock);
  expect(() => parseLock('{"version":3}', "lock")).toThrow("newer");
  expect(() => parseLock('{"version":1,"wor', "lock")).toThrow("damaged");
});

describe.skipIf(!authorsText)("the authors' own texts", () => {
  test("Coffin Canyon's known faults are found", () => {
    const found = check(authorsText, { base: parseBook(sources) });
    const lines = (code, words) =>
      found.filter((each) => each.code === code && each.message.includes(words)).map(({ line }) => line);
    expect(lines("undefined-table", "Thyrburn Fallout")).toEqual([1616]);
    expect(lines("duplicate-name", "Lucky Break")).toEqual([140]);
    expect(lines("two-meanings", "Deadeye")).toEqual([134, 150]);
    expect(lines("old-synonym", "Overburn")).toEqual([645, 1588, 1778, 1863]);
    expect(lines("old-synonym", "Rabble")).toEqual([161]);
    expect(lines("odd-case", "")).toEqual([462, 675, 1363]);
    expect(lines("undefined-term", '"Pin"')).toContain(133);
    expect(lines("undefined-term", "Exposed")).toEqual([403]);
    expect(lines("undeclared-x", "")).toHaveLength(13);
    expect(lines("drafting-residue", "Final Answer")).toEqual([189]);
  });

  test("Grave Coffins has one illegible cell", () => {
    expect(brief(check(graveCoffinsText, { borrowsTerms: true }))).toEqual(["illegible-text 24:16"]);
  });
});
