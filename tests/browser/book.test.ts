import { spawnSync } from "node:child_process";
import { book } from "coffin-canyon/rules";
import { expect, test } from "vitest";
import { expectAccessible, expectNoSidewaysScroll, useSite } from "./test-support/site.ts";

const site = useSite();
const hasPdfToText = spawnSync("pdftotext", ["-v"]).status === 0;

test("the book holds every rule and ruling, and reads on a phone", async () => {
  const page = await site.open("/book/", { device: "phone" });
  expect(await page.locator(".book [id^=rule-]").count()).toBe(book.rules.length);
  expect(await page.locator(".book-ruling").count()).toBe(book.rulings.length);
  await page.locator(".book-index").getByRole("link", { name: "Brutal Blow" }).click();
  expect(await page.locator(":target").innerText()).toMatch(/^Brutal Blow/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test.skipIf(!hasPdfToText)(
  "in print, the contents and the index give the page on which each heading stands",
  async () => {
    const page = await site.open("/book/");
    await page.evaluate(() => document.fonts.ready);
    const input = await page.pdf({ preferCSSPageSize: true });
    const pages = spawnSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).stdout.split("\f");
    const squeezed = (text: string) => text.replace(/\s/g, "").toLowerCase();
    const entries = await page.locator("a.book-entry").evaluateAll((links: HTMLAnchorElement[]) =>
      links.map((link) => ({
        heading: document.querySelector(link.hash)?.textContent ?? "",
        number: Number(link.querySelector(".book-page")?.textContent),
      })),
    );
    expect(entries.length).toBeGreaterThan(book.rules.filter(({ kind }) => kind === "ability").length);
    expect(
      entries.filter(({ heading, number }) => !squeezed(pages[number - 1] ?? "").includes(squeezed(heading))),
    ).toEqual([]);

    const combat = entries.find(({ heading }) => heading === "Combat")?.number ?? 0;
    const lines = pages[combat].trim().split("\n");
    expect(lines[0]).toMatch(/^Coffin Canyon +\d+\. Combat$/);
    expect(lines.at(-1)?.trim()).toBe(String(combat + 1));
  },
);
