import { gzipSync } from "node:zlib";
import { book, graveCoffinsBook } from "coffin-canyon/rules";
import type { Page, Response } from "playwright-core";
import { expect, test } from "vitest";
import { outDir } from "../../site/build/settings.ts";
import { rulePath } from "../../site/src/lib/paths.ts";
import { builtPages } from "./test-support/built-site.ts";
import { useSite } from "./test-support/site.ts";

const RULE_PAGE_BUDGET = 60_000;

const site = useSite();

/** Everything that a first visit fetches, gzipped, with the page scrolled to its end and nothing touched. */
async function costOf(page: Page, path: string): Promise<number> {
  const responses: Response[] = [];
  const record = (response: Response) => responses.push(response);
  page.on("response", record);
  await page.goto(site.url(path));
  await page.evaluate(async () => {
    for (let top = 0; top < document.body.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      await new Promise(requestAnimationFrame);
    }
  });
  await page.waitForLoadState("networkidle");
  page.off("response", record);
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

test("a rule page costs at most 60 kB compressed before the reader touches it", async () => {
  const pages = builtPages(outDir);
  // Pages that name the same files differ only by their HTML, so the heaviest of each sort stands for the rest.
  const heaviest = new Map<string, { path: string; size: number }>();
  const paths = [
    ...book.rules.map((rule) => rulePath(rule, "coffin-canyon")),
    ...graveCoffinsBook.rules.map((rule) => rulePath(rule, "grave-coffins")),
  ];
  for (const path of paths) {
    const html = pages.get(path) ?? "";
    const sort = [...new Set(html.match(/_astro\/[\w.-]+/g))].sort().join();
    const size = gzipSync(html).length;
    if (size > (heaviest.get(sort)?.size ?? 0)) heaviest.set(sort, { path, size });
  }
  for (const { path, size } of heaviest.values()) {
    const page = await site.open("/icon.svg", { device: "phone" });
    const cost = await costOf(page, path);
    console.info(`${path} costs ${(cost / 1000).toFixed(1)} kB`);
    expect(cost, path).toBeGreaterThan(size);
    expect(cost, path).toBeLessThanOrEqual(RULE_PAGE_BUDGET);
  }
});
