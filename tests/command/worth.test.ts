import { describe, expect, test } from "vitest";
import { useWorkbench } from "./test-support/workbench.ts";

const { run, json, write } = useWorkbench();

write(
  "brawl.yaml",
  `version: 1
id: brawl
name: Brawl
mode: skirmish
board: [16, 16]
sides:
  - { id: law, edge: north, force: [{ id: x, count: 2, card: Q3 Grit }] }
  - { id: gang, edge: south, force: [{ id: y, count: 2, card: Q3 Grit }] }
victory: { rounds: 6 }
schedule: [{ round: 3, order: { do: add-crystal, at: [1, 1] } }]
`,
);

describe("worth", () => {
  test("gives an ability's shift beside that of +1 Quality", async () => {
    const { shift, interval, quality, verdict, name } = await json(
      "worth",
      "armored 2",
      "brawl.yaml",
      "--games",
      "150",
    );
    expect({ name, verdict }).toEqual({ name: "Armored(2)", verdict: "helps" });
    expect(interval[0]).toBeGreaterThan(0);
    expect(shift).toBeGreaterThan(interval[0]);
    expect(shift).toBeLessThan(interval[1]);
    expect(quality).toBeGreaterThan(0);
  });

  test("agrees with simulate on the same seeds", async () => {
    const games = ["--games", "40", "--seed", "3"];
    write("tough.txt", "Q4 Grit\nQ4 Grit\n");
    const { quality } = await json("worth", "dodge", "brawl.yaml", "--side", "gang", ...games);
    const before = await json("simulate", "brawl.yaml", ...games);
    const after = await json("simulate", "brawl.yaml", "--force", "gang=tough.txt", ...games);
    expect(quality).toBeCloseTo((after.wins.gang - before.wins.gang) / 40);
  });

  test("ranks them all, and tells what never fired from what does not matter", async () => {
    const { abilities } = await json("worth", "--all", "brawl.yaml", "--games", "4");
    const verdictOn = (id) => abilities.find((ability) => ability.id === id).verdict;
    expect(abilities.length).toBeGreaterThanOrEqual(72);
    expect(abilities.map(({ shift }) => shift)).toEqual(abilities.map(({ shift }) => shift).sort((a, b) => b - a));
    // Nothing here can be purified, and four games can show nothing beyond chance.
    expect(["purify", "dodge", "grit"].map(verdictOn)).toEqual(["never-fired", "no-clear-effect", "already-held"]);
    // A ban is never counted, and shows in the games all the same.
    expect(verdictOn("immobile")).toBe("no-clear-effect");
  });

  test("draws each shift on its interval", async () => {
    const { stdout } = await run("worth", "Purify", "brawl.yaml", "--games", "10");
    expect(stdout).toMatch(/\+1 Quality .*─●/);
    expect(stdout).toContain("Purify(6) never fired");
  });

  test.each([
    [[], /Name one ability/],
    [["Dodje"], /^error: "Dodje" is not .*Dodge/],
    [["Dodge, Grit"], /Name one ability/],
    [["Dodge", "--side", "pose"], /no side "pose".*posse/],
  ])("refuses %j", async (args, message) => {
    const { status, stderr } = await run("worth", ...args);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

describe("simulate with several rosters", () => {
  write("giants.txt", "name: Giants\nQ6 D2\nQ6 D2\nQ6 D2\n");
  write("folk.txt", "name: Folk\nQ4\nQ4\n");
  write("rat.txt", "name: Rat\nQ1\n");
  const forces = ["rat.txt", "giants.txt", "folk.txt"].flatMap((file) => ["--force", file]);

  test("plays a round robin from both sides", async () => {
    const { standings, pairings, games } = await json("simulate", "brawl.yaml", ...forces, "--games", "10");
    expect(standings.map(({ name }) => name)).toEqual(["Giants", "Folk", "Rat"]);
    expect([pairings.length, games, standings[0].games]).toEqual([6, 60, 40]);
    const alone = await json("simulate", "brawl.yaml", "--force", "folk.txt", "--force", "rat.txt", "--games", "10");
    expect(pairings.find(({ first, second }) => first === "Folk" && second === "Rat").digest).toBe(alone.digest);
    expect(alone.sides.flatMap(({ id, name }) => [id, name])).toEqual(["law", "Folk", "gang", "Rat"]);
  });

  test("prints the table, with forces of one name told apart", async () => {
    const { stdout } = await run("simulate", "brawl.yaml", "--round-robin", "folk.txt", "folk.txt", "--games", "4");
    expect(stdout).toMatch(/Folk \(2\) .*[█░]{24}/);
    expect(stdout).toContain("Wins against");
  });
});

test.each([
  ["in its turn", ":1:30", "export default () => process.exit(0);"],
  ["as it loads", ":1:9", "process.exit(0);"],
  ["from a timer", ":1:26", "setTimeout(() => process.exit(0)); await new Promise((go) => setTimeout(go, 5000));"],
])("a bot that calls process.exit %s is named", async (_, place, code) => {
  write("leaver.mjs", code);
  const { status, stderr } = await run("simulate", "brawl.yaml", "--games", "2", "--bot", "leaver.mjs");
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^error: leaver\\.mjs${place}: .*process\\.exit\\(0\\)`, "m"));
});
