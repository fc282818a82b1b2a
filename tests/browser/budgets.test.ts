import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { book, graveCoffinsBook } from "coffin-canyon/rules";
import { supplementBook } from "coffin-canyon/supplement";
import type { Page, Response } from "playwright-core";
import { expect, test } from "vitest";
import { outDir } from "../../site/build/settings.ts";
import { rulePath } from "../../site/src/lib/paths.ts";
import { builtPages } from "./test-support/built-site.ts";
import { useSite } from "./test-support/site.ts";

const RULE_PAGE_BUDGET = 60_000;
const ENGINE_BUDGET = 100_000;
const BOT_BUDGET = 135_000;
/** Strings that survive minifying: one of the engine's refusal codes, a label of its sums, and a token of the Markdown parser. */
const ENGINE_MARK = "no-choice-pending";
const RULES_MARK = "Successes beyond Defense";
const PARSER_MARK = "thematicBreakSequence";

const site = useSite();

function scripts(): Map<string, string> {
  const folder = join(outDir, "_astro");
  const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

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
  expect(
    bodies.some((body) => body.includes(ENGINE_MARK)),
    `${path} loads the engine unasked`,
  ).toBe(false);
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

test("a rule page costs at most 60 kB compressed before the reader touches it", async () => {
  const pages = builtPages(outDir);
  // Pages that name the same files differ only by their HTML, so the heaviest of each sort stands for the rest.
  const heaviest = new Map<string, { path: string; size: number }>();
  const paths = [
    ...book.rules.map((rule) => rulePath(rule, "coffin-canyon")),
    ...supplementBook.rules.map((rule) => rulePath(rule, "supplement")),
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

test.each([
  ["the engine", "engine.", ENGINE_BUDGET],
  ["the engine with saves, odds and bots", "bot-worker.", BOT_BUDGET],
])("%s keeps to its budget, without the parser", (what, start, budget) => {
  const all = scripts();
  const needed = new Set([...all.keys()].filter((name) => name.startsWith(start)));
  // A Set visits what is added while it is being walked, so this gathers every static import.
  for (const name of needed) {
    for (const [, imported] of all.get(name).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)) needed.add(imported);
  }
  const code = [...needed].map((name) => all.get(name));
  const cost = code.reduce((sum, text) => sum + gzipSync(text).length, 0);
  console.info(`${what} costs ${(cost / 1000).toFixed(1)} kB`);
  expect([ENGINE_MARK, PARSER_MARK].map((mark) => code.some((text) => text.includes(mark)))).toEqual([true, false]);
  expect(cost).toBeLessThanOrEqual(budget);
});

test("a game and its bot share one copy of the engine", () => {
  const holders = [...scripts()].filter(([, text]) => text.includes(RULES_MARK)).map(([name]) => name.split(/[.-]/)[0]);
  // The other two are the workers of the odds page and of the workshop.
  expect(holders.sort()).toEqual(["engine", "worker", "workshop"]);
});
