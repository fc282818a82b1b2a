import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { diggers, diggersText } from "../../packages/forces/src/test-support/diggers.ts";
import { blockStorage, devices, expectSound, fillStorage, hydrated, useSite } from "./test-support/site.ts";

const site = useSite();

const upload = (page, text, name = "diggers.json") =>
  page
    .getByLabel("Open a faction or roster file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const total = (page) => expect.poll(() => page.locator(".forces-total").innerText());
const alert = (page) => expect.poll(() => page.getByRole("alert").allInnerTexts().then(String));

async function withDiggers(options = {}) {
  const page = await site.open("/forces/", options);
  await upload(page, diggersText);
  await press(page, "Add Mucker");
  return page;
}

test.each(devices)("a roster is built by keyboard, checked and kept, on %s", async (device) => {
  const page = await withDiggers({ device });
  await press(page, "One more Mucker");
  await page.getByText("Variants and upgrades").press("Enter");
  await page.getByLabel("Tin Vest").press("Space");
  await total(page).toContain("90 of 500 points");

  await press(page, "Add Foreman");
  await press(page, "Add Foreman");
  await page.getByLabel("Budget").fill("250");
  await alert(page).toMatch(/20 over the budget of 250.*2 of Foreman, but at most 1/s);
  expect(await page.getByRole("button", { name: "Add Inspector" }).count()).toBe(0);
  await expectSound(page);

  await press(page, "One fewer Foreman");
  await page.reload();
  await hydrated(page);
  await total(page).toMatch(/180 of 250 points, 3 models legal/i);
  await press(page, "Add Canary");
  await total(page).toContain("190 of 250");
});

test("printed cards carry each ability's text with X filled in, and nothing else", async () => {
  const page = await withDiggers();
  await press(page, "Add Steam Shovel");
  await total(page).toContain("180 of");
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("main").innerText();
  expect(printed).toMatch(/Blast\(2\).*2 inches/);
  expect(printed).toMatch(/Fear\(6\).*6 inches.*ruling default-x/s);
  expect(printed).toContain("Deep Bite. Leaves a pit behind.");
  expect(printed).toContain("Mud Bath. Text not supplied.");
  expect(printed).not.toMatch(/\bX\b|Budget|Units of/);
});

test("an exported roster opens in another browser, without the faction file", async () => {
  const page = await withDiggers();
  await page.getByLabel("Type a unit of your own").fill("2x Lookout: Q2 R12 Shooter [45]");
  await press(page, "Add unit");
  await total(page).toContain("120 of");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export roster")]);
  const other = await site.open("/forces/");
  await upload(other, await readFile(await download.path(), "utf8"));
  await total(other).toContain("120 of 500 points, 3 models");
});

test("a faulty file or line gets its cause, and a deleted roster comes back", async () => {
  const page = await withDiggers();
  await upload(page, '{ "units": [\n{}\n{}] }', "broken.json");
  await alert(page).toContain("broken.json:3:1: A comma is missing");
  await page.getByLabel("Type a unit of your own").fill("Q2 Brutal Blo");
  await press(page, "Add unit");
  await alert(page).toContain("Brutal Blow");
  await press(page, "Delete roster");
  await press(page, "Bring it back");
  await total(page).toContain("30 of 500");
});

test("names from a file stay text, however long", async () => {
  const name = `<b id="bold">${"Long".repeat(40)}</b>`;
  const page = await site.open("/forces/", { device: "phone", colorScheme: "dark" });
  await upload(page, JSON.stringify({ faction: name, units: [{ ...diggers.units[0], name, abilities: [name] }] }));
  await press(page, `Add ${name}`);
  await expect.poll(() => page.locator(".forces-card h3").textContent()).toBe(name);
  expect(await page.locator("#bold").count()).toBe(0);
  await expectSound(page);
});

test("blocked or full storage gets a message and loses nothing that was saved", async () => {
  const blocked = await withDiggers({ before: blockStorage });
  await alert(blocked).toContain("blocking storage");
  await total(blocked).toContain("30 of");

  const full = await withDiggers();
  await full.evaluate(fillStorage);
  await press(full, "Add Canary");
  await alert(full).toContain("storage is full");
  await full.reload();
  await total(full).toContain("30 of");
});
