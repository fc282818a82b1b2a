import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { createGame } from "coffin-canyon";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  downloaded,
  exported,
  importSave,
  panel,
  press,
  qualityOf,
  reload,
  row,
  title,
  typeForces,
  undoButton,
} from "./test-support/play.ts";
import { blockStorage, expectSound, fillStorage, hydrated, useSite } from "./test-support/site.ts";

const KEY = "coffin-canyon:play-table";

const site = useSite();

const stored = (page: Page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const begin = (page: Page) => press(page, "Start the game", "Activate Spitter");

function otherSave(): string {
  const game = createGame({
    board: "table",
    models: { Rat: { side: "a", card: "Q2" }, Cat: { side: "b", card: "Q3" } },
  });
  game.apply({ type: "activate", model: "Rat" });
  return game.save();
}

test("a save goes in and comes out unchanged, and replaces a game only by consent", async () => {
  const page = await site.open("/play/");
  await begin(page);
  await importSave(page, otherSave());
  await press(page, "Cancel");
  expect(await title(page)).toBe("Spitter");
  await importSave(page, otherSave());
  await press(page, "Leave it");
  await expect.poll(() => title(page)).toBe("Rat");
  expect((await exported(page)).save()).toBe(otherSave());
  await undoButton(page).click();
  expect(await title(page)).toMatch(/to play$/);
  await reload(page);
  await press(page, "More", "New game", "Reopen Red against Blue, round 1");
  await expect.poll(() => title(page)).toBe("Spitter");
});

test("what the first release stored opens whole, and plays on", async () => {
  const packed = readFileSync(new URL("fixtures/play-storage-v1.json.br", import.meta.url));
  const page = await site.open("/play/?way=table", { device: "phone" });
  const old: Record<string, string> = JSON.parse(brotliDecompressSync(packed).toString());
  await page.evaluate((values) => Object.assign(localStorage, values), old);
  await reload(page);
  expect(await row(page, "Ranger").innerText()).toContain("Poisoned");
  expect(await qualityOf(page, "Ranger")).toBe(4);
  await press(page, "Roll for me");
  await undoButton(page).click();
  await undoButton(page).click();
  expect(await title(page)).toBe("Ranger rolls 4 dice");
  await press(page, "More", "New game");
  expect(await page.getByLabel("Units, one a line").nth(1).inputValue()).toBe("Snake: Q3 R8 Poison");
  expect(await page.getByLabel("Objective 1", { exact: true }).inputValue()).toBe("Old well");

  await press(page, "On screen", "More");
  expect(await page.getByRole("dialog").innerText()).toContain("Each pump that you control");
  await press(page, "Close", "Activate Tracker", "End activation");
  await panel(page).getByRole("heading", { name: "Pick a model" }).waitFor();
  const { models } = (await exported(page)).state;
  expect(models.filter(({ activated, side }) => activated && side === "gang")).toHaveLength(3);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test.each([
  ["cut short", otherSave().slice(0, 500), "damaged"],
  ["edited", otherSave().replace('"quality":2', '"quality":5'), "damaged"],
  ["newer", otherSave().replace(/"version":\d+/, '"version":99'), "newer release"],
  ["something else", '{"units":[]}', "not a saved"],
])("a file that is %s is refused, and the game stays", async (_, text, message) => {
  const page = await site.open("/play/", { device: "phone" });
  await begin(page);
  const before = await stored(page);
  await importSave(page, text);
  expect(await page.getByRole("alert").innerText()).toMatch(new RegExp(`^game\\.json: .*${message}`));
  expect(await title(page)).toBe("Spitter");
  expect(await stored(page)).toBe(before);
});

test.each([
  ["damaged", (raw: string) => raw.replace('"quality":4', '"quality":1'), "could not be read"],
  ["newer", (raw: string) => raw.replace(/"version":\d+/, '"version":99'), "newer version"],
])("a %s game in storage is reported, offered and kept", async (_, spoil, message) => {
  const page = await site.open("/play/", { device: "phone" });
  await begin(page);
  const raw = spoil((await stored(page)) ?? "");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, raw] as const);
  await reload(page);
  expect(await page.getByRole("alert").innerText()).toContain(message);
  expect(await downloaded(page, "Download what was saved")).toBe(raw);
  await expectSound(page);
  await begin(page);
  expect(await stored(page, `${KEY}:kept-1`)).toBe(raw);
});

test("with full storage play goes on, and the last save stays", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await begin(page);
  await page.evaluate(fillStorage);
  await press(page, "End activation");
  expect(await page.getByRole("alert").innerText()).toContain("storage is full");
  expect(await title(page)).toBe("Red to play");
  await reload(page);
  expect(await title(page)).toBe("Spitter");
});

test("with blocked storage a game is still played and exported", async () => {
  const page = await site.open("/play/", { before: blockStorage });
  await begin(page);
  expect(await page.getByRole("alert").innerText()).toContain("blocking storage");
  expect((await exported(page)).history).toEqual([{ type: "activate", model: "Spitter" }]);
});

async function secondTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await hydrated(other);
  return other;
}

test("each way keeps its own game, and a second tab on the same game follows the first", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await begin(page);
  await press(page, "More", "On screen", "Start the game", "More", "Real table");
  await press(await secondTab(page), "End activation", "Activate Marshal");
  await expect.poll(() => title(page)).toBe("Marshal");
  await press(page, "More", "On screen");
  await page.locator("svg.field").waitFor();
});

test("a game begun in one tab neither switches another tab's game nor wipes its form", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await typeForces(page, "Boss: Q4");
  const other = await secondTab(page);
  await typeForces(other, "Cook: Q2");
  await begin(other);
  expect(await page.getByLabel("Units, one a line").first().inputValue()).toBe("Boss: Q4");
  await begin(page);
  await press(other, "End activation", "Activate Cook");
  await press(page, "End activation", "Activate Boss");
  for (const tab of [page, other]) await reload(tab);
  expect([await title(page), await title(other)]).toEqual(["Boss", "Cook"]);
});

test("the bot plays offline after a visit to another page", { timeout: 120_000 }, async () => {
  const page = await site.open("/", { serviceWorkers: "allow", reducedMotion: "reduce" });
  await page.getByText("Saved on this device").waitFor({ timeout: 90_000 });
  await page.context().setOffline(true);
  await page.goto(site.url("/play/?way=board"));
  await page.getByLabel("You play").selectOption("1");
  await press(page, "Start the game");
  await panel(page).getByRole("heading", { name: "Pick a model" }).waitFor();
  expect(await page.getByRole("region", { name: "Just now" }).innerText()).toContain("ends its activation");
});
