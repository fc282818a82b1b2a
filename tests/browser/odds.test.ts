import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { blockStorage, devices, expectSound, hydrated, useSite } from "./test-support/site.ts";

const site = useSite();
const WAIT = { timeout: 20_000 };

const fractions = (page: Page) => expect.poll(() => page.locator(".odds-bars .odds-exact").allInnerTexts(), WAIT);
const gridRow = (page: Page, quality: number) =>
  expect.poll(
    () =>
      page
        .locator(".odds-grid tbody tr")
        .nth(quality - 1)
        .locator("td")
        .allInnerTexts(),
    WAIT,
  );

async function type(page: Page, attacker: string, target: string): Promise<void> {
  await page.getByLabel("Attacker's card").fill(attacker);
  await page.getByLabel("Target's card").fill(target);
}

describe.each(devices)("on %s", (device) => {
  test("two typed cards give a chart and a grid, from a worker", async () => {
    const page = await site.open("/odds/", { device, colorScheme: device === "phone" ? "dark" : "light" });
    await type(page, "Q3", "Q2");
    await fractions(page).toEqual(["1/8", "3/8", "1/2"]);
    expect(page.workers()).toHaveLength(1);
    // Two dice beat Defense 0 in 3 rolls of 4 and Defense 1 in 1 of 4. After that only double 6 does any harm.
    await gridRow(page, 2).toEqual(["75%", "25%", "3%", "3%", "3%", "3%", "3%"]);
    await page.getByRole("button", { name: "Removed" }).click();
    await gridRow(page, 2).toEqual(["25%", "0%", "0%", "0%", "0%", "0%", "0%"]);
    expect(await page.locator(".odds-grid [aria-current]").innerText()).toBe("50%");
    await expectSound(page);
  });

  test("a long run keeps within the page", async () => {
    const page = await site.open("/odds/?v=1&attacker=Q6&target=Q6+D9+Dodge,Grit&attacks=100", { device });
    await page.getByText("Exact fractions").click();
    await expectSound(page);
  });
});

test("the options and a ruling change the odds, and the address keeps them", async () => {
  const page = await site.open("/odds/");
  await type(page, "Q2", "Q6 D1");
  await page.getByLabel("Ranged").press("Space");
  await page.getByLabel("In Cover").press("Space");
  await fractions(page).toEqual(["35/36", "1/36"]);
  await page.getByText("Play by another ruling").click();
  await page.getByRole("combobox", { name: "Ruling: When a six forces damage through" }).selectOption("any-six");
  await fractions(page).toEqual(["25/36", "11/36"]);
  await page.getByLabel("Attacker's card").fill("Q1");
  await page.getByLabel("Attacks in a row").fill("2");
  await fractions(page).toEqual(["25/36", "5/18", "1/36"]);
  await page.reload();
  await hydrated(page);
  await fractions(page).toEqual(["25/36", "5/18", "1/36"]);
});

test("on a phone the result is on the first screen, and stays there as switches are set", async () => {
  const page = await site.open("/odds/", { device: "phone" });
  const isInView = () =>
    page.locator(".odds-figures").evaluate((figures) => {
      const { top, bottom } = figures.getBoundingClientRect();
      return top >= 0 && bottom <= Math.min(innerHeight, 640);
    });
  const idle = () => expect.poll(() => page.locator(".odds-idle b").allInnerTexts(), WAIT);
  expect(await isInView()).toBe(true);
  await type(page, "Q1 R12 Aim, Backstab", "Q6 Shield Wall");
  await idle().toEqual(["Aim", "Backstab", "Shield Wall"]);
  await page.getByLabel("Ranged", { exact: true }).check();
  await page.getByLabel("Attacker uses Aim first").check();
  await fractions(page).toEqual(["1/4", "1/2", "1/4"]);
  expect(await page.locator(".odds-or-more").allInnerTexts()).toEqual(["100%", "75.0%", "25.0%"]);
  await page.getByLabel("Target's allies with Shield Wall beside it").fill("1");
  await fractions(page).toEqual(["3/4", "1/4"]);
  await idle().toEqual(["Backstab"]);
  expect(await isInView()).toBe(true);
  await expectSound(page);
  await page.reload();
  await fractions(page).toEqual(["3/4", "1/4"]);
  // Aim's switch goes with Aim.
  await type(page, "Q1", "Q6");
  await fractions(page).toEqual(["1/2", "1/2"]);
});

test("a further attacker adds its dice, and is the ally that Backstab needs", async () => {
  const page = await site.open("/odds/", { device: "phone" });
  await type(page, "Q1 Backstab", "Q6");
  await page.getByRole("button", { name: "Add an attacker" }).click();
  await page.getByLabel("Card of attacker 2").fill("Q1 Dodg");
  await page.getByText(/"Dodg".*Dodge/).waitFor();
  await page.getByLabel("Card of attacker 2").fill("Q1");
  // 0 or 2 damage, and then 0 or 1.
  await fractions(page).toEqual(["1/4", "1/4", "1/4", "1/4"]);
  await expectSound(page);
  await page.getByRole("button", { name: "Drop attacker 2" }).click();
  await fractions(page).toEqual(["1/2", "1/2"]);
});

test("a card can be chosen from the list, or built by tapping abilities, with storage blocked too", async () => {
  const page = await site.open("/odds/", { before: blockStorage });
  await page.getByLabel("Choose the target").selectOption({ index: 1 });
  await expect.poll(() => page.getByLabel("Target's card").inputValue()).toMatch(/^Q\d D\d M\d/);
  await type(page, "Q1", "Q6 armored 2, Grit");
  await page.getByRole("button", { name: "Armored" }).click();
  await page.getByRole("button", { name: "Brutal Blow" }).click();
  await fractions(page).toEqual(["1/2", "1/2"]);
  await expect.poll(() => page.locator(".odds-bars tbody th").allInnerTexts(), WAIT).toEqual(["0", "2"]);
  expect(await page.getByLabel("Target's card").inputValue()).toBe("Q6 Grit");
});

test("a faulty card or count gets a message, as text", async () => {
  const page = await site.open("/odds/?v=1&attacker=Q3+%3Cimg+src%3Dx%3E&target=Q3+Dodg", { device: "phone" });
  await expect
    .poll(() => page.locator(".odds-fault").allInnerTexts(), WAIT)
    .toEqual([expect.stringContaining("<img src=x>"), expect.stringMatching(/"Dodg".*Dodge/)]);
  await expectSound(page);
  await type(page, "Q3", "Q3");
  await page.getByLabel("Attacks in a row").fill("1000000");
  await expect.poll(() => page.getByRole("alert").allInnerTexts(), WAIT).toEqual([expect.stringContaining("1 to 100")]);
  await page.getByRole("button", { name: /These odds are old/ }).click();
  const isInView = () =>
    page.getByRole("alert").evaluate((alert) => alert.getBoundingClientRect().bottom <= innerHeight);
  await expect.poll(isInView, WAIT).toBe(true);
});

test.each([
  ["?v=1&attacker=Q3", /damaged/],
  ["?v=1&attacker=Q3&target=Q3&natural-six=never", /damaged/],
  ["?v=1&attacker=Q3&target=Q3&given=distance_far", /damaged/],
  ["?v=2&attacker=Q3&target=Q3", /newer version/],
])("the link %s gets a message", async (search, message) => {
  const page = await site.open(`/odds/${search}`);
  expect(await page.getByRole("alert").innerText()).toMatch(message);
});

test("without JavaScript the first question is still answered", async () => {
  const page = await site.open("/odds/", { javaScriptEnabled: false });
  // Four dice against Defense 1 miss on no Success or one: 1 + 4 rolls of 16.
  expect(await page.locator(".odds-bars .odds-exact").first().innerText()).toBe("5/16");
});

test("a saved roster's units are in the list, with their names as text", async () => {
  const page = await site.open("/odds/");
  await page.evaluate(() => {
    const data = [{ id: "1", name: "crew.txt", text: "name: Crew\n<b>Boss</b>: Q2 Pierce" }];
    localStorage.setItem("coffin-canyon:rosters", JSON.stringify({ version: 1, data }));
  });
  await page.reload();
  await page.getByLabel("Choose the attacker").selectOption({ label: "<b>Boss</b>: Q2 D0 M6 Pierce" });
  // Pierce undoes the first target's Defense 1, which leaves two coin tosses.
  await fractions(page).toEqual(["1/4", "1/2", "1/4"]);
});
