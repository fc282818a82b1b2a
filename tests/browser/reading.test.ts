import { automation } from "coffin-canyon";
import manifest from "coffin-canyon/package.json" with { type: "json" };
import { book } from "coffin-canyon/rules";
import { expect, test } from "vitest";
import { rulePath } from "../../site/src/lib/paths.ts";
import { devices, expectSound, useSite } from "./test-support/site.ts";

const site = useSite();

test("a term previews on hover and on focus, and Escape puts it away", async () => {
  const page = await site.open("/rules/defense/");
  const preview = page.locator(".preview");
  await page.locator(".rule-text a.term", { hasText: "Cover" }).hover();
  expect(await preview.innerText()).toMatch(/Cover has \+\d Defense/);
  await expectSound(page);
  await page.mouse.move(0, 0);
  await preview.waitFor({ state: "detached" });

  await page.locator(".rule-text a.term", { hasText: "Cover" }).focus();
  await page.keyboard.press("Tab");
  await page.getByLabel("Preview of Pierce").waitFor();
  expect(await preview.innerText()).toMatch(/passive/i);
  await page.keyboard.press("Escape");
  await preview.waitFor({ state: "detached" });
});

test("a tap previews a term without leaving the page, and the preview leads on", async () => {
  const page = await site.open("/rules/defense/", { device: "phone" });
  await page.locator(".rule-text a.term", { hasText: "Dodge" }).tap();
  await page.getByLabel("Preview of Dodge").waitFor();
  expect(page.url()).toBe(site.url("/rules/defense/"));
  await expectSound(page);
  await page.locator(".preview header a").tap();
  await page.waitForURL(site.url("/abilities/dodge/"));
});

test("a ruling's preview says that it is a ruling", async () => {
  const page = await site.open("/terrain/");
  await page.getByRole("link", { name: "Ruling: What a collapse does" }).hover();
  expect(await page.locator(".preview header").innerText()).toContain("Ruling: What a collapse does");
});

test.each(devices)(
  "without JavaScript on %s, a rule shows its timing, ruling and mentions, and the menu works",
  async (device) => {
    const page = await site.open("/abilities/dodge/", { device, javaScriptEnabled: false });
    expect(await page.locator(".page-head").innerText()).toMatch(/passive/i);
    expect(await page.locator(".rule-text .ruling").first().innerText()).toMatch(
      /ruling\s+When Dodge is spent and ready\s+.*not the author's rule/i,
    );
    expect(await page.locator(".mentions li").allInnerTexts()).toContain("Defense");
    if (device === "phone") await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("link", { name: "Abilities", exact: true }).click();
    expect(await page.locator("#ability-table tbody tr:visible").count()).toBe(72);
  },
);

test.each(devices)("the ability table sorts and filters on %s, and its address keeps the view", async (device) => {
  const page = await site.open("/abilities/", { device });
  const names = () => page.locator("#ability-table tbody tr:visible th").allInnerTexts();
  expect((await names())[0]).toBe("Aim");
  await page.locator("#ability-filters [name=timing]").selectOption("once-per-game");
  expect(await names()).toEqual(["Deadeye", "Sacrificial Overload"]);
  await page.getByRole("button", { name: "Category" }).press("Enter");
  await page.getByRole("button", { name: "Category" }).press("Enter");
  await page.reload();
  expect(await names()).toEqual(["Sacrificial Overload", "Deadeye"]);
  await page.getByLabel("Filter by word").fill("RANGED");
  expect(await names()).toEqual(["Deadeye"]);
  await page.locator("#ability-filters [name=category]").selectOption("A");
  expect(await page.locator("#ability-count").innerText()).toMatch(/No ability fits/);
});

test.each([
  ["automated", "plays this rule", []],
  ["partly", "plays part of this rule", []],
  ["table", "leaves this rule to the players", ["At the table"]],
])(
  "a rule that the engine calls %s says so at its foot, and has a label only if unplayed",
  async (level, note, labels) => {
    const rule = book.rules.find(({ key }) => automation[key]?.level === level);
    const page = await site.open(rulePath(rule, "coffin-canyon"));
    expect(await page.locator(".page-head a.badge").allTextContents()).toEqual(labels);
    expect(await page.locator("#in-the-engine").innerText()).toContain(note);
  },
);

test("a rule is in one typeface, and its rulings have titles and sentences in place of ids", async () => {
  const page = await site.open("/rules/natural-sixes/", { device: "phone" });
  const fonts = await page
    .locator(".rule-text > p")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).font));
  expect(fonts.length).toBeGreaterThan(1);
  expect(new Set(fonts).size).toBe(1);
  const text = await page.locator("main").innerText();
  expect(text).toContain("When a six forces damage through");
  expect(text).toMatch(/Or: A hit keeps its minimum/);
  expect(text).not.toMatch(/natural-six|hit-only|final-dice/);
});

test.each(["/first-game/", "/quick-reference/"])("%s quotes all that a game needs", async (path) => {
  const page = await site.open(path, { device: "phone" });
  const text = (await page.locator("main").innerText()).replace(/\s+/g, " ");
  const lastLineOf = (rule) => rule.text.split("\n").at(-1).replace(/^- /, "");
  const rules = ["shaken", "panicked", "cover", "what-blocks-sight", "engagement", "quality-0"];
  const rulings = [
    "first-side",
    "uneven-sides",
    "melee-range",
    "panic",
    "flight",
    "half-move",
    "morale-duration",
    "morale-triggers",
  ];
  const needed = [
    ...rules.map((key) => lastLineOf(book.rules.find((rule) => rule.key === key))),
    ...rulings.map((id) => lastLineOf(book.rulings.find((ruling) => ruling.id === id))),
    ...["interact", "line-of-sight"].map((key) => book.rules.find((rule) => rule.key === key).text.split("\n")[0]),
  ];
  expect(needed.filter((sentence) => !text.includes(sentence))).toEqual([]);
  expect(text).toContain("may also give up its Lucky Break");
  expect(text).not.toContain("The options below");
});

test("the API reference opens with the install line and a first program, in colour", async () => {
  const page = await site.open("/api/", { device: "phone" });
  const [install, program] = await page.locator("main pre").all();
  expect(await install.innerText()).toBe("npm install coffin-canyon");
  expect(await program.innerText()).toContain('from "coffin-canyon"');
  const colours = await program.locator("span").evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  expect(new Set(colours).size).toBeGreaterThan(3);
});

test("every ruling is listed and stamped, the provisional ones as provisional", async () => {
  const page = await site.open("/rulings/");
  const stamps = await page
    .locator(".ruling")
    .evaluateAll((all) => all.map((each) => [each.id, each.querySelector(".stamp")?.textContent]));
  for (const { id, provisional } of book.rulings)
    expect(stamps).toContainEqual([id, provisional ? "Provisional ruling" : "Ruling"]);
  expect(stamps).toContainEqual(["fallout-table", "Provisional ruling"]);
});

test("the glossary has rules, terms without a heading and old names", async () => {
  const page = await site.open("/glossary/");
  const target = (name: string) =>
    page.locator(".glossary dt").getByRole("link", { name, exact: true }).getAttribute("href");
  expect(await target("Terror")).toBe("/abilities/terror/");
  expect(await target("Fog")).toBe("/terrain/choking/");
  expect(await target("Rabble")).toBe("/unit-types/grunt/");
});

test("the quick reference prints on one sheet, and a rule prints without the site around it", async () => {
  const page = await site.open("/quick-reference/");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
  }
  await page.getByLabel("Large print").check();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), `${format}, large`).toHaveLength(2);
  }
  await page.goto(site.url("/abilities/dodge/"));
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  expect(await page.locator("nav:visible, .masthead:visible").count()).toBe(0);
  expect(await page.locator("h1").evaluate((title) => getComputedStyle(title).color)).toBe("rgb(0, 0, 0)");
});

test("the chosen theme survives a reload", async () => {
  const page = await site.open("/", { colorScheme: "light" });
  await page.getByRole("button", { name: /light and dark/ }).click();
  await page.reload();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});

test("a wrong address offers a search for what it names", async () => {
  const page = await site.open("/abilities/brutal-blwo/", { device: "phone", expectedErrors: /404.*brutal-blwo/ });
  await expectSound(page);
  await page.getByRole("button", { name: "Search for it" }).click();
  expect(await page.locator(".result").first().getAttribute("href")).toBe("/abilities/brutal-blow/");
});

test("the API reference documents what each entry point exports", async () => {
  const page = await site.open("/api/");
  await page.getByRole("link", { name: "findRule", exact: true }).click();
  await page.waitForURL(site.url("/api/rules/#findRule"));
  expect(await page.locator("#findRule + pre").innerText()).toMatch(/^function findRule\(\s*term: string/);
  const entryPoints = Object.keys(manifest.exports).filter((path) => typeof manifest.exports[path] === "object");
  for (const name of entryPoints.map((path) => path.replace(".", "coffin-canyon"))) {
    await page.goto(site.url(`/api/${name.split("/")[1] ?? "engine"}/`));
    const documented = await page.locator(".api h3").allTextContents();
    expect(documented, name).toEqual(expect.arrayContaining(Object.keys(await import(name))));
  }
});
