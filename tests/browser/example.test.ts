import { gzipSync } from "node:zlib";
import { book } from "coffin-canyon/rules";
import type { Locator, Page, Response } from "playwright-core";
import { describe, expect, test } from "vitest";
import { outDir } from "../../site/build/settings.ts";
import { rulePath } from "../../site/src/lib/paths.ts";
import { builtPages } from "./test-support/built-site.ts";
import { openSearch, search } from "./test-support/search.ts";
import { devices, expectSound, useSite } from "./test-support/site.ts";

const ENGINE_BUDGET = 100_000;
const BRUTAL_BLOW = "/abilities/brutal-blow/";

const site = useSite();

/** The opening words of a rule. */
const proseOf = (key: string) => book.rules.find((rule) => rule.key === key)?.text.slice(0, 30) ?? "";
const exampleOn = (page: Page) => page.locator(".example").first();
const press = (example: Locator, name: string | RegExp) => example.getByRole("button", { name }).click();
const textOf = (part: Locator) => expect.poll(() => part.innerText(), { timeout: 20_000 });
const facesIn = (example: Locator) =>
  example.locator(".example-tray .die").evaluateAll((dice) => dice.map((die) => Number(die.getAttribute("data-face"))));
const linkTo = (state: object) => `${BRUTAL_BLOW}?try=1.${Buffer.from(JSON.stringify(state)).toString("base64url")}`;

/** Opens the first example of Brutal Blow with these cards and dice, whatever the text's own are. */
async function openDuel(cards: [string, string], dice: number[], device: "phone" | "desktop" = "desktop") {
  const [one = "", other = ""] = Object.keys(brutalBlow.models);
  const page = await site.open(linkTo({ id, cards: { [one]: cards[0], [other]: cards[1] }, dice: [[], dice] }), {
    device,
  });
  await page.locator(".example[data-live]").waitFor();
  const example = exampleOn(page);
  return { page, example, target: example.locator(".example-roster li").nth(1) };
}

const brutalBlow = book.rules.find(({ key }) => key === "brutal-blow")?.examples[0]?.data as {
  title: string;
  models: object;
};
const id = `example-${brutalBlow.title.toLowerCase().replace(/\W+/g, "-")}`;

describe.each(devices)("on %s", (device) => {
  test('a player searches for "brutal", opens the page and rolls its example', async () => {
    const page = await site.open("/", { device });
    await openSearch(page);
    await search(page, "brutal");
    await page.keyboard.press("Enter");
    await page.waitForURL(site.url(BRUTAL_BLOW));
    await page.waitForLoadState();
    const example = exampleOn(page);
    await press(example, "Roll again");
    await page.waitForURL(/try=1\./);
    const faces = await facesIn(example);
    await textOf(example.locator(".example-steps")).toContain(`rolls ${faces.join(", ")} `);
    // Against Defense 0, each 4 or more is 1 damage, and Brutal Blow adds 1 to a hit.
    const successes = faces.filter((face) => face >= 4).length;
    await textOf(example.locator(".example-steps")).toContain(successes ? `: ${successes + 1} damage.` : " misses ");
    await expectSound(page);
  });

  test("a die, a card and a ruling each change the result, and the address keeps it", async () => {
    const { page, example, target } = await openDuel(["Q2 Brutal Blow", "Q6"], [5, 6], device);
    await textOf(target).toContain("Quality 3");
    await example.getByText("Change a card or a ruling").click();
    await example
      .getByLabel(/^Card of/)
      .nth(1)
      .fill("Q6 D4");
    await textOf(target).toContain("Quality 6");
    await press(example, /die 1 shows 5/);
    await textOf(target).toContain("Quality 5");
    expect(await example.locator(".log a.to-ruling").allInnerTexts()).toContain(
      "ruling “When a six forces damage through”",
    );
    await example.getByRole("combobox", { name: "Ruling: When a six forces damage through" }).selectOption("hit-only");
    await textOf(target).toContain("Quality 6");
    await example.getByText("State machines").click();
    await example.locator(".chart").first().waitFor();
    await expectSound(page);

    const told = await example.locator(".example-steps").innerText();
    await page.reload();
    await textOf(example.locator(".example-steps")).toBe(told);
    await press(example, "Undo my changes");
    await expect.poll(() => new URL(page.url()).search).toBe("");
  });
});

test("the keyboard steps through an example, and the machines follow", async () => {
  const page = await site.open(BRUTAL_BLOW, { colorScheme: "dark" });
  const example = exampleOn(page);
  const lit = () =>
    example.locator(".chart [data-lit]").evaluateAll((boxes) => boxes.map((box) => box.getAttribute("data-state")));
  await example.getByRole("button", { name: "Step through" }).focus();
  await page.keyboard.press("Enter");
  await expect.poll(() => example.locator("[data-reached]").count(), { timeout: 20_000 }).toBe(0);
  await example.getByText("State machines").evaluate((summary: HTMLElement) => summary.click());
  await expect.poll(lit, { timeout: 20_000 }).toEqual(["phase.idle", "input.free", "steady"]);
  await page.keyboard.press("Enter");
  await expect.poll(lit).toEqual(["phase.ready", "input.free", "steady"]);
  expect(await example.locator("[aria-current=step]").innerText()).toMatch(/activates/);
  await expectSound(page);
});

test("a choice is told and can be changed, and a link says what was", async () => {
  const { page, example, target } = await openDuel(["Q2", "Q6 D4"], [6, 6], "phone");
  await textOf(example.locator(".example-changes")).toMatch(/is Q6 D4, in place of .* The dice are different/);
  await textOf(example.locator(".example-choice b")).toBe("Natural Six.");
  await textOf(target).toContain("Quality 5");
  expect(await example.locator(".log").innerText()).not.toMatch(/misses|on the card/);
  await example.getByText("Why").last().click();
  await textOf(example.locator(".log")).toMatch(/4\s+on the card/);
  await press(example, "Deadeye");
  await textOf(target).toContain("Quality 6");
  await expectSound(page);
  await page.reload();
  await textOf(example.locator(".example-changes")).toContain("The choice in step 2 is “Deadeye”.");
  await textOf(target).toContain("Quality 6");
});

test("only the rulings that bear on an example are listed", async () => {
  const { example } = await openDuel(["Q2", "Q6 D4"], [5, 5], "phone");
  await example.getByText("Change a card or a ruling").click();
  await example.getByText("No other reading of a ruling").waitFor();
  await press(example, /die 1 shows 5/);
  await example.getByRole("combobox", { name: "Ruling: When a six forces damage through" }).waitFor();
  expect(await example.getByRole("combobox").count()).toBe(1);
});

test("a Critical Failure lights Shaken", async () => {
  const { example } = await openDuel(["Q2", "Q2"], [1, 1]);
  await example.getByText("State machines").click();
  await example.locator('.chart [data-state="shaken.fresh"][data-lit]').waitFor();
});

test("a card that cannot be read gets a message, as text, and the last result stays", async () => {
  const { page, example, target } = await openDuel(["Q1", "Q6"], [4]);
  await example.getByText("Change a card or a ruling").click();
  const field = example.getByLabel(/^Card of/).first();
  await field.fill("Q3 Dodg");
  await textOf(example.locator(".example-fault").first()).toMatch(/"Dodg" is not an ability.*Dodge/);
  await field.fill("Q3 <img src=x>");
  await textOf(example.locator(".example-fault").first()).toContain("<img src=x>");
  await textOf(target).toContain("Quality 5");
  await expectSound(page);
});

test.each([
  ["cut off", linkTo({ id, seed: 5 }).slice(0, -9), /damaged/],
  ["not ours", `${BRUTAL_BLOW}?try=%3Cb%3E`, /damaged/],
  ["of a wrong shape", linkTo({ id, dice: [["six"]] }), /damaged/],
  ["newer", `${BRUTAL_BLOW}?try=2.abc`, /newer version/],
  ["for another example", linkTo({ id: "example-gone" }), /not on this page/],
  ["for an unknown ruling", linkTo({ id, rulings: { "<b>": "x" } }), /cannot be played.*"<b>"/],
])("a link that is %s gets a message, and the example still works", async (_, path, message) => {
  const page = await site.open(path);
  await textOf(page.getByRole("alert")).toMatch(message);
  await press(exampleOn(page), "Roll again");
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
  expect(new URL(page.url()).searchParams.getAll("try")).toContainEqual(expect.stringMatching(/^1\.ey/));
});

test("without JavaScript an example shows its board and explanation, and no dead control", async () => {
  const page = await site.open(BRUTAL_BLOW, { device: "phone", javaScriptEnabled: false });
  const example = exampleOn(page);
  expect(await example.getByRole("img", { name: /^The board/ }).isVisible()).toBe(true);
  expect(await example.locator(".log").getByRole("link", { name: "Brutal Blow" }).isVisible()).toBe(true);
  expect(await example.getByRole("button").count()).toBe(0);
});

test("every example in the book stands on its rule's page, under an id of its own", () => {
  const pages = builtPages(outDir);
  for (const rule of book.rules) {
    const html = pages.get(rulePath(rule, "coffin-canyon")) ?? "";
    const ids = [...html.matchAll(/<figure class="card example" id="([^"]+)"/g)].map(([, found]) => found);
    expect(new Set(ids).size, rule.key).toBe(rule.examples.length);
  }
});

test("the engine loads at the first touch, in at most 100 kB compressed and without the parser", async () => {
  const page = await site.open(BRUTAL_BLOW, { device: "phone" });
  await page.waitForLoadState("networkidle");
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await press(exampleOn(page), "Roll again");
  await page.waitForURL(/try=/);
  await page.waitForLoadState("networkidle");
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const cost = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.info(`the first touch of an example costs ${(cost / 1000).toFixed(1)} kB`);
  const code = bodies.join("");
  expect(code.includes("Successes beyond Defense"), "the engine").toBe(true);
  expect(code.includes("thematicBreak"), "the Markdown parser").toBe(false);
  expect(code.includes(proseOf("blood-in-the-air")), "the prose").toBe(false);
  expect(cost).toBeLessThanOrEqual(ENGINE_BUDGET);
});

test("an engine that cannot be fetched gets a message", async () => {
  const page = await site.open(BRUTAL_BLOW, { expectedErrors: /Failed to load|ERR_FAILED/ });
  await page.route("**/*.js", (route) => route.abort());
  await press(exampleOn(page), "Roll again");
  await textOf(page.getByRole("alert")).toMatch(/could not be loaded/);
});
