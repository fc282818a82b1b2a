import { createGame } from "coffin-canyon";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { downloaded, importSave, panel, press, reload, title } from "./test-support/play.ts";
import { blockStorage, expectSound, fillStorage, hydrated, useSite } from "./test-support/site.ts";

const KEY = "coffin-canyon:play-table";

const site = useSite();

const stored = (page: Page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const begin = (page: Page) => press(page, "Start the game", /^Spitter/);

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
  const asked = page.waitForEvent("dialog");
  await importSave(page, otherSave());
  await (await asked).dismiss();
  expect(await title(page)).toBe("Spitter");
  page.once("dialog", (dialog) => dialog.accept());
  await importSave(page, otherSave());
  await expect.poll(() => title(page)).toBe("Rat");
  expect(await downloaded(page)).toBe(otherSave());
  await press(page, "Undo");
  expect(await title(page)).toBe("Activate a model");
});

test.each([
  ["cut short", otherSave().slice(0, 500), "damaged"],
  ["edited", otherSave().replace('"quality":2', '"quality":5'), "damaged"],
  ["newer", otherSave().replace('"version":1', '"version":99'), "newer release"],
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
  ["newer", (raw: string) => raw.replace('"version":1', '"version":99'), "newer version"],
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
  expect(await title(page)).toBe("Activate a model");
  await reload(page);
  expect(await title(page)).toBe("Spitter");
});

test("with blocked storage a game is still played and exported", async () => {
  const page = await site.open("/play/", { before: blockStorage });
  await begin(page);
  expect(await page.getByRole("alert").innerText()).toContain("blocking storage");
  expect(await downloaded(page)).toContain("Spitter activates");
});

test("each way keeps its own game, and a second tab follows the first", async () => {
  const page = await site.open("/play/");
  await begin(page);
  await press(page, "On screen", "Start the game", "Real table");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await hydrated(other);
  await press(other, "End activation", /^Marshal/);
  await expect.poll(() => title(page)).toBe("Marshal");
  await press(page, "On screen");
  expect(await page.locator("svg.board").count()).toBe(1);
});

test("the bot plays offline after a visit to another page", { timeout: 120_000 }, async () => {
  const page = await site.open("/", { serviceWorkers: "allow", reducedMotion: "reduce" });
  await page.getByText("Saved on this device").waitFor({ timeout: 90_000 });
  await page.context().setOffline(true);
  await page.goto(site.url("/play/?way=board"));
  await page.getByLabel("You play").selectOption("1");
  await press(page, "Start the game");
  await panel(page).getByRole("heading", { name: "Activate a model" }).waitFor();
  expect(await page.getByRole("region", { name: "Just now" }).innerText()).toContain("ends its activation");
});
