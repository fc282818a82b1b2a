import { book, graveCoffinsBook } from "coffin-canyon/rules";
import { expect, test } from "vitest";
import { rulePath } from "../../site/src/lib/paths.ts";
import { PLAYER_QUERIES } from "./test-support/player-queries.ts";
import { openSearch, results, search } from "./test-support/search.ts";
import { devices, expectSound, useSite } from "./test-support/site.ts";

const site = useSite();

async function searchPage(options = {}) {
  const page = await site.open("/", options);
  await openSearch(page);
  return page;
}

test.each(devices)("a search for brutal leads to Brutal Blow on %s", async (device) => {
  const page = await searchPage({ device, colorScheme: device === "phone" ? "dark" : "light" });
  await search(page, "brutal");
  await expectSound(page);
  await page.locator(".result").first().click();
  await page.waitForURL(site.url("/abilities/brutal-blow/"));
  expect(await page.locator("h1").innerText()).toBe("Brutal Blow");
});

test("the keyboard alone does it, even when typing outruns the loading", async () => {
  const page = await site.open("/rules/cover/");
  await page.keyboard.type("/dodge\n");
  await page.waitForURL(site.url("/abilities/dodge/"));

  await page.keyboard.press("Control+k");
  await page.keyboard.type("fear");
  await page.locator(".result").first().waitFor();
  const found = await results(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  expect(await page.locator(":focus").getAttribute("href")).toBe(found[1].path);
  await page.keyboard.press("Escape");
  expect(await page.getByRole("dialog").isVisible()).toBe(false);
});

test("at least 38 of 40 players' queries find the right page first", async () => {
  const page = await searchPage();
  const misses: string[] = [];
  for (const [query, path] of PLAYER_QUERIES) {
    const [first] = await search(page, query);
    if (first?.path !== path) misses.push(`"${query}" found ${first?.path}`);
  }
  console.info(`Right page first: ${PLAYER_QUERIES.length - misses.length} of ${PLAYER_QUERIES.length}`, misses);
  expect(PLAYER_QUERIES).toHaveLength(40);
  expect(misses.length, misses.join("\n")).toBeLessThanOrEqual(2);
});

test("two slips in a name, and everyday phrases, are understood; a short word is not taken for another", async () => {
  const page = await searchPage();
  const firstFor = async (query) => (await search(page, query))[0]?.path;
  expect(await firstFor("bezerk")).toBe("/abilities/berserk/");
  expect(await firstFor("can I shoot into melee")).toBe("/rules/melee-pressure/");
  expect(await firstFor("leaving combat")).toBe("/abilities/disengage/");
  await search(page, "heal");
  expect(await page.locator(".search-status").innerText()).not.toContain("deal");
});

test("every rule's own page comes first for its name", async () => {
  const page = await searchPage();
  const misses: string[] = [];
  for (const name of new Set(book.rules.map((rule) => rule.name))) {
    const own = book.rules.filter((rule) => rule.name === name).map((rule) => rulePath(rule, "coffin-canyon"));
    const leading = (await search(page, name)).slice(0, own.length).map(({ path }) => path);
    if (!own.every((path) => leading.includes(path))) misses.push(`"${name}" found ${leading}`);
  }
  expect(misses).toEqual([]);
});

test("the full text is searched, and the word is marked", async () => {
  const page = await searchPage();
  expect((await search(page, "kaiju"))[0].path).toBe("/rules/quality/");
  expect(await page.locator(".result mark").first().innerText()).toContain("kaiju");
});

test("kind, timing and category narrow the results, with or without words", async () => {
  const page = await searchPage();
  await page.getByLabel("Search by kind").selectOption("canyon-state");
  expect((await search(page, "haunted"))[0].path).toBe("/canyon-states/haunted/");

  await page.getByLabel("Search by kind").selectOption("");
  await page.getByLabel("Search by timing").selectOption("reactive");
  await page.getByLabel("Search by category").selectOption("C");
  const paths = async (query: string) => (await search(page, query)).map(({ path }) => path);
  expect(await paths("")).toEqual(["/abilities/panic-fire/", "/abilities/relentless/"]);
  expect(await paths("Morale")).toEqual(["/abilities/panic-fire/"]);
});

test("Grave Coffins is marked, and stays below Coffin Canyon for a shared word", async () => {
  const page = await searchPage();
  for (const word of ["cover", "objectives", "hero", "failure", "enemies", "coffin", "mission goal cover"]) {
    const found = await search(page, word);
    const isGrave = found.map(({ text }) => text.includes("Grave Coffins"));
    expect(
      found.filter(({ path }, index) => path.includes("grave-coffins") !== isGrave[index]),
      word,
    ).toEqual([]);
    expect(isGrave, word).toContain(true);
    if (!word.includes(" "))
      expect(isGrave.indexOf(true), word).toBeGreaterThan(Math.max(0, isGrave.lastIndexOf(false)));
  }
  for (const rule of graveCoffinsBook.rules) {
    const grave = (await search(page, rule.name)).filter(({ path }) => path.includes("grave-coffins"));
    expect(grave[0]?.path).toBe(rulePath(rule, "grave-coffins"));
  }
});

test("a ruling is marked as one, and a provisional one as provisional", async () => {
  const page = await searchPage();
  await page.getByLabel("Search by kind").selectOption("ruling");
  expect((await search(page, "leaving contact"))[0]).toEqual({
    path: "/rulings/#leaving-contact",
    text: expect.stringMatching(/ruling/i),
  });
  expect((await search(page, "fallout"))[0].text).toMatch(/provisional ruling/i);
});

test("words from the address stay text, and a miss says so", async () => {
  const page = await site.open(`/?search=${encodeURIComponent("<b id=made>zzqx</b>")}`);
  await results(page);
  expect(await page.getByRole("searchbox").inputValue()).toBe("<b id=made>zzqx</b>");
  expect(await page.locator("#made").count()).toBe(0);
  expect(await search(page, "zzqxj")).toEqual([]);
  expect(await page.locator(".search-status").innerText()).toMatch(/Nothing found/);
});

test("names are still found when the full-text index cannot be fetched", async () => {
  const page = await site.open("/", { expectedErrors: /pagefind/ });
  await page.route("**/pagefind/**", (route) => route.abort());
  await openSearch(page);
  expect((await search(page, "armoured"))[0].path).toBe("/abilities/armored/");
  expect(await page.locator(".search-status").innerText()).toMatch(/only names/);
});
