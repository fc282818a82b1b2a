import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { finishedGame } from "../../packages/campaign/src/test-support/games.ts";
import { blockStorage, devices, expectSound, hydrated, useSite } from "./test-support/site.ts";

const site = useSite();

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const field = (page, label) => page.getByLabel(label, { exact: true });
const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
const tile = (page, name) =>
  expect.poll(() => page.locator(".campaign-tiles > li", { has: page.getByRole("heading", { name }) }).innerText());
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
}

test.each(devices)("a campaign is played to its end and kept, on %s", async (device) => {
  const page = await begin({ device });
  await win(page, "Gulch");
  await tile(page, "Liberty Corps").toContain("350 credits");
  await tile(page, "Gulch").toContain("Liberated");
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
  await press(page, "Undo");
  await tile(page, "Ford").toContain("Poisoned");
  await page.reload();
  await hydrated(page);
  await press(page, "Redo");
  await tile(page, "Liberty Corps").toContain("647 credits");
});

test("losses and lasting effects carry over", async () => {
  const page = await begin();
  await win(page, "Gulch");
  await press(page, "Gain or loss");
  await field(page, "Amount").fill("-50");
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
  await press(page, "Record battle");
  await tile(page, "Liberty Corps").toContain("200 credits");
  await tile(page, "Shine Riders").toContain("To replace: Lookout");
});

test("an export imports elsewhere, and a damaged one is refused", async () => {
  const page = await begin();
  await win(page, "Gulch");
  await tile(page, "Liberty Corps").toContain("350 credits");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export campaign")]);
  const text = await readFile(await download.path(), "utf8");

  const other = await site.open("/campaign/");
  await upload(other, "Import campaign", text);
  await tile(other, "Gulch").toContain("Liberated");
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
