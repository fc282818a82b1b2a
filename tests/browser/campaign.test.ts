import { readFile } from "node:fs/promises";
import { createGame } from "coffin-canyon";
import { expect, test } from "vitest";
import { finishedGame } from "../../packages/campaign/src/test-support/games.ts";
import { blockStorage, devices, expectSound, hydrated, useSite } from "./test-support/site.ts";
import { answer, countTaps, expectInView, openReleased, reload, secondTab } from "./test-support/tools.ts";

const site = useSite();

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const field = (page, label) => page.getByLabel(label, { exact: true });
const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
const tile = (page, name) =>
  expect.poll(() => page.locator(".campaign-tiles > li", { has: page.getByRole("heading", { name }) }).innerText());
const land = (page, name) => page.locator(".campaign-land button", { hasText: name });
const ground = (page, name) => expect.poll(() => land(page, name).innerText());
const entries = (page) => expect.poll(() => page.locator(".campaign-log > li").count());
const button = (page, name) => page.getByRole("button", { name, exact: true });
const alert = (page) => expect.poll(() => page.getByRole("alert").allInnerTexts().then(String));
const upload = (page, label, text) =>
  page.getByLabel(label).setInputFiles({ name: "war.json", mimeType: "text/plain", buffer: Buffer.from(text) });

async function begin(options = {}, rival = "Shine Riders") {
  const page = await site.open("/campaign/", options);
  await field(page, "Campaign name").fill("Dry Season");
  await field(page, "Faction 1").fill("Liberty Corps");
  await field(page, "Faction 2").fill(rival);
  for (const [index, name] of ["Gulch", "Ford", "Pump"].entries())
    await field(page, `Territory ${index + 1}`).fill(name);
  await expectSound(page);
  await press(page, "Begin campaign");
  return page;
}

async function win(page, territory) {
  await press(page, "Battle");
  await choice(page, "Territory").selectOption(territory);
  const side = page.getByRole("group", { name: "Side 1" });
  await side.getByLabel("Victory Points").fill("3");
  await side.getByLabel("Crystals taken").fill("1");
  await side.getByLabel("Dead").fill("Scout: 45");
  await press(page, "Record battle");
  await page.locator(".campaign-result", { hasText: territory }).waitFor();
}

test.each(devices)("a campaign is played to its end and kept, on %s", async (device) => {
  const page = await begin({ device });
  await win(page, "Gulch");
  await tile(page, "Liberty Corps").toContain("350 credits");
  await ground(page, "Gulch").toContain("Liberated");
  await expectSound(page);

  await press(page, "Buy");
  await choice(page, "Resource").selectOption("Feed");
  await field(page, "Quantity").fill("3");
  await press(page, "Buy resource");
  await tile(page, "Liberty Corps").toMatch(/342 credits.*3 Feed/s);
  await field(page, "Quantity").fill("999");
  await press(page, "Buy resource");
  await alert(page).toContain("has 342 credits");
  await expectSound(page);

  await press(page, "Restock");
  await press(page, "Restock unit");
  await tile(page, "Liberty Corps").toContain("297 credits");

  await win(page, "Ford");
  await page.getByText("Liberty Corps won the campaign.").waitFor();
  await press(page, "Undo entry 4");
  await ground(page, "Ford").toContain("Poisoned");
  await page.reload();
  await hydrated(page);
  await press(page, "Redo");
  await tile(page, "Liberty Corps").toContain("647 credits");
});

test("losses and lasting effects carry over", async () => {
  const page = await begin();
  await win(page, "Gulch");
  await press(page, "Gain or loss");
  await field(page, "Credits").fill("-50");
  await press(page, "Record change");
  await press(page, "Carry-over");
  await field(page, "Lasting effect").fill("The captain limps");
  await press(page, "Record effect");
  await tile(page, "Liberty Corps").toMatch(/300 credits.*The captain limps/s);
  await press(page, "End effect");
  await tile(page, "Liberty Corps").not.toContain("limps");
});

test("a saved game fills in the battle", async () => {
  const page = await begin();
  await upload(page, "Fill in from a saved game", finishedGame().save());
  await expect.poll(() => page.getByLabel("Victory Points").first().inputValue()).toBe("2");
  await choice(page, "Territory").selectOption("Gulch");
  await press(page, "Record battle");
  await tile(page, "Liberty Corps").toContain("200 credits");
  await tile(page, "Shine Riders").toContain("To replace: Lookout");
});

test("a saved game's sides are never guessed, and its numbered models are replaced as one unit", async () => {
  const scout = (number) => ({ side: "b", card: "Q1", details: { name: `Scout ${number}`, cost: 20 } });
  const game = createGame({
    board: "table",
    sides: [
      { id: "a", name: "Red" },
      { id: "b", name: "Blue" },
    ],
    models: { boss: { side: "a", card: "Q3" }, one: scout(1), two: scout(2), three: scout(3) },
  });
  game.apply({ type: "warden", order: { do: "award", side: "b", points: 1 } });
  for (const model of ["one", "two"]) game.apply({ type: "warden", order: { do: "correct", model, quality: 0 } });
  game.apply({ type: "withdraw", side: "a" });
  const page = await begin({ device: "phone" });
  await upload(page, "Fill in from a saved game", game.save());
  const side = (name) => page.getByRole("group", { name: `played as ${name}` });
  expect(await side("Blue").getByLabel("Dead").inputValue()).toBe("2x Scout: 20");

  // Neither a look at another form nor a pick on the map loses what is filled in.
  await press(page, "Buy");
  await land(page, "Ford").click();
  await press(page, "Battle here");
  await press(page, "Record battle");
  await entries(page).toBe(0);
  await side("Red").getByRole("combobox").selectOption("Shine Riders");
  await side("Blue").getByRole("combobox").selectOption("Liberty Corps");
  await press(page, "Record battle");
  await ground(page, "Ford").toContain("Liberated");
  await tile(page, "Liberty Corps").toMatch(/100 credits.*To replace: 2x Scout/s);
  await press(page, "Restock");
  await field(page, "How many").fill("2");
  await press(page, "Restock unit");
  await tile(page, "Liberty Corps").toContain("60 credits");
});

test("a correction and a deletion can each be taken back", async () => {
  const page = await openReleased(site, "/campaign/");
  const stored = () => page.evaluate(() => localStorage["coffin-canyon:campaigns"]);
  const ledger = async () => JSON.parse(JSON.parse(await stored()).data[0].text);
  const before = await ledger();
  await press(page, "Edit entry 6");
  await page.locator(".campaign-correction").getByLabel("Victory Points").last().fill("1");
  await press(page, "Save correction");
  await tile(page, "Shine Riders").toContain("219 credits");
  await press(page, "Undo the correction");
  expect(await ledger()).toEqual(before);
  for (const number of [6, 13]) {
    await press(page, `Delete entry ${number}`);
    await answer(page, "Delete");
    await entries(page).toBe(12);
    await press(page, "Put it back");
    expect(await ledger()).toEqual(before);
  }
});

test("an export imports elsewhere, and a damaged one is refused", async () => {
  const page = await begin();
  await win(page, "Gulch");
  await tile(page, "Liberty Corps").toContain("350 credits");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export campaign")]);
  const text = await readFile(await download.path(), "utf8");

  const other = await site.open("/campaign/");
  await upload(other, "Import campaign", text);
  await ground(other, "Gulch").toContain("Liberated");
  await upload(other, "Import campaign", text.slice(0, 200));
  await alert(other).toContain("war.json: This campaign file is damaged");
  await tile(other, "Liberty Corps").toContain("350 credits");
});

test("names stay text, and blocked storage gets a message", async () => {
  const name = `<i id="slant">${"Long".repeat(30)}</i>`;
  const page = await begin({ device: "phone", colorScheme: "dark", before: blockStorage }, name);
  await win(page, "Gulch");
  await tile(page, name).toContain("0 credits");
  await alert(page).toContain("blocking storage");
  expect(await page.locator("#slant").count()).toBe(0);
  await expectSound(page);
});

test("entry 6 of a released ledger's 13 is corrected in three taps, and what no longer holds is shown", async () => {
  const page = await openReleased(site, "/campaign/");
  await entries(page).toBe(13);
  // 100 + 10 + 300 − 400 + 4 + 5
  await tile(page, "Shine Riders").toContain("19 credits");
  const taps = await countTaps(page);
  await button(page, "Edit entry 6").click();
  const points = page.locator(".campaign-correction").getByLabel("Victory Points").last();
  await points.click();
  await points.fill("1");
  await expectSound(page);
  await button(page, "Save correction").click();
  await expectInView(page.getByText("Entry 6 is corrected."));
  expect(await taps()).toBe(3);
  await reload(page);
  await entries(page).toBe(13);
  expect(await page.locator("#entry-7").innerText()).toMatch(/Does not hold.*1 Foreman.*has 210 credits/is);
  await tile(page, "Shine Riders").toContain("219 credits");
  await expectSound(page);

  await button(page, "Delete entry 7").click();
  await answer(page, "Cancel");
  await entries(page).toBe(13);
  await button(page, "Delete entry 7").click();
  await answer(page, "Delete");
  await entries(page).toBe(12);
  await press(page, "Gain or loss");
  await field(page, "Credits").fill("1");
  await press(page, "Record change");
  await answer(page, "Cancel");
  await press(page, "Redo");
  await tile(page, "Liberty Corps").toContain("316 credits");
});

test("a battle takes four taps from the map, a double tap records it once, and forms start clean", async () => {
  const page = await begin({ device: "phone" });
  const colour = (name) => page.locator(`[data-territory="${name}"]`).getAttribute("fill");
  const taps = await countTaps(page);
  await land(page, "Ford").click();
  await button(page, "Battle here").click();
  await page.getByLabel("Victory Points").first().click();
  await page.keyboard.type("3");
  await choice(page, "The victory").selectOption("Only damages the State");
  await button(page, "Record battle").dblclick();
  await expectInView(page.locator(".campaign-result"));
  expect(await taps()).toBe(4 + 1);
  await entries(page).toBe(1);
  await ground(page, "Ford").toContain("Poisoned, damaged");
  await win(page, "Gulch");
  await ground(page, "Gulch").toMatch(/Liberated.*Liberty Corps/s);
  expect(await colour("Ford")).toBe(await colour("Pump"));
  expect(await colour("Gulch")).not.toBe(await colour("Pump"));

  await press(page, "Restock");
  await field(page, "Unit").fill("Foreman");
  await field(page, "Cost of one").fill("155");
  await press(page, "Restock unit");
  await tile(page, "Liberty Corps").toContain("495 credits");
  await press(page, "Restock unit");
  await tile(page, "Liberty Corps").toContain("450 credits");
});

test("another tab neither switches this one's campaign nor wipes its form", async () => {
  const page = await openReleased(site, "/campaign/");
  await button(page, "Edit entry 13").click();
  await field(page, "Credits").fill("50");
  const other = await secondTab(page);
  await press(other, "Delete entry 3");
  await answer(other, "Delete");
  await entries(page).toBe(12);
  const [{ text }] = await other.evaluate(() => JSON.parse(localStorage["coffin-canyon:campaigns"]).data);
  await upload(other, "Import campaign", text.replace("Dry Season", "Wet Season"));
  await button(page, "Open Wet Season").waitFor();
  await press(page, "Save correction");
  await tile(page, "Shine Riders").toContain("64 credits");
  await reload(other);
  expect(await other.locator("#campaign-title").innerText()).toBe("Wet Season");
  await press(other, "Delete campaign");
  await answer(other, "Delete");
  await tile(other, "Shine Riders").toContain("64 credits");
});
