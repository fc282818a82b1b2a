import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { desk, SHARED } from "./test-support/editor.ts";

const BLOW = "## Brutal Blow — Passive\n\n";

/** What `odds` says of one die in melee under a house rule: the most damage, and the warnings. */
function tryOut(text) {
  const { call, write } = desk();
  write("house.md", text);
  const { stdout, stderr } = call("odds", "Q1 Brutal Blow", "Q6", "--rules", "house.md", "--json");
  return { most: JSON.parse(stdout).damage.at(-1).value, stderr };
}

test.each([
  [`${BLOW}This model's melee hits deal ~~+1~~ +3 damage.`, 4],
  [`# Our Club\n\nFor Friday games.\n\n${BLOW}This model's ranged hits deal +3 damage.`, 1],
])("a house rule that is followed gets no warning: %j", (text, most) => {
  expect(tryOut(text)).toEqual({ most, stderr: "" });
});

test.each([
  [`${BLOW}This model's melee hits deal +3 damage by moonlight.`, 4, /house\.md:3:\d+: Brutal Blow: .*moonlight/],
  [`${BLOW}This model's melee hits deal +1.5 damage.`, 2, /Brutal Blow: .*1\.5/],
  ["## Brutal Blows — Passive\n\nThis model's melee hits deal +3 damage.", 2, /Did you mean Brutal Blow\?/],
  ["## Success\n\nEach 4, 5 or 6 counts as 2 Successes.", 2, /Success: .*2 Successes/],
])("one that is not followed is named with its words: %j", (text, most, warning) => {
  expect(tryOut(text)).toEqual({ most, stderr: expect.stringMatching(warning) });
});

test("compare does not call a change harmless that it did not play", () => {
  const { call, write } = desk();
  write("house.md", `${BLOW}This model yodels.`);
  const { stdout } = call("compare", "--rules", "house.md", "--games", "2", "--workers", "1", "--bot", "random");
  expect(stdout).toContain("Not played as written, so not measured: Brutal Blow.");
  expect(stdout).not.toContain("never touched");
});

test("errata lays house rules over the book, and diff says which numbers play follows", () => {
  const { edit, json, write } = desk();
  write("house.md", `${BLOW}This model has +1 Defense.`);
  expect(json("errata", "built-in", "house.md").entries).toMatchObject([
    { id: "brutal-blow", after: "This model has +1 Defense." },
  ]);
  edit("rules-source/02-core-rules.md", "(d6)", "(d8)");
  edit("rules-source/02-core-rules.md", "4, 5 or 6", "5 or 6");
  expect(json("diff", "built-in", "rules-source").changes).toMatchObject([
    { id: "the-quality-die-pool", followed: false },
    { id: "success", followed: true },
  ]);
});

describe.skipIf(!SHARED)("the author's own files", () => {
  test.each(["rulebooks/coffin-canyon.txt", "later-edition"])("%s gets one summary", (name) => {
    const { status, stderr } = desk().call("odds", "Q3", "Q3", "--rules", join(SHARED, "corpus", name));
    expect(status).toBe(0);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining("does not follow the words of")]);
  });
});
