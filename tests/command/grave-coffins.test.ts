import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";

const bin = join(import.meta.dirname, "../../packages/coffin-canyon/bin/coffin-canyon.js");
const shared = process.env.COFFIN_CANYON_SHARED;
const folder = mkdtempSync(join(tmpdir(), "grave-coffins-"));
afterAll(() => rmSync(folder, { recursive: true }));

const write = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content);
const read = (name: string) => readFileSync(join(folder, name), "utf8");
const run = (call: string) =>
  spawnSync(process.execPath, [bin, "grave-coffins", ...call.split(" ")], { cwd: folder, encoding: "utf8" });

function json(call: string) {
  const { status, stdout, stderr } = run(`${call} --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

write("room.txt", "..X..\n.....\n.....\n.....\n..E..\n");
write("notepad.txt", Buffer.from("\uFEFF..x..\r\n.....\r\n....m\r\n.....\r\n..e..\r\n", "utf16le"));
write("typo.txt", "...\n.0.\n");
write("cut.json", '{"format": "grave-coffins-mission", "vers');

test("place draws the stash and lists the choices", () => {
  const { stdout } = run("place notepad.txt --dice 1,3,2");
  expect(stdout).toContain("  3  .  .  1  2  M");
  expect(stdout).toContain("Coffin 2 may fall north, south.");
  expect(stdout).toContain("[ruling bounce-directions]");
});

test("a placement can be repeated from the seed that it reports", () => {
  const first = json("place room.txt --lay");
  expect(json(`place room.txt --lay --seed ${first.seed}`)).toEqual(first);
});

test("cover reads what place printed, and follows a picked ruling", () => {
  write("placed.json", JSON.stringify(json("place room.txt --dice 1,1,1")));
  expect(json("cover placed.json E3 --shooter A3").save).toBe(5);
  expect(json("cover placed.json E3 --shooter A3 --ruling distant-cover=beside-only").save).toBeNull();
  expect(json("cover room.txt b2 --coffin c3,d3").save).toBe(6);
});

test("a mission is played to its Reward in a file", () => {
  expect(json("set-up won.json --heroes 3 --own bandits --dice 1,3").mission.robbers.enemyType).toBe("Bandits");
  expect(json("mission threat won.json --count 4 --dice 6").enemies).toBe(4);
  for (const clue of [1, 2, 3]) {
    expect(json("mission clue won.json room.txt --dice 1,3,2").mission.coffinsPlaced).toBe(2 * clue);
    json("mission lay won.json 1 w");
    json("mission lay-all won.json");
  }
  const before = read("won.json");
  expect(run("mission enemies-defeated won.json").stderr).toContain("reveal-dread");
  expect(run("set-up won.json --heroes 1").stderr).toContain("already exists");
  expect(read("won.json")).toBe(before);
  json("mission reveal-dread won.json");
  expect(json("mission epic-threat won.json --threat-cards 2 --large --dice 1,3").enemies).toBe(4);
  expect(json("mission scavenge won.json 1 A3 5,6,2 --room 1")).toMatchObject({ scavengeCards: 1, lootCards: 1 });
  json("mission enemies-defeated won.json");
  expect(run("mission show won.json").stdout).toContain("$300 and 60 XP");
});

test("calls that come at once on one mission all count", async () => {
  json("set-up busy.json --heroes 3 --own bandits --dice 1,3");
  json("mission clue busy.json room.txt --dice 1,3,2");
  const lay = (coffin: string) =>
    promisify(execFile)(process.execPath, [bin, "grave-coffins", "mission", "lay", "busy.json", ...coffin.split(" ")], {
      cwd: folder,
    });
  await Promise.all(["1 w", "2 s"].map(lay));
  expect(json("mission show busy.json").choices).toEqual([]);
});

test("a failure carries into the next mission", () => {
  json("set-up failed.json --heroes 5 --dice 8");
  expect(run("set-up --heroes 5 --after failed.json").stderr).toContain("was not failed");
  json("mission fail failed.json");
  const { mission } = json("set-up --heroes 5 --after failed.json");
  expect(mission.robbers).toEqual({ enemyType: "Feral Vampires", eliteAbilities: 1 });
});

test.each([
  ["threat --heroes 3 --dice 4", /illegible.*three-four-heroes/],
  ["threat --heroes 2 --dice 1,1", /No roll used the last dice: 1/],
  ["set-up --heroes 2 --own ,", /must own at least one/],
  ["set-up --heroes 2 --own bandtis", /Did you mean Bandits/],
  ["place typo.txt", /typo\.txt: tile: Row 2, column 2 holds "0"/],
  ["place nowhere.txt", /nowhere\.txt/],
  ["cover room.txt Z9", /Z9 is not on the floor/],
  ["cover room.txt A1 --ruling flat", /ID=OPTION/],
  ["mission show cut.json", /cut\.json: This is damaged/],
])("%s is refused in one line", (call, message) => {
  const { status, stdout, stderr } = run(call);
  expect({ status, stdout, lines: stderr.trim().split("\n").length }).toEqual({ status: 2, stdout: "", lines: 1 });
  expect(stderr).toMatch(message);
});

test.skipIf(!shared)("the original drives the command, changed or not", () => {
  const original = readFileSync(join(shared ?? "", "corpus/rulebooks/grave-coffins.txt"), "utf8");
  write("original.txt", original);
  write("changed.txt", original.replace("Cover 6+", "Cover 4+").replace("Bandits", "Trederrans"));
  const summed = (call) => {
    const { stdout, stderr } = run(`${call} --json`);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining("does not follow the words of")]);
    return JSON.parse(stdout);
  };
  expect(summed("cover room.txt B2 --coffin C3,D3 --rules original.txt").save).toBe(6);
  expect(summed("cover room.txt B2 --coffin C3,D3 --rules changed.txt").save).toBe(4);
  expect(summed("set-up --heroes 2 --dice 3 --rules changed.txt").mission.robbers.enemyType).toBe("Trederrans");
  expect(run("threat --heroes 4 --dice 6 --rules original.txt").stderr).toContain("illegible");
});
