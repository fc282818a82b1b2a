import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { blockStorage, devices, expectSound, hydrated, useSite } from "./test-support/site.ts";
import {
  answer,
  countTaps,
  expectInView,
  openReleased,
  releasedStorage,
  reload,
  secondTab,
} from "./test-support/tools.ts";

const site = useSite();
const COMPANION = "/grave-coffins/companion/";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const square = (page: Page, space: string) => page.locator(`[data-space="${space}"]`);
const words = (page: Page, space: string) => square(page, space).getAttribute("aria-label");
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function roll(page: Page, faces: string, button: string): Promise<void> {
  const purpose = button.match(/Clue|Threat/)?.[0];
  await page.getByLabel(purpose ? `Your own dice for the ${purpose}` : "Your own dice").fill(faces);
  await press(page, button);
}
const setUp = (page: Page) => roll(page, "3", "Roll for the Grave Robbers");
const clue = (page: Page, faces: string) => roll(page, faces, "Clue found: place the Coffins");

describe("the rules", () => {
  test.each(devices)("say whose they are, and replay an edited example, on %s", async (device) => {
    const page = await site.open("/grave-coffins/", { device });
    await sees(page, /None of it applies in\s+Coffin Canyon/);
    const example = page.locator("figure", { hasText: "rolls again until it owns" });
    await example.getByText("Change the dice").click();
    const editor = example.getByRole("textbox");
    await editor.fill((await editor.inputValue()).replace("[1, 8, 7]", "[3]"));
    await example.getByText('Expected enemyType "Hungry Dead", but got "Bandits"').waitFor();
    expect(await example.locator("ol").allInnerTexts()).toEqual(["The D8 shows 3: the Grave Robbers are Bandits."]);
    await editor.fill((await editor.inputValue()).replace("set-up", "<img src=x>"));
    await example.getByText('no step "<img src=x>"').waitFor();
    await expectSound(page);
  });

  test("show each example's result without JavaScript", async () => {
    const page = await site.open("/grave-coffins/", { javaScriptEnabled: false });
    expect(await page.locator("main").innerText()).toContain("each Hero earns $350 and 70 XP");
  });
});

describe("the companion", () => {
  test.each(devices)("plays a whole mission through a reload, on %s", async (device) => {
    const page = await site.open(COMPANION, { device, colorScheme: device === "phone" ? "dark" : "light" });
    await expectSound(page);
    await setUp(page);
    await sees(page, "the Grave Robbers are Bandits");
    await expectSound(page);

    await square(page, "F3").click();
    await press(page, "D3");
    await clue(page, "1 3 3");
    expect(await words(page, "E3")).toBe("E3, floor, Coffin 2 upright");
    const second = page.getByRole("group", { name: "Coffin 2 may fall" }).getByRole("button");
    expect(await second.allInnerTexts()).toEqual(["north", "south"]);
    await expectSound(page);
    await square(page, "D4").click();
    await press(page, "south");

    await page.reload();
    await hydrated(page);
    expect(await words(page, "F4")).toBe("F4, floor, Cover 6+");
    await press(page, "Ranged attacker");
    await square(page, "A4").click();
    expect([await words(page, "F4"), await words(page, "C4")]).toEqual(["F4, floor, Cover 5+", "C4, floor, Cover 6+"]);
    await press(page, "Hero or target");
    await square(page, "F4").click();
    await page.getByLabel("Scavenge roll").fill("5, 6, 6");
    await expectSound(page);
    await press(page, "Scavenge Coffin 2");
    await sees(page, "1 Scavenge card and 2 Loot cards");
    expect(await words(page, "E3")).not.toContain("Coffin");

    for (const faces of ["1 1 1", "21151"]) {
      await press(page, "Next Room");
      await clue(page, faces);
      await press(page, "Lay them all for me");
    }
    expect(await words(page, "C1")).not.toContain("exit");
    await press(page, "Growing Dread is revealed");
    await expectSound(page);
    await press(page, "The Epic Threat has Bandits");
    await press(page, "Every Enemy is defeated");
    await answer(page, "Win it");
    await sees(page, "$350 and 70 XP for each Hero");
  });

  test("works from the keyboard", async () => {
    const page = await site.open(COMPANION);
    await page.getByLabel("Your own dice").fill("3");
    await page.keyboard.press("Enter");
    await expect.poll(() => page.locator(":focus").getAttribute("data-space")).toBe("A1");
    for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await expect.poll(() => words(page, "B2")).toBe("B2, floor, model");
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").innerText()).toBe("Size and Bounce");
  });

  test("edits the tile, up to its largest, on a phone", async () => {
    const page = await site.open(COMPANION, { device: "phone" });
    await setUp(page);
    await press(page, "Barrier");
    await square(page, "A2").click();
    await square(page, "B2").click();
    await press(page, "No floor");
    await square(page, "C3").click();
    expect([await words(page, "A2"), await words(page, "C3")]).toEqual([
      "A2, floor, Barrier toward B2",
      "C3, no floor",
    ]);
    await press(page, "Undo");
    expect(await words(page, "C3")).toBe("C3, floor, first Coffin");
    await page.getByText("Size and Bounce").click();
    await page.getByLabel("Columns").selectOption("16");
    await page.getByLabel("Bounce counts").selectOption("south");
    await expectSound(page);
    await clue(page, "1 1 2");
    expect(await words(page, "H5")).toBe("H5, floor, Coffin 2 upright");
  });

  test("asks for what it may not guess, and carries a failure over", async () => {
    const page = await site.open(COMPANION);
    for (const box of await page.getByRole("checkbox").all()) await box.uncheck();
    await press(page, "Roll for the Grave Robbers");
    await sees(page, "must own at least one");
    await page.getByLabel("Bandits").check();
    await page.getByLabel("Heroes").selectOption("4");
    await press(page, "Roll for the Grave Robbers");
    await roll(page, "4", "A Threat card is due");
    await sees(page, "illegible in our source. Give the count from your printed book");
    await page.getByLabel("How many attack").fill("5");
    await press(page, "A Threat card is due");
    await sees(page, "Place 5 of the Bandits");
    await press(page, "The mission is failed");
    await answer(page, "Fail it");
    await press(page, "Try again against the Bandits");
    await roll(page, "6", "A Threat card is due");
    await sees(page, "They have 1 free Elite ability");
  });

  test("exports a mission when storage is blocked, and imports only a sound one", async () => {
    const page = await site.open(COMPANION, { before: blockStorage });
    await setUp(page);
    await sees(page, "blocking storage");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    const saved = await readFile(await download.path(), "utf8");
    const other = await site.open(COMPANION);
    const upload = (text: string) =>
      other
        .getByLabel("Import")
        .setInputFiles({ name: "m.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await upload(saved.replace('"version": 1', '"version": 2'));
    await sees(other, /m\.json: .*newer format/);
    await upload(saved);
    await sees(other, "the Grave Robbers are Bandits");
    expect(await other.getByRole("definition").first().innerText()).toBe("Bandits");
  });
});

describe("the companion on a phone", () => {
  const result = (page: Page) => page.locator(".gc-latest:not(:empty)");
  async function exportOf(page: Page) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    return readFile(await download.path(), "utf8");
  }

  test("shows each result in view after one tap, refuses a 10, and starts a Room empty", async () => {
    const page = await site.open(COMPANION, { device: "phone" });
    await setUp(page);
    await expectInView(result(page));
    await roll(page, "10", "A Threat card is due");
    await sees(page, 'No die shows "10"');
    await expectInView(result(page));
    await square(page, "A2").click();
    const taps = await countTaps(page);
    for (const step of [
      () => roll(page, "1", "A Threat card is due"),
      () => clue(page, "133"),
      () => press(page, "Lay them all for me"),
    ]) {
      await step();
      await expectInView(result(page));
    }
    expect(await taps()).toBe(3);
    await square(page, "C3").click();
    await page.getByLabel("Scavenge roll").fill("10");
    await press(page, "Scavenge Coffin 1");
    await sees(page, 'No die shows "10"');
    await press(page, "Next Room");
    expect(await words(page, "A2")).toBe("A2, floor");

    await page.getByRole("button", { name: "The mission is failed" }).dblclick();
    await answer(page, "Cancel");
    expect(await page.locator("#gc-stage").innerText()).toBe("Exploring");
  });

  test("draws with one drag of a finger, which one Undo takes back", async () => {
    const page = await site.open(COMPANION, { device: "phone" });
    await setUp(page);
    await press(page, "No floor");
    await square(page, "A2").evaluate((cell) => cell.scrollIntoView({ block: "center", behavior: "instant" }));
    const touch = await page.context().newCDPSession(page);
    for (const [type, space] of [
      ["touchStart", "A2"],
      ["touchMove", "A5"],
      ["touchMove", "B5"],
    ] as const) {
      const { x, y, width, height } = await square(page, space).boundingBox();
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // The Square starts with 8 spaces that have no floor.
    const holes = () => expect.poll(() => page.locator('[data-ground="none"]').count());
    await holes().toBe(8 + 5);
    await press(page, "Undo");
    await holes().toBe(8);
    await press(page, "Redo");
    await holes().toBe(8 + 5);
  });

  test("takes a step back and again through reloads, and leaves the settings as they are", async () => {
    const page = await site.open(COMPANION, { device: "phone" });
    await setUp(page);
    await clue(page, "133");
    await press(page, "Lay them all for me");
    await page.getByLabel("Bandits are Large").check();
    await reload(page);
    await sees(page, "Last: Coffin 1 falls");
    await expectSound(page);
    await press(page, "Undo");
    expect(await words(page, "C3")).toContain("Coffin 1 upright");
    await reload(page);
    await press(page, "Redo");
    expect(await words(page, "C3")).not.toContain("upright");
    expect(await page.getByLabel("Bandits are Large").isChecked()).toBe(true);
  });

  test("asks before it finds the middle of a tile that is in pieces", async () => {
    const page = await site.open(COMPANION, { device: "phone" });
    await setUp(page);
    await press(page, "Blank");
    for (const space of ["A1", "B1", "C1", "A2", "B2", "C2"]) await square(page, space).press("Enter");
    await press(page, "Clue found: place the Coffins");
    await sees(page, "The floor at D8 is not joined to the rest");
    await answer(page, "Cancel");
    await press(page, "No floor");
    for (const space of ["D8", "E8"]) await square(page, space).press("Enter");
    await clue(page, "131");
    expect(await words(page, "B1")).toContain("Coffin 1");
  });

  test("opens what the release stored, and exports all of it", async () => {
    const page = await openReleased(site, COMPANION);
    const { mission, ...rest } = JSON.parse(releasedStorage["coffin-canyon:grave-coffins"]).data;
    expect(await words(page, "D2")).toContain("Coffin 1, Barrier toward C2");
    const saved = await exportOf(page);
    expect(JSON.parse(saved)).toEqual({ ...mission, companion: { version: 1, ...rest } });
    const other = await site.open(COMPANION, { device: "phone" });
    await other
      .getByLabel("Import")
      .setInputFiles({ name: "m.json", mimeType: "text/plain", buffer: Buffer.from(saved) });
    expect(JSON.parse(await exportOf(other))).toEqual(JSON.parse(saved));
  });

  test("keeps the party for a new mission, and leaves another tab on its own", async () => {
    const page = await openReleased(site, COMPANION);
    await page.getByLabel("Your own dice for the Threat").fill("2");
    const other = await secondTab(page);
    await press(other, "New mission");
    await reload(other);
    expect(await other.getByLabel("Heroes").inputValue()).toBe("4");
    expect(await other.getByRole("checkbox", { checked: true }).count()).toBe(2);
    await roll(other, "7", "Roll for the Grave Robbers");
    await page.getByRole("button", { name: "Open Hungry Dead: Exploring" }).waitFor();
    expect(await page.getByLabel("Your own dice for the Threat").inputValue()).toBe("2");
    await reload(page);
    expect(await page.getByRole("definition").first().innerText()).toBe("Bandits");
  });
});
