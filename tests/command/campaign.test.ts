import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { duel, finishedGame } from "../../packages/campaign/src/test-support/games.ts";
import { fitsSchema } from "./test-support/schemas.ts";
import { bin, root, useWorkbench } from "./test-support/workbench.ts";

const { folder, run, json, spawn, read, write } = useWorkbench();
const [CORPS, RIDERS] = ["Liberty Corps", "Shine Riders"];
const each = (option, ...values) => values.flatMap((value) => [option, value]);
const SETUP = [...each("--faction", CORPS, RIDERS), ...each("--territory", "Gulch", "Ford=Liberated", "Pump", "Pit")];

const begin = (file, ...more) => json("campaign", "new", file, ...SETUP, ...more);
const win = (file, territory, ...more) =>
  json("campaign", "battle", file, territory, ...each("--vp", `${CORPS}=3`, `${RIDERS}=1`), ...more);
const credits = ({ factions }) => factions.map((faction) => faction.credits);

test("a campaign is played from its first battle to its end", async () => {
  const does = (command, ...rest) => json("campaign", command, "war.json", ...rest);
  expect(await begin("war.json")).toMatchObject({ name: "war", territoriesToWin: 3 });

  const spoils = [
    ...each("--crystals", `${RIDERS}=3`),
    ...each("--keep", `${RIDERS}=1`),
    "--lost",
    `${CORPS}=Scout:45`,
  ];
  expect(credits(await win("war.json", "Ford", ...spoils))).toEqual([300, 200]);
  expect(credits(await does("restock", CORPS, "Scout"))).toEqual([256, 200]);
  expect(credits(await does("buy", CORPS, "Feed", "3"))).toEqual([248, 200]);
  expect(credits(await does("sell", RIDERS, "1"))).toEqual([248, 250]);
  await does("claim", CORPS, "Coal");
  await does("adjust", CORPS, "--resource", "Feed", "--quantity", "-1");
  await does("carry-over", "The well is Tainted", "--territory", "Ford");
  expect((await does("prices", "Ford")).prices).toContainEqual(
    expect.objectContaining({ id: "monster-bait", credits: 10 }),
  );

  await win("war.json", "Gulch");
  expect((await win("war.json", "Pump")).winner).toBe(CORPS);
  expect((await does("undo")).winner).toBeNull();
  expect((await does("redo")).winner).toBe(CORPS);

  expect((await run("campaign", "show", "war.json")).stdout).toMatch(
    /won by Liberty Corps.*848 credits.*1 Coal, 2 Feed.*well is Tainted/s,
  );
  expect((await run("campaign", "log", "war.json")).stdout).toMatch(/3 Feed for 8 credits.*\[ruling half-price\]/);
  expect(fitsSchema("campaign", JSON.parse(read("war.json")))).toBe(true);
});

test("a saved game's result feeds in", async () => {
  write("won.json", finishedGame().save());
  write("unfinished.json", duel().save());
  await begin("fed.json");
  const call = (save) => ["campaign", "battle", "fed.json", "Gulch", "--game", save, "--side", `b=${RIDERS}`];
  expect(await run(...call("unfinished.json"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not finished"),
  });
  const { factions } = await json(...call("won.json"));
  expect(factions).toMatchObject([{ credits: 200 }, { credits: 0, fallen: [{ name: "Lookout", cost: 45 }] }]);
});

test("figures follow --rules, and stay with the ledger", async () => {
  const chapter = readFileSync(join(root, "rules-source/14-campaigns.md"), "utf8");
  write("rich.md", chapter.replace("100 credits", "200 credits"));
  write("poor.md", chapter.replace("100 credits", "10 credits"));
  await begin("rules.json", "--rules", "rich.md");
  expect(credits(await win("rules.json", "Ford"))).toEqual([600, 200]);
  expect(credits(await win("rules.json", "Ford", "--rules", "poor.md"))).toEqual([630, 210]);
});

test("a mistake has exit status 2 and changes nothing", async () => {
  await begin("safe.json");
  const before = read("safe.json");
  const mistakes = [
    [["new", "safe.json", ...SETUP], /already exists/],
    [["buy", "safe.json", CORPS, "Coal"], /has 0 credits/],
    [["battle", "safe.json", "Glutch", "--vp", `${CORPS}=1`], /Did you mean Gulch/],
    [["battle", "safe.json", "Gulch", "--vp", `${CORPS}=many`], /whole number/],
    [["undo", "safe.json"], /nothing to undo/],
    [["show", "none.json"], /none\.json: .*no such file/],
  ];
  for (const [call, message] of mistakes) {
    expect(await run("campaign", ...call)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  }
  expect(read("safe.json")).toBe(before);
});

test("commands that write at once lose nothing", async () => {
  await begin("busy.json", "--budget", "100");
  await Promise.all(Array.from({ length: 6 }, () => json("campaign", "buy", "busy.json", CORPS, "Coal")));
  expect(credits(await json("campaign", "show", "busy.json"))).toEqual([40, 100]);
});

test.skipIf(process.platform === "win32")("a write that runs out of room leaves the last good file", async () => {
  await begin("full.json", "--budget", "100");
  const before = read("full.json");
  const call = [process.execPath, bin, "campaign", "buy", "full.json", CORPS, "Coal"];
  const { status, stderr } = await spawn("sh", ["-c", 'ulimit -f 1 && exec "$@"', "sh", ...call]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("Nothing was changed") });
  expect(read("full.json")).toBe(before);
  expect(readdirSync(folder).filter((name) => name.includes("full"))).toEqual(["full.json"]);
});

test("any entry is corrected or deleted, and what no longer holds is listed", async () => {
  const does = (command, ...rest) => json("campaign", command, "mend.json", ...rest);
  await begin("mend.json");
  await does("adjust", CORPS, "--credits", "100");
  await does("restock", CORPS, "Scout", "--cost", "80");
  const corrected = await does("adjust", CORPS, "--credits", "50", "--replace", "1");
  expect([credits(corrected), corrected.lapsed.map(({ index }) => index)]).toEqual([[50, 0], [1]]);
  expect((await run("campaign", "show", "mend.json")).stdout).toContain(`2. ${CORPS} restocks 1 Scout.`);
  expect((await run("campaign", "delete", "mend.json", "3")).stderr).toContain("the ledger has 2");
  expect((await does("delete", "2")).lapsed).toEqual([]);
});
