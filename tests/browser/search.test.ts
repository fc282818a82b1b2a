import { graveCoffinsBook } from "coffin-canyon/rules";
import { search as searchRules } from "coffin-canyon/search";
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

test("a question gets the package's results in its order, each with whole sentences", async () => {
  const page = await searchPage({ device: "phone" });
  for (const question of ["can I give up", "I have zero dice", "shooting from a roof at a guy behind a wall"]) {
    const expected = searchRules(question, { limit: 3 }).results;
    const found = (await search(page, question)).slice(0, 3);
    expect(found.map(({ path }) => path)).toEqual(expected.map((rule) => rulePath(rule, "coffin-canyon")));
    expect(found[0].text).toContain(expected[0].answer);
  }
});

test("a mended spelling can be overruled, and what the game lacks is said", async () => {
  const page = await searchPage({ device: "phone" });
  const status = page.locator(".search-status");
  await search(page, "healing");
  expect(await status.innerText()).toContain("no healing");
  expect((await search(page, "bezerk"))[0].path).toBe("/abilities/berserk/");
  expect(await status.innerText()).toContain("for “berserk”");
  await page.getByRole("button", { name: "Search as typed" }).tap();
  expect(await results(page)).toEqual([]);
});

test("Back returns to the results, and closing them leaves the address clean", async () => {
  const page = await searchPage({ device: "phone" });
  const found = await search(page, "high ground");
  await page.locator(".result").first().tap();
  await page.waitForURL(site.url("/rules/elevation/"));
  await page.goBack();
  expect(await results(page)).toEqual(found);
  await page.getByRole("button", { name: "Close", exact: true }).tap();
  expect(page.url()).toBe(site.url("/"));
});

test("Pagefind finds a word that only an example has, and the word is marked", async () => {
  const page = await searchPage();
  expect((await search(page, "scattergun")).map(({ path }) => path)).toContain("/rules/ranged-attacks/");
  expect(await page.locator(".result mark").allInnerTexts()).toContain("scattergun");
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
  const stash = graveCoffinsBook.rules.find(({ id }) => id === "placing-coffins");
  expect((await search(page, stash.name))[0].path).toBe(rulePath(stash, "grave-coffins"));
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
  expect(await page.locator(".search-status").innerText()).toMatch(/nothing on that/);
});
