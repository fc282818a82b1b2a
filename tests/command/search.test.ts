import { expect, test } from "vitest";
import { useWorkbench } from "./test-support/workbench.ts";

const { run, json, write } = useWorkbench();

test("a question gets ids and names, best first, as many as asked for", async () => {
  const { results } = await json("search", "can", "I", "give", "up", "--limit", "2");
  expect(results).toHaveLength(2);
  expect(results[0]).toMatchObject({ id: "withdrawal-and-concession", name: "Withdrawal & Concession" });
});

test("the terminal gets the answer, a ruling is marked, and a minus is no option", async () => {
  const { stdout } = await run("search", "zero", "dice", "after", "-1", "--ruling", "empty-pool=fail");
  expect(stdout).toMatch(
    /^Modifiers\n {2}Ruling, not the author's rule: When penalties take every die\n.*the roll fails/,
  );
});

test("a mended spelling is told of, and --exact overrules it and finds nothing", async () => {
  expect((await run("search", "bezerk")).stderr).toContain('Searched for "berserk"');
  const { status, stdout } = await run("search", "bezerk", "--exact", "--json");
  expect([status, JSON.parse(stdout)]).toEqual([1, { results: [] }]);
});

test("a house rule is found by its text", async () => {
  write("house.md", "# C. Offense\n\n## Trick Shot — Passive\n\nThis model's bullets ricochet round corners.\n");
  expect((await json("search", "ricochet", "--rules", "house.md")).results[0].id).toBe("trick-shot");
});

test.each([[["--limit", "0"]], [["--jsno"]]])("%s is a wrong call", async (extra) => {
  expect((await run("search", "cover", ...extra)).status).toBe(2);
});
