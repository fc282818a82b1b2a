import { expect, test } from "vitest";
import { openSearch, results, search } from "./test-support/search.ts";
import { useSite } from "./test-support/site.ts";

const site = useSite();
const CATALOG = "**/search/catalog.json";

test("a search that cannot load blames the signal, and trying again keeps the words", async () => {
  const page = await site.open("/", { device: "phone", expectedErrors: /catalog/ });
  await page.route(CATALOG, (route) => route.abort());
  await page.locator(".search-opener").tap();
  await page.getByRole("searchbox").fill("high ground");
  await page.getByText("The signal is too poor to load search").waitFor();
  await page.unroute(CATALOG);
  await page.getByRole("button", { name: "Try again" }).tap();
  expect((await results(page))[0].path).toBe("/rules/elevation/");
});

test("Enter is answered while search is stalled, and acted on when it arrives", async () => {
  const page = await site.open("/", { device: "phone" });
  const held = new Promise((resolve) => page.route(CATALOG, resolve));
  await page.locator(".search-opener").tap();
  await page.keyboard.type("dodge\n");
  await page.getByText(/Waiting for the signal|Search is still loading/).waitFor();
  await (await held).continue();
  await page.waitForURL(site.url("/abilities/dodge/"));
});

test("a failed full-text index is told of, and a stalled one does not hold up Enter", async () => {
  const page = await site.open("/", { device: "phone", expectedErrors: /pagefind/ });
  await page.route("**/pagefind/**", (route) => route.abort());
  await openSearch(page);
  expect((await search(page, "bezerk"))[0].path).toBe("/abilities/berserk/");
  expect(await page.locator(".search-status").innerText()).toContain("The signal is poor");

  await page.reload();
  await page.route("**/pagefind/**", () => undefined);
  await openSearch(page);
  await page.keyboard.type("bezerk\n");
  await page.waitForURL(site.url("/abilities/berserk/"));
});

test("a tapped term says that it is loading, and then that it could not", async () => {
  const page = await site.open("/rules/defense/", { device: "phone", expectedErrors: /dodge/ });
  const held = new Promise((resolve) => page.route("**/abilities/dodge/", resolve));
  await page.locator(".rule-text > p a.term", { hasText: "Dodge" }).tap();
  await page.getByText("Still loading “Dodge”").waitFor();
  await (await held).abort();
  await page.getByText("The signal is too poor to load “Dodge”").waitFor();
  expect(page.url()).toBe(site.url("/rules/defense/"));
});
