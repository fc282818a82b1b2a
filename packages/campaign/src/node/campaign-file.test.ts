import { writeFileSync } from "node:fs";
import { chmod, lstat, mkdir, mkdtemp, readdir, readFile, rm, stat, symlink, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { record, standingOf } from "../ledger.ts";
import { newCampaign, RANGERS } from "../test-support/campaigns.ts";
import { createCampaignFile, readCampaignFile, updateCampaignFile } from "./campaign-file.ts";

let folder = "";
let path = "";
const buyCoal = (ledger) => record(ledger, { type: "buy", faction: RANGERS, resource: "Coal" });
const coal = async () => standingOf(await readCampaignFile(path)).factions[0].resources.coal;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "campaign-"));
  path = join(folder, "war.json");
  await createCampaignFile(path, newCampaign());
});
afterEach(() => rm(folder, { recursive: true }));

test("writers at once lose nothing and leave nothing behind", async () => {
  await Promise.all(Array.from({ length: 12 }, () => updateCampaignFile(path, buyCoal)));
  expect(await coal()).toBe(12);
  expect(await readdir(folder)).toEqual(["war.json"]);
});

test("a new campaign never replaces a file", async () => {
  await updateCampaignFile(path, buyCoal);
  await expect(createCampaignFile(path, newCampaign())).rejects.toThrow(/already exists/);
  expect(await coal()).toBe(1);
});

test("a lock left by a crash is taken over", async () => {
  await mkdir(`${path}.lock`);
  await utimes(`${path}.lock`, new Date(0), new Date(0));
  await updateCampaignFile(path, buyCoal);
  expect(await coal()).toBe(1);
});

test("an edit made meanwhile without the lock is kept", async () => {
  const update = updateCampaignFile(path, (ledger) => {
    writeFileSync(path, "an editor's work");
    return buyCoal(ledger);
  });
  await expect(update).rejects.toThrow(/changed the file meanwhile/);
  expect(await readFile(path, "utf8")).toBe("an editor's work");
});

test("a link stays a link, and the file keeps its permissions", async () => {
  const link = join(folder, "link.json");
  await symlink(path, link);
  await chmod(path, 0o640);
  await updateCampaignFile(link, buyCoal);
  expect(await coal()).toBe(1);
  expect((await lstat(link)).isSymbolicLink()).toBe(true);
  expect((await stat(path)).mode & 0o777).toBe(0o640);
});

test("a missing file or folder is named", async () => {
  await expect(updateCampaignFile(join(folder, "none.json"), buyCoal)).rejects.toThrow(/none\.json: .*no such file/);
  await expect(createCampaignFile(join(folder, "none/war.json"), newCampaign())).rejects.toThrow(/no such file/);
});
