import { expect, test } from "vitest";
import { checkBook } from "../check/check-book.ts";
import { readQuantities } from "../core/index.ts";
import { parseBook, readManuscript } from "../parse/parse-book.ts";

const HEADING = "## Heavy Hand — Passive";
const RULE = "It swats for +3 damage.";
const read = (heading, body) => parseBook(`${heading}\n\n${body}\n`).rules.at(-1);
const clean = read(HEADING, RULE);
const essence = ({ id, timing, wording, quantities }) => ({
  id,
  timing,
  wording,
  numbers: quantities.map(({ value, unit }) => [value, unit]),
});

test.each([
  ...["~~+1 damage~~ +3 damage", "~~+1~~+3 damage", "<del>+1</del> <ins>+3</ins> damage", "<s>+1</s> +3 damage"],
  ...["{--+1--}{+++3++} damage", "{~~+1~>+3~~} damage", "{==+3==}{>>was +1 damage<<} damage"],
  ...["**+3 **damage", "** +3** damage", "*+3 *damage", "+**3** damage", "==+3== damage", "<mark>+3</mark> damage"],
  ...["+3 [[Damage|damage]]", "+3 [[Damage\\|damage]]", "+3 [[damage]]", "+3 [damage](06-combat.md#damage)"],
  ...['<span style="color:red">+3</span> damage', "<b>+3</b> damage", "+3 <!-- +1 --> damage", "+3<br>damage"],
])("%s reads as +3 damage", (words) => {
  expect(essence(read(HEADING, `It swats for ${words}.`))).toEqual(essence(clean));
});

test.each([
  ...["> [!NOTE] It had +1 damage", "> [!tip]- Old\n> It had +1 damage, once per game.", "*It had +1 damage.*\n"],
  ...[
    "<!-- it had +1 damage -->",
    "<!--\n## Old — Passive\n\n+1 damage\n-->",
    "%% it had +1 damage %%",
    "%%\n+1 damage\n%%",
  ],
  "~~It swats for\n+1 damage.~~",
])("the note %j is no part of the rule", (note) => {
  for (const body of [`${note}\n${RULE}`, `${RULE}\n\n${note}`]) {
    expect(essence(read(HEADING, body))).toEqual(essence(clean));
    expect(read(HEADING, body).limit).toBeUndefined();
  }
});

test.each([
  ...[":", " |", ",", " /", " ·"].map((mark) => `## Heavy Hand${mark} Passive`),
  ...[
    "## Passive: Heavy Hand",
    "## 4. Heavy Hand — Passive",
    "## **Heavy Hand:** Passive ability",
    "Heavy Hand: Passive",
  ],
  ...['## <span id="anchor-3"></span>Heavy Hand — Passive', "## Heavy Hand — Passive <!-- new -->"],
  ...["## ~~Light Touch~~ Heavy Hand — Passive", "---\ntitle: Club rules\nversion: 2\n---\n## Heavy Hand — Passive"],
])("the heading %j names the ability", (heading) => {
  expect(essence(read(heading, RULE))).toEqual(essence(clean));
});

test("a number beside struck words is cited where it stands", () => {
  expect(read(HEADING, "It swats for ~~3 or 3~~ 3 damage.").quantities[0].position).toMatchObject({
    line: 3,
    column: 25,
  });
});

test.each([
  ["+2,5 inches", [2.5]],
  ["1 1/2 inches", [1.5]],
  ['1 ½" or 2¼"', [1.5, 2.25]],
  ["two and a half inches", [2.5]],
  ["add .5 inches", [0.5]],
  ["1,000 credits", [1000]],
  ["on 1,3,5", [1, 3, 5]],
  ["it ends.5 models go", [5]],
])("%s is %j", (text, values) => {
  expect(readQuantities(text).map(({ value }) => value)).toEqual(values);
});

test("faces in a row are one span", () => {
  expect(readQuantities("on 4, 5, or 6")).toMatchObject([{ value: 4, max: 6 }]);
  expect(readQuantities("on 2 or 6")).toMatchObject([{ value: 2 }, { value: 6 }]);
});

const YAML = "title: A swat\nsteps:\n  - activate: a";

test.each([`\`\`\`\n${YAML}\n\`\`\``, `\`\`\` yaml\n${YAML}\n\`\`\``, YAML.replace(/^/gm, "    ")])(
  "an example that has lost its label is still one: %j",
  (block) => {
    expect(read(HEADING, `${RULE}\n\n${block}`)).toMatchObject({ text: RULE, examples: [{ title: "A swat" }] });
  },
);

test("a renamed rule keeps its id, and its old names are synonyms", () => {
  const book = parseBook(`${HEADING}\n\n*Formerly Light Touch, then Firm Hand.*\n\n${RULE}`);
  expect(book.rules.at(-1)).toMatchObject({ id: "light-touch", name: "Heavy Hand", wording: clean.wording });
  expect(book.synonyms).toEqual(["Light Touch", "Firm Hand"].map((from) => ({ from, to: "Heavy Hand" })));
  expect(read(HEADING, `*Formerly a smith, it hits hard.*\n\n${RULE}`).id).toBe("heavy-hand");
});

test("examples that a converter ran together are parted, and one that became prose is told of", () => {
  expect(read(HEADING, `${RULE}\n\n${`${YAML}\n${YAML}`.replace(/^/gm, "    ")}`).examples).toHaveLength(2);
  const found = checkBook(readManuscript(`${HEADING}\n\n${RULE}\n\ntitle: A swat\n\nsteps: go.\n`));
  expect(found).toMatchObject([
    { code: "broken-example", line: 5, message: expect.stringContaining("word processor") },
  ]);
});
