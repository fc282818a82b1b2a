import { expect, test } from "vitest";
import { useWorkbench } from "./test-support/workbench.ts";

const { run, json, write } = useWorkbench();

test("rule finds a later ability, says where it is from, and labels a draft", async () => {
  expect(await json("rule", "brutal_pierce")).toMatchObject({ id: "brutal-pierce", book: "supplement" });
  expect((await run("rule", "cruel jest")).stdout).toMatch(/^Cruel Jest .*later edition, draft\)/);
});

test("odds plays a later ability with no flag and no warning", async () => {
  const { stdout, stderr } = await run("odds", "Q1", "Q1 Tough", "--json");
  // Half the dice hit, and 4 saves in 6 fail.
  expect([JSON.parse(stdout).removed, stderr]).toEqual(["1/3", ""]);
});

test("a user's ability of the same name wins", async () => {
  write("own.md", "## Tough — Passive\n\nThis model has +1 inch of Movement.\n");
  expect((await json("odds", "Q1", "Q1 Tough", "--rules", "own.md")).removed).toBe("1/2");
  expect((await json("rule", "tough", "--rules", "own.md")).text).toContain("Movement");
  const { results } = await json("search", "tough", "--rules", "own.md");
  expect(results.filter(({ id }) => id === "tough")).toHaveLength(1);
});
