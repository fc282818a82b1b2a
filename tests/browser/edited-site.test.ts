import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { siteRoot } from "../../site/build/settings.ts";
import { brokenLinks, builtPages } from "./test-support/built-site.ts";
import { buildEditedSite } from "./test-support/edited-site.ts";
import { openSearch, search } from "./test-support/search.ts";
import { useSite } from "./test-support/site.ts";

const base = "/games/canyon/";
const folder = join(siteRoot, ".astro", "edited-site");
const directory = join(folder, "dist");
const MARKUP = 'Tumbleweed <b class="made">rolls</b> & <i class=made>bounces';

beforeAll(async () => {
  await buildEditedSite(folder, "games/canyon", (book) => {
    const rule = (key: string) => book.rules.find((each) => each.key === key);
    Object.assign(rule("backstab"), { text: MARKUP, blocks: [{ type: "paragraph", spans: [{ text: MARKUP }] }] });
    book.rulings.find(({ id }) => id === "dodge").reason = MARKUP;
    rule("brutal-blow").examples[0].data.models.rotter.card = "Q6";
    rule("cover").quantities[0].value = 5;
    rule("cover").blocks[0] = { type: "paragraph", spans: [{ text: "A model in Cover has +5 Defense." }] };
  });
  // The ranked search comes from the package, which the edit does not reach.
  const file = join(directory, "search/catalog.json");
  const edited = (_, value) =>
    value?.key === "backstab" ? { ...value, parts: [{ ...value.parts[0], passages: [MARKUP] }] } : value;
  writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8"), edited)));
}, 400_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const site = useSite({ directory, base });

test("under a base path, no link is broken", () => {
  expect(brokenLinks(directory, base)).toEqual([]);
});

test("under a base path, search, previews and the offline copy work", async () => {
  const page = await site.open("/", { serviceWorkers: "allow" });
  await page.getByText("Saved on this device").waitFor({ timeout: 90_000 });
  await openSearch(page);
  expect((await search(page, "super-heavy"))[0].path).toBe(`${base}rules/quality/`);
  const response = await page.goto(site.url("/rules/defense/"));
  expect(response?.fromServiceWorker()).toBe(true);
  await page.locator(".rule-text a.term", { hasText: "Dodge" }).hover();
  await page.getByLabel("Preview of Dodge").waitFor();
});

test("HTML in a rule stays text on every page, in search and in a preview", async () => {
  const page = await site.open("/abilities/backstab/");
  expect(await page.locator(".rule-text").innerText()).toBe(MARKUP);
  const mentioning = [...builtPages(directory)].filter(([, html]) => html.includes("Tumbleweed"));
  expect(mentioning.length).toBeGreaterThan(4);
  for (const [path] of mentioning) {
    await page.goto(site.url(path));
    expect(await page.locator(".made").count(), path).toBe(0);
  }

  await page.goto(site.url("/rules/making-an-attack/"));
  await page.locator(".rule-text a.term", { hasText: "Backstab" }).hover();
  expect(await page.locator(".preview").innerText()).toContain(MARKUP);
  await openSearch(page);
  for (const query of ["backstab", "tumbleweed"]) expect((await search(page, query))[0].text).toContain(MARKUP);
  expect(await page.locator(".made").count()).toBe(0);
});

test("an example that no longer ends as written is shown as it now plays, with a notice", async () => {
  const page = await site.open("/abilities/brutal-blow/");
  expect(await page.locator(".example .notice").innerText()).toContain("quality should be 2, and is 4");
  expect(await page.locator(".example").innerText()).toContain("goes from Quality 6 to 4");
});

test("the quick reference and the first game follow a changed number", async () => {
  const page = await site.open("/quick-reference/");
  expect(await page.locator(".key-figures").innerText()).toMatch(/\+5\s+Defense in Cover/);
  for (const path of ["/quick-reference/", "/first-game/"]) {
    await page.goto(site.url(path));
    expect(await page.locator("main").innerText()).toContain("Cover has +5 Defense");
  }
});
