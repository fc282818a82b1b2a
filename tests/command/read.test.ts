import { join } from "node:path";
import { expect, test } from "vitest";
import { desk, SHARED } from "./test-support/editor.ts";

const fromText = ({ abilities }) => abilities.filter(({ plays }) => plays === "text");

test("at least 45 built-in abilities play from their text", () => {
  const result = desk().json("read");
  expect(result.abilities).toHaveLength(72);
  expect(fromText(result).length).toBeGreaterThanOrEqual(45);
  expect(result.abilities.find(({ id }) => id === "ritual").plays).toBe("code");
});

test("house rules play from their text, as the built-in rule does, or at the table", () => {
  const { json, write } = desk();
  const sections = [
    "## Thick Hide — Passive\n\nThis unit gets +2 Defense.",
    "## Brutal Blow — Passive\n\nA mighty swing is worth +3 damage.",
    "## Moonstruck — Passive\n\nThis model has +1 Defense at midnight.",
  ];
  write("house.md", sections.join("\n\n"));
  expect(json("read", "house.md").abilities).toMatchObject([
    { id: "thick-hide", plays: "text", reading: "This model has +2 Defense.", unread: [] },
    { id: "brutal-blow", plays: "code", reading: "This model deals +3 damage on melee attacks." },
    {
      plays: "table",
      reading: null,
      unread: [{ line: 11, column: 30, text: "midnight", suggestion: "This model has +1 Defense." }],
    },
  ]);
});

test.skipIf(!SHARED)("the sample abilities pass their examples", () => {
  const [examples, abilities] = ["examples.yaml", "abilities.md"].map((file) => join(SHARED, "english", file));
  const { status, stdout, stderr } = desk().call("run", examples, "--rules", abilities);
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: "" });
});

test.skipIf(!SHARED)("the author's later dictionaries are read", () => {
  expect(fromText(desk().json("read", join(SHARED, "corpus/later-edition"))).length).toBeGreaterThanOrEqual(108);
});
