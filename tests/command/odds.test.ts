import { expect, test } from "vitest";
import { useWorkbench } from "./test-support/workbench.ts";

const { run, json, write } = useWorkbench();

const brutalBlow = (damage: number) =>
  `# C. Offense\n\n## Brutal Blow — Passive\n\nThis model deals +${damage} damage whenever it hits in melee.\n`;
write("one.md", brutalBlow(1));
write("three.md", brutalBlow(3));
write("new.md", `${brutalBlow(1)}\n## Trick Shot — Passive\n\nThis model shoots round corners.\n`);
write("crew.txt", "Boss: Q3 Brutal Blow\nHand: Q1\n");

async function losses(...args: string[]) {
  const { damage } = await json("odds", ...args);
  return Object.fromEntries(damage.map((row: { value: number; probability: string }) => [row.value, row.probability]));
}

test("JSON holds exact fractions as text", async () => {
  expect(await json("odds", "Q3", "Q2")).toMatchObject({
    damage: [
      { value: 0, probability: "1/8" },
      { value: 1, probability: "3/8" },
      { value: 2, probability: "1/2" },
    ],
    removed: "1/2",
    mean: "11/8",
  });
});

test("the terminal gets a bar chart", async () => {
  const { stdout } = await run("odds", "Q1", "Q1");
  expect(stdout).toMatch(/^ {2}0 █{15} +50\.0% {2}1\/2$/m);
  expect(stdout).toContain("Removed: 50.0% (1/2)");
});

test("--ranged, --cover, --attacks and --ruling each bear on the odds", async () => {
  expect(await losses("Q2", "Q6", "--ranged", "--cover")).toEqual({ 0: "3/4", 1: "1/4" });
  expect(await losses("Q1", "Q6", "--attacks", "2")).toEqual({ 0: "1/4", 1: "1/2", 2: "1/4" });
  expect(await losses("Q2", "Q6 D4", "--ruling", "natural-six=any-six")).toEqual({ 0: "25/36", 1: "11/36" });
});

test("--use, --charge, --also and --given each bear on the odds", async () => {
  const twoDice = { 0: "1/4", 1: "1/2", 2: "1/4" };
  expect(await losses("Q1 R12 Aim", "Q6", "--ranged", "--use", "aim")).toEqual(twoDice);
  expect(await losses("Q1 Impact(2)", "Q6", "--charge")).toEqual({ 2: "1/2", 3: "1/2" });
  expect(await losses("Q1", "Q6", "--also", "crew.txt#hand")).toEqual(twoDice);
  expect(await losses("Q4", "Q6", "--given", "attacker-wounds=1", "--given", "Attacker Shaken")).toEqual(twoDice);
});

test("what is not in force is named, with its switch, and each tail is given", async () => {
  const { stdout } = await run("odds", "Q2 Backstab, Furious", "Q3 Shield Wall");
  expect(stdout).toMatch(/Not in force\n.*Backstab.*\n.*Furious.*\n.*Shield Wall/);
  expect(stdout).toMatch(/--given target-enemies=N .*\n.*--use Furious/s);
  expect((await json("odds", "Q2", "Q3")).atLeast).toEqual([
    { value: 1, probability: "3/4" },
    { value: 2, probability: "1/4" },
  ]);
});

test("a changed number in the text changes the odds", async () => {
  expect(await losses("Q1 Brutal Blow", "Q6")).toEqual({ 0: "1/2", 2: "1/2" });
  expect(await losses("Q1 Brutal Blow", "Q6", "--rules", "three.md")).toEqual({ 0: "1/2", 4: "1/2" });
});

test("an ability with no code is named as left out", async () => {
  const { stdout } = await run("odds", "Q1 Trick Shot", "Q1", "--rules", "new.md");
  expect(stdout).toMatch(/Left out.*Trick Shot/);
});

test("a unit may come from a roster, by name or by number", async () => {
  expect(await losses("crew.txt#hand", "crew.txt#1")).toEqual({ 0: "1/2", 1: "1/2" });
});

test("--test takes one model", async () => {
  expect(await json("odds", "Q2 Grunt", "--test", "morale")).toMatchObject({ passed: "3/4", panicked: "1/36" });
  expect((await run("odds", "Q2", "--test", "fallout")).stdout).toContain("provisional");
});

test("diff says how the odds of a changed ability moved", async () => {
  // Four dice beat Defense 1 by 1, 2 or 3 in 6, 4 and 1 rolls of 16. With +1 that is 28/16; with +3, 4 Quality 11 times.
  expect((await run("diff", "one.md", "three.md")).stdout).toMatch(/Brutal Blow, in .*1\.75 → 2\.75 .*6\.3% → 68\.8%/);
});

test.each([
  [["Q3 Dodg", "Q3"], /Dodge/],
  [["Q99", "Q3"], /cap of 6/],
  [["Q3"], /needs a target/],
  [["Q3", "Q3", "--attacks", "1000000000"], /from 1 to 100/],
  [["Q3", "Q3", "--attacks", "two"], /from 1 to 100/],
  [["Q3", "Q3", "--test", "morale"], /one model/],
  [["crew.txt#Bos", "Q3"], /crew\.txt.*No unit is called "Bos".*Boss/],
  [["crew.txt", "Q3"], /Name one unit/],
  [["gone.json#Boss", "Q3"], /gone\.json/],
])("%j is a wrong call", async (args, message) => {
  const { status, stdout, stderr } = await run("odds", ...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
