import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bin, root, useWorkbench } from "./test-support/workbench.ts";

const { folder, run, json, write } = useWorkbench();
const RANDOM = ["--bot", "random", "--seed", "7"];

const DUEL = `version: 1
id: duel
name: Duel
mode: skirmish
sides:
  - { id: law, name: "=1+1", force: [{ id: x, card: Q2 Brutal Blow, at: [10, 10] }] }
  - { id: gang, name: 'Slim, "Jim"', force: [{ id: y, card: Q6 D1, at: [11, 10] }] }
victory: { rounds: 5 }
schedule: [{ round: 3, order: { do: add-crystal, at: [30, 30] } }]
`;
write("duel.yaml", DUEL);

describe("simulate", () => {
  test("plays the built-in Skirmish alike on any number of workers, or in parts", async () => {
    const whole = await json("simulate", "--games", "30", "--workers", "1", ...RANDOM);
    expect(whole).toMatchObject({ scenario: "skirmish", games: 30, sides: [{ models: 10 }, { models: 10 }] });
    expect(whole.wins.posse + whole.wins.gang + whole.draws).toBe(30);
    expect(await json("simulate", "--games", "30", "--workers", "3", ...RANDOM)).toEqual(whole);
    write("a.json", JSON.stringify(await json("simulate", "--games", "12", ...RANDOM)));
    write("b.json", JSON.stringify(await json("simulate", "--games", "18", "--from", "13", ...RANDOM)));
    expect(await json("simulate", "--merge", "b.json", "a.json")).toEqual(whole);
    expect((await run("simulate", "--merge", "a.json", "b.json")).stdout).toMatch(/^Three Pumps: 30 games/);
    expect((await run("simulate", "--merge", "a.json", "a.json")).stderr).toMatch(
      /a\.json: Game 1 would be counted twice/,
    );
  });

  test("gives each side its own bot, and prints a table", async () => {
    const { stdout } = await run("simulate", "extraction", "--games", "10", "--bot", "company=random");
    expect(stdout).toMatch(/\(company\) +random +0 +0\.0% \(0\.0% to 27\.8%\)/);
    expect(stdout).toMatch(/\(jumpers\) +winning +10 /);
  });

  test("plays rosters, and says what it left out", async () => {
    const unit = { name: "Mucker", quality: 3, defense: 0, move: 6, range: 0, cost: 30, abilities: ["moon_howl"] };
    write(
      "export.json",
      JSON.stringify({ name: "Crew", faction: "Diggers", budget: 99, totalCost: 60, roster: [unit, unit] }),
    );
    write("cards.txt", "Q4 R12 Leader\nQ2\nQ2\n");
    const { sides, leftOut } = await json(
      "simulate",
      "--games",
      "2",
      "--force",
      "posse=cards.txt",
      "--force",
      "export.json",
    );
    expect(sides.map(({ models }) => models)).toEqual([3, 2]);
    expect(leftOut).toEqual([expect.stringMatching(/moon.howl/i)]);
  });

  test("keeps a user's text as text in CSV", async () => {
    const { stdout } = await run("simulate", "duel.yaml", "--games", "4", "--csv");
    expect(stdout).toMatch(/^measure,id,name,games,total,per_game,low,high\nwins,law,'=1\+1,4,/);
    expect(stdout).toContain('wins,gang,"Slim, ""Jim""",4,');
  });

  test("plays a bot of the user's, and reports one that fails", async () => {
    write("quitter.mjs", 'export default ({ side }) => ({ type: "withdraw", side });');
    expect((await json("simulate", "duel.yaml", "--games", "5", "--bot", "law=./quitter.mjs")).wins).toEqual({
      law: 0,
      gang: 5,
    });
    write("broken.mjs", 'export default () => {\n  throw new Error("no idea"); };');
    const failed = await run("simulate", "duel.yaml", "--games", "5", "--bot", "gang=broken.mjs");
    expect(failed).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(
        /^(0 of \d+ games\n)*error: broken\.mjs:2:9: The bot of gang failed in round 1: no idea \(game 1\)\n$/,
      ),
    });
  });

  test.each([
    ["nothing", "() => {}", "chose undefined"],
    ["no action", '() => ({ type: "dance" })', 'chose {"type":"dance"}, which is refused'],
    ["a refused action", '() => ({ type: "activate", model: "nobody" })', 'chose {"type":"activate","model":"nobody"}'],
    ["a promise", "async (turn) => turn.randomAction()", "must not be async"],
  ])("names the file of the one bot that returns %s", async (what, bot, cause) => {
    const file = `${what.replaceAll(" ", "-")}.mjs`;
    write("sound.mjs", "export default (turn) => turn.randomAction();");
    write(file, `export default ${bot};`);
    const { status, stderr } = await run("simulate", "duel.yaml", "--bot", "law=sound.mjs", "--bot", `gang=${file}`);
    expect(status).toBe(2);
    expect(stderr).toContain(`error: ${file}: The bot of gang ${cause}`);
  });

  test("gives the line at which a module fails, whatever its kind or its folder", async () => {
    write("old bot.cjs", 'module.exports = () => {\n\n  throw new Error("no idea"); };');
    write("unready #1.mjs", '\nthrow new Error("not yet");');
    const failure = async (file) => (await run("simulate", "duel.yaml", "--bot", file)).stderr;
    expect(await failure("old bot.cjs")).toContain("error: old bot.cjs:3:9: The bot of");
    expect(await failure("unready #1.mjs")).toContain("error: unready #1.mjs:2:7: This module cannot be loaded");
  });

  test.each([
    ["typo.mjs", "export default (turn) => {\n\n  return turn.actions[0;\n};", 3],
    ["typo.cjs", "module.exports = (turn) => {\n  return turn.actions[0;\n};", 2],
    ["no-such-export.mjs", '\nimport { nothing } from "node:os";\nexport default nothing;', 2],
  ])("gives the line of the mistake that keeps %s from loading", async (file, text, line) => {
    write(file, text);
    const { stderr } = await run("simulate", "duel.yaml", "--bot", file);
    expect(stderr).toContain(`error: ${file}:${line}: This module cannot be loaded`);
  });

  test.each([
    ["throws", 'throw new Error("tired")'],
    ["is refused", 'return { type: "dance" }'],
  ])("gives the number of the game in which a bot %s", async (_, slip) => {
    // It withdraws at its first turn, so its fourth turn is in the fourth game from 11.
    const bot = `let turns = 0;\nexport default ({ side }) => { if (++turns > 3) ${slip}; return { type: "withdraw", side }; };`;
    write("tiring.mjs", bot);
    const { stderr } = await run("simulate", "duel.yaml", "--from", "11", "--workers", "1", "--bot", "tiring.mjs");
    expect(stderr).toMatch(/error: tiring\.mjs.* \(game 14\)\n$/);
  });

  test.each([
    ["slip.mjs", "export const pick = 1;\nexport const = 2;", "slip.mjs:2: This module cannot be loaded"],
    ["slip.cjs", "exports.pick = 1;\nconst = 2;", "slip.cjs:2: This module cannot be loaded"],
    ["aid (2).mjs", 'export function pick() {\n  throw new Error("lost"); }', "aid (2).mjs:2:9: The bot of"],
  ])("points into %s, which the bot imports, when the mistake is there", async (file, text, message) => {
    write(file, text);
    write("importer.mjs", `import * as aid from "./${file}";\nexport default () => aid.pick();`);
    expect((await run("simulate", "duel.yaml", "--bot", "importer.mjs")).stderr).toContain(`error: ${message}`);
  });

  test("runs a module only once while it looks for a syntax error", async () => {
    write("late-slip.mjs", "export const = 2;");
    const bot = 'import fs from "node:fs"; fs.appendFileSync("runs.txt", "x"); await import("./late-slip.mjs");';
    write("eager.mjs", bot);
    const { stderr } = await run("simulate", "duel.yaml", "--workers", "1", "--bot", "law=eager.mjs");
    expect(stderr).toContain("This module cannot be loaded");
    expect(readFileSync(join(folder, "runs.txt"), "utf8")).toBe("x");
  });

  test("blames the one of two modules whose timer throws", async () => {
    const play = "export default (turn) => turn.randomAction();";
    write("calm.mjs", play);
    write("ticking.mjs", `${play}\nsetTimeout(() => {\n  throw new Error("boom"); });`);
    const bots = ["--bot", "law=calm.mjs", "--bot", "gang=ticking.mjs"];
    const { stderr } = await run("simulate", "duel.yaml", "--games", "100000", ...bots);
    expect(stderr).toContain("error: ticking.mjs:3:9: A worker was stopped between turns: boom");
  });

  test("reads a count with its thousands grouped", async () => {
    const { ranges } = await json("simulate", "duel.yaml", "--games", "2", "--from", "1,001", ...RANDOM);
    expect(ranges).toEqual([[1001, 1002]]);
  });

  test("names a merged result's rules as the run itself does, those of the supplement too", async () => {
    write("sneaks.txt", "Sneak: Q3 D1 M6 Stealth\n");
    const args = ["simulate", "duel.yaml", "--games", "2", "--force", "sneaks.txt", ...RANDOM];
    write("sneaks.json", JSON.stringify(await json(...args)));
    expect((await run("simulate", "--merge", "sneaks.json", "--csv")).stdout).toContain("fired,stealth,Stealth,");
  });

  test("keeps the first game of a run that is stopped in its second", async () => {
    const stalling = `let games = 0;
      export default ({ side }) => {
        if (++games === 2) while (true);
        return { type: "withdraw", side };
      };`;
    write("stalling.mjs", stalling);
    const args = ["simulate", "duel.yaml", "--games", "500", "--workers", "1", "--bot", "stalling.mjs", "--json"];
    const child = spawn(process.execPath, [bin, ...args], { cwd: folder });
    onTestFinished(() => child.kill());
    const output = child.stdout.toArray();
    let progress = "";
    child.stderr.on("data", (text) => (progress += text));
    await vi.waitUntil(() => progress.includes("1 of 500 games"), { timeout: 60_000 });
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    expect(JSON.parse((await output).join("")).games).toBe(1);
  });

  test("prints what has finished on Ctrl-C", async () => {
    // The bot leaves a mark once many tasks' worth of games are behind it.
    const marker = `import { writeFileSync } from "node:fs";
      let games = 0;
      export default ({ side }) => { if (++games === 2000) writeFileSync("under-way", ""); return { type: "withdraw", side }; };`;
    write("marker.mjs", marker);
    const args = ["simulate", "duel.yaml", "--games", "10000000", "--workers", "1", "--bot", "marker.mjs", "--json"];
    const child = spawn(process.execPath, [bin, ...args], { cwd: folder });
    onTestFinished(() => child.kill());
    const output = child.stdout.toArray();
    await vi.waitUntil(() => existsSync(join(folder, "under-way")), { timeout: 100_000 });
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    const { games, wins } = JSON.parse((await output).join(""));
    expect(games).toBeGreaterThan(0);
    expect(games).toBeLessThan(10_000_000);
    expect(wins.gang).toBe(games);
  });

  test.each([
    [["--games", "0"], /games must be a whole number from 1 to 10,000,000/],
    [["--games", "99999999999"], /from 1 to 10,000,000/],
    [["--games", "1,5"], /from 1 to 10,000,000/],
    [["--games", "many"], /from 1 to 10,000,000/],
    [["--workers", "5000"], /workers must be a whole number from 1 to 64/],
    [["--seed", "1e999"], /A seed is/],
    [["--bot", "randm"], /no bot "randm".*random/],
    [["--bot", "pose=random"], /no side "pose".*posse/],
    [["hunts"], /no scenario "hunts".*hunt/],
    [["lost.yaml"], /lost\.yaml: There is no such file/],
  ])("refuses %j", async (args, message) => {
    const { status, stdout, stderr } = await run("simulate", ...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });
});

describe("compare", () => {
  test("tells a change that matters from one that cannot", async () => {
    write("brutal.md", "# C. Offense\n\n## Brutal Blow — Passive\n\nA melee hit deals +5 damage.\n");
    const { shifts } = await json("compare", "duel.yaml", "--games", "300", "--rules", "brutal.md");
    expect(shifts[0]).toMatchObject({ side: "law", beyondChance: true });
    expect(shifts[0].shift.low).toBeGreaterThan(0);
    const { stdout } = await run("compare", "duel.yaml", "--games", "50", "--ruling", "choking=whole-activation");
    expect(stdout).toContain("Every game came out the same");
  });

  test("needs a change", async () => expect((await run("compare")).stderr).toMatch(/--rules PATH or --ruling/));
});

test("scenarios under --rules lie over the built-in ones", async () => {
  mkdirSync(join(folder, "house/scenarios"), { recursive: true });
  write("house/scenarios/mine.yaml", DUEL.replace("id: duel", "id: skirmish"));
  expect(Object.keys((await json("simulate", "--games", "1", "--rules", "house")).wins)).toEqual(["law", "gang"]);
  expect((await json("scenario", "--rules", "house")).scenarios.map(({ name }) => name).slice(0, 2)).toEqual([
    "Duel",
    "The Last Seam",
  ]);
});

test("what a bot logs stays out of the result", async () => {
  write("duel.yaml", DUEL);
  write("chatty.mjs", 'export default (turn) => { console.log("thinking"); return turn.randomAction(); };');
  const { stdout, stderr } = await run("simulate", "duel.yaml", "--games", "2", "--bot", "./chatty.mjs", "--json");
  expect([JSON.parse(stdout).games, stderr]).toEqual([2, expect.stringContaining("thinking")]);
});

test("workers take a developer's ability, unless it is code", async () => {
  const built = (entry) => import(pathToFileURL(join(root, `packages/coffin-canyon/dist/${entry}.js`)).href);
  const [{ createRules, defineAbility, simulate }, { simulateOnWorkers }] = await Promise.all(
    ["index", "node"].map(built),
  );
  const models = { ox: { side: "a", card: "Q3 Sting", at: [10, 10] }, elk: { side: "b", card: "Q6", at: [11, 10] } };
  const setup = { models, victory: { rounds: 2 } };
  const withSting = (more) => {
    const sting = defineAbility({ name: "Sting", text: "On a hit, the target takes 1 damage.", ...more });
    return { games: 10, seed: 1, rules: createRules({ abilities: [sting] }) };
  };
  const sent = await simulateOnWorkers(setup, withSting());
  expect(sent.fired.sting).toBeGreaterThan(0);
  expect(sent.digest).toBe(simulate(setup, withSting()).digest);
  await expect(simulateOnWorkers(setup, withSting({ hit: () => {} }))).rejects.toThrow("cannot be sent to a worker");
});
