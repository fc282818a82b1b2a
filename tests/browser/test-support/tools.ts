import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { hydrated } from "./checks.ts";

/** A campaign of 13 entries and one undone, and a mission with one Room, made by commit 689a76d's package. */
export const releasedStorage = JSON.parse(
  readFileSync(new URL("../fixtures/ledger-and-mission-v1.json", import.meta.url), "utf8"),
);

export async function reload(page) {
  await page.reload();
  await hydrated(page);
}

export async function openReleased(site, path) {
  const page = await site.open(path, { device: "phone" });
  await page.evaluate((stored) => Object.assign(localStorage, stored) && sessionStorage.clear(), releasedStorage);
  await reload(page);
  return page;
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await hydrated(other);
  return other;
}

export const answer = (page, name) => page.getByRole("alertdialog").getByRole("button", { name, exact: true }).click();

/** Counts the taps that the page gets from here on. */
export async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}

export async function expectInView(locator) {
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  };
  await expect.poll(() => locator.evaluate(isInView)).toBe(true);
}
