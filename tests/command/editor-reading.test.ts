import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { BRUTAL_EXAMPLE, BRUTAL_NUMBER, desk, OFFENSE, SHARED } from "./test-support/editor.ts";

const counts = (result) =>
  ["abilities", "traits", "unitTypes", "canyonStates", "gameModes"].map((key) => result[key].length);

describe("parse", () => {
  test("lists the built-in rules and those of a folder", () => {
    const { json } = desk();
    expect(counts(json("parse"))).toEqual([72, 7, 9, 9, 5]);
    expect(json("parse", "rules-source").abilities).toContainEqual(
      expect.objectContaining({ id: "take-cover", name: "Take Cover", timing: "reactive", category: "D" }),
    );
  });

  test.each([
    ["empty.md", " \n", "empty"],
    ["data.txt", Buffer.from([0, 1, 2, 3, 255, 0, 0, 9]), "binary"],
    ["faction.json", '{"name": "Rangers"}', "JSON"],
    ["letter.txt", "Dear Sam,\nthe weather is fine.\n", "not a rulebook"],
    ["garbled.md", "## Fear(X) â€” Passive\n\nRoll â€“1 die.\n", "garbled"],
    ["missing.md", undefined, "no such file"],
  ])("refuses %s with its cause", (file, content, cause) => {
    const { call, write } = desk();
    if (content) write(file, content);
    const { status, stdout, stderr } = call("parse", file);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(new RegExp(`^error: ${file}.*${cause}.*\n$`));
  });
});

describe("rule", () => {
  test("finds names in any case, and synonyms", () => {
    const { json } = desk();
    expect(json("rule", "BRUTAL", "blow")).toMatchObject({
      id: "brutal-blow",
      text: expect.stringContaining("+1 damage"),
    });
    expect(json("rule", "overburn")).toMatchObject({ id: "thyrburn", name: "Thyrburn" });
  });

  test("shows a house rule from --rules", () => {
    const { json, write } = desk();
    write("house.md", "## Trick Shot — Passive\n\nRoll +1 die.\n");
    expect(json("rule", "trick shot", "--rules", "house.md")).toMatchObject({ id: "trick-shot", text: "Roll +1 die." });
  });

  test("marks a ruling as one", () => {
    const { stdout } = desk().call("rule", "natural-six", "--ruling", "natural-six=hit-only");
    expect(stdout).toContain("Ruling natural-six (this project's reading, not the author's rule)");
    expect(stdout).toContain("hit-only (picked)");
  });

  test("suggests names for a typo", () => {
    expect(desk().json("rule", "brutle blow")).toMatchObject({
      status: 1,
      suggestions: expect.arrayContaining(["Brutal Blow"]),
    });
  });
});

describe("run", () => {
  test("a changed number changes the result, from a folder, a chapter or one section", () => {
    const { call, edit, json, write } = desk();
    write("blow.yaml", BRUTAL_EXAMPLE);
    expect(json("run", "blow.yaml")).toMatchObject({ status: 0, examples: [{ title: "A heavy blow", passed: true }] });
    edit(OFFENSE, BRUTAL_NUMBER, "$1+2 damage");
    write("one.md", "## Brutal Blow — Passive\n\nDeal +2 damage.\n");
    write("one.txt", Buffer.from("\ufeffBRUTAL BLOW - Passive\r\n• Deal +2 damage\r\n", "utf16le"));
    write("harder.yaml", BRUTAL_EXAMPLE.replace("quality: 3", "quality: 2"));
    for (const rules of ["rules-source", OFFENSE, "one.md", "one.txt"]) {
      const { status, examples } = json("run", "blow.yaml", "harder.yaml", "--rules", rules);
      expect([status, examples.map(({ passed }) => passed)]).toEqual([1, [false, true]]);
    }
    expect(call("run", "blow.yaml", "--rules", "one.md", "--explain").stdout).toMatch(
      /FAIL[\s\S]*Brutal Blow[\s\S]*blow\.yaml:9:25: /,
    );
  });

  test("plays the examples of both books in a folder", () => {
    const { status, examples } = desk().json("run", "rules-source");
    expect(status).toBe(0);
    expect(examples.some(({ file }) => file.includes("grave-coffins"))).toBe(true);
  });

  test.each([
    ["broken YAML", "title: [One\nsteps:", /^error: a\.yaml:2:\d+: This is not valid YAML/],
    ["an unknown name", BRUTAL_EXAMPLE.replace("Brutal Blow", "Brutl Blow"), /^error: a\.yaml:3:21: .*Brutal Blow/],
    ["an empty file", "", /^error: a\.yaml: There are no examples/],
  ])("places %s", (_, text, message) => {
    const { call, write } = desk();
    write("a.yaml", text);
    expect(call("run", "a.yaml")).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

describe("import", () => {
  test("writes chapters, and overwrites nothing unasked", () => {
    const { call, json, read, write } = desk();
    write("book.txt", "SPECIAL ABILITIES\nA. TRICKS\nFor the road.\nDUCK — Reactive\n• Cancel 1 Success\n");
    const file = join("draft", "abilities", "a-tricks.md");
    expect(json("import", "book.txt", "--out", "draft").files).toEqual([file]);
    expect(read(file)).toContain("## Duck — Reactive\n\n- Cancel 1 Success\n");
    write(file, "My own work.");
    expect(call("import", "book.txt", "--out", "draft").status).toBe(2);
    expect(read(file)).toBe("My own work.");
    expect(call("import", "book.txt", "--out", "draft", "--force").status).toBe(0);
    expect(read(file)).toContain("Duck");
  });
});

test.skipIf(!SHARED)("the author's text is parsed, and a number changed in it is played", () => {
  const { json, read, write, folder } = desk();
  const original = join(SHARED, "corpus/rulebooks/coffin-canyon.txt");
  expect(counts(json("parse", original))).toEqual([72, 7, 9, 9, 5]);
  expect(json("run", join(SHARED, "examples"), "--rules", original).status).toBe(0);
  write("changed.txt", read(relative(folder, original)).replace(/(BRUTAL BLOW[^+]*)\+1/, "$1+2"));
  write("harder.yaml", BRUTAL_EXAMPLE.replace("quality: 3", "quality: 2"));
  expect(json("run", "harder.yaml", "--rules", "changed.txt").status).toBe(0);
});

test("a number dropped from a section of plain text is warned of", () => {
  const { call, write } = desk();
  write("house.txt", "COVER\nCover grants extra Defense.\nFAST — Passive\nMove +3 inches.\n");
  expect(call("rule", "fast", "--rules", "house.txt")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('house.txt:1:1: Cover gives no number for "defense", so the built-in one is used.'),
  });
});
