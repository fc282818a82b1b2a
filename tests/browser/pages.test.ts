import { book, graveCoffinsBook } from "coffin-canyon/rules";
import { expect, test } from "vitest";
import { basePath, outDir } from "../../site/build/settings.ts";
import { rulePath } from "../../site/src/lib/paths.ts";
import { brokenLinks, builtPages } from "./test-support/built-site.ts";
import { devices, expectAccessible, expectNoSidewaysScroll, useSite } from "./test-support/site.ts";

const site = useSite();

/** One page of each design. */
const SAMPLES = [
  "/",
  "/rules/",
  "/rules/core-rules/",
  "/rules/thyrburn-fallout/",
  "/abilities/",
  "/abilities/dodge/",
  "/terrain/",
  "/rulings/",
  "/glossary/",
  "/quick-reference/",
  "/first-game/",
  "/saved/",
  "/api/",
  "/api/rules/",
  "/grave-coffins/rules/placing-coffins/",
];

test("each rule of every book has a page of its own", () => {
  const paths = [
    ...book.rules.map((rule) => rulePath(rule, "coffin-canyon")),
    ...graveCoffinsBook.rules.map((rule) => rulePath(rule, "grave-coffins")),
  ];
  const pages = [...builtPages(outDir).keys()];
  expect(new Set(paths).size).toBe(paths.length);
  expect(pages).toEqual(expect.arrayContaining(paths));
  const count = (folder: string) => pages.filter((path) => new RegExp(`^/${folder}/.+`).test(path)).length;
  expect(["abilities", "terrain", "unit-types", "canyon-states", "game-modes"].map(count)).toEqual([
    72 + 177,
    7 + 5,
    9 + 2,
    9,
    5,
  ]);
});

test("no link is broken", () => {
  expect(brokenLinks(outDir, basePath)).toEqual([]);
});

test("no page scrolls sideways on a phone or logs an error", { timeout: 900_000 }, async () => {
  const page = await site.open("/", { device: "phone" });
  for (const path of builtPages(outDir).keys()) {
    await page.goto(site.url(path));
    await expectNoSidewaysScroll(page);
  }
});

test.each(devices)("each design is accessible on %s", { timeout: 400_000 }, async (device) => {
  // Between them, the two devices see each design in both themes.
  const page = await site.open("/", { device, colorScheme: device === "phone" ? "dark" : "light" });
  for (const path of SAMPLES) {
    await page.goto(site.url(path));
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
