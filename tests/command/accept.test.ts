import { describe, expect, test } from "vitest";
import { BRUTAL_EXAMPLE, BRUTAL_NUMBER, desk, OFFENSE } from "./test-support/editor.ts";

const SLEDGEHAMMER = "One Success with a sledgehammer is two damage";
const STRONGER = "## Brutal Blow — Passive\n\nThis model deals +2 damage whenever it hits in melee.\n";

describe("accept", () => {
  test("shows what changed, writes nothing unasked, and takes one example by its title", () => {
    const { call, edit, json, read } = desk("supplement", "grave-coffins");
    edit(OFFENSE, BRUTAL_NUMBER, "$1+2 damage");
    const before = read(OFFENSE);
    const { status, examples } = json("accept");
    expect(status).toBe(1);
    // One Success and 2 more damage take Quality 4 to 1.
    expect(examples.find(({ title }) => title === SLEDGEHAMMER)).toMatchObject({
      accepted: false,
      changes: expect.arrayContaining([{ step: 2, what: "rotter's Quality", before: "2", after: "1" }]),
    });
    expect(read(OFFENSE)).toBe(before);
    expect(call("accept", "--only", "no such title")).toMatchObject({ status: 2 });
    call("accept", "--only", SLEDGEHAMMER.toLowerCase());
    expect(json("accept").examples).toHaveLength(examples.length - 1);
  });

  test("with Success on 5+, --all leaves a book that passes its check", () => {
    const { edit, json } = desk();
    edit("rules-source/02-core-rules.md", "4, 5 or 6", "5 or 6");
    edit("rules-source/02-core-rules.md", "4 or more", "5 or more");
    const { status, examples } = json("accept", "--all");
    expect(status).toBe(0);
    expect(examples.length).toBeGreaterThan(50);
    expect(json("check").diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test("a YAML file keeps its comments, layout and line endings", () => {
    const { call, read, write } = desk();
    const saved = (text) => `# Mine\n${text}---\n${text.replace("heavy", "second")}`.replaceAll("\n", "\r\n");
    write("house.md", STRONGER);
    write("mine.yaml", saved(BRUTAL_EXAMPLE));
    expect(call("accept", "mine.yaml", "--rules", "house.md", "--all")).toMatchObject({ status: 0 });
    // Three Successes against Defense 1, and 2 more: Quality 6 falls to 2.
    expect(read("mine.yaml")).toBe(saved(BRUTAL_EXAMPLE.replace("quality: 3", "quality: 2")));
  });

  test("an example that cannot be played is left to its editor", () => {
    const { json, read, write } = desk();
    const typo = BRUTAL_EXAMPLE.replace("Brutal Blow", "Brutal Blew");
    write("mine.yaml", typo);
    expect(json("accept", "mine.yaml", "--all")).toMatchObject({
      status: 1,
      examples: [{ accepted: false, reason: expect.stringContaining("Did you mean Brutal Blow") }],
    });
    expect(read("mine.yaml")).toBe(typo);
  });
});
