import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { diggers, diggersText } from "../../packages/forces/src/test-support/diggers.ts";
import { blockStorage, expectSound, fillStorage, hydrated, useSite } from "./test-support/site.ts";

const site = useSite();
const shared = process.env.COFFIN_CANYON_SHARED;

const poll = (read) => expect.poll(read, { timeout: 20_000 });
const upload = (page, text, name = "diggers.json") =>
  page
    .getByLabel("Open a faction or roster file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const press = async (page, ...names) => {
  for (const name of names) await button(page, name).press("Enter");
};
const add = (page, unit) => press(page, new RegExp(`^Add ${unit},`));
const bar = (page) => poll(() => page.locator(".forces-bar [role=status]").innerText());
const alert = (page) => poll(() => page.getByRole("alert").allInnerTexts().then(String));
const phone = (options = {}) => site.open("/forces/", { device: "phone", ...options });

async function withDiggers(options = {}) {
  const page = await phone(options);
  await upload(page, diggersText);
  await add(page, "Mucker");
  await bar(page).toContain("30 of 500");
  return page;
}

async function printed(page) {
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("main").innerText();
  await page.emulateMedia({ media: "screen" });
  return text;
}

test("a newcomer begins with a starter, and one of three models takes an upgrade alone", async () => {
  const page = await phone();
  await expectSound(page);
  await press(page, /^Starter posse/);
  expect((await button(page, /^Add Marshal/).boundingBox()).y).toBeLessThan(400);
  await page.getByLabel("Find a unit").fill("grunt");
  await poll(() => page.locator(".forces-add").count()).toBe(1);
  await add(page, "Deputy");
  await press(page, "Roster", "One more Deputy", "One more Deputy", /^3 × Deputy/);
  await page.getByLabel("75 points: Mounted Deputy").waitFor();
  await press(page, "Just one takes Carbine");
  await bar(page).toMatch(/160 of 500 points, 3 models\s+legal/i);
  await page.locator(".forces-roster").getByLabel("Add an ability").fill("armored 2");
  await press(page, "Give it Armored(2)");
  await expectSound(page);
  expect(await printed(page)).toMatch(/2 × 50 pts.*12″.*Armored\(2\).*60 pts.*18″/s);
});

test("the total and why a roster is not legal stay in view, and a doubt is one question", async () => {
  const page = await withDiggers();
  await add(page, "Foreman");
  await add(page, "Foreman");
  expect(await button(page, /^Add Inspector/).count()).toBe(0);
  await press(page, /^Steam Shovel/);
  await add(page, "Great Shovel");
  await bar(page).toMatch(/430 of 500.*not legal.*2 of Foreman, but at most 1/is);
  await page.evaluate(() => scrollTo(0, 400));
  const { y, height } = await page.locator(".forces-problem").boundingBox();
  expect([y > 0, y + height < 250]).toEqual([true, true]);
  await expectSound(page);

  await press(page, "Roster");
  await press(page.getByRole("group", { name: "Does Great Shovel cost 220 or 370 points?" }), "370");
  await page.reload();
  await bar(page).toMatch(/580 of 500.*80 over the budget/s);
  expect(await page.locator("main").textContent()).not.toMatch(/per_points|max_count|read as|mud_bath|not supplied/);
  const cards = await printed(page);
  expect(cards).toMatch(
    /Union Rules.*Mud Bath.*Blast\(2\).*2 inches.*Leaves a pit behind.*Titan\. Unit Type.*a machine/s,
  );
  expect(cards.match(/NOT LEGAL/g).length).toBe(await page.locator(".forces-card").count());
  expect(cards).not.toMatch(/\bX\b|My lists/);
});

test("a unit of one's own is made and edited in a form, and no draft is lost on the way", async () => {
  const page = await phone();
  await press(page, /^Units of my own/);
  await page.getByLabel("Unit name").fill("Lookout");
  await page.getByText("Type or paste a list").click();
  await page.getByLabel("Units, one a line").fill("Cook x2: Q2 Dodgy - 20 pts");
  await press(page, "Cards", "Units", "Add these units");
  await alert(page).toMatch(/Line 1.*Dodge/);
  await page.getByLabel("Units, one a line").fill("Cook x2: Q2 Dodge - 20 pts");
  await page.getByLabel("Points").fill("45");
  await page.getByLabel("Unit Type").selectOption("Shooter");
  await press(page, "Add unit", "Add these units", "Roster", /^1 × Lookout/);
  await bar(page).toContain("85 of 500 points, 3 models");
  const form = page.getByRole("form", { name: "Save unit" });
  await form.getByLabel("Range").fill("14");
  await press(page, "Save unit");
  await poll(() => printed(page)).toMatch(/45 pts.*14″.*Shooter/s);
});

test("a roster is shared as a link, as text and as a file, and goes to the odds in one tap", async () => {
  const page = await withDiggers();
  await press(page, "Roster");
  await page.getByText("Share or export").click();
  await poll(() => page.getByLabel("As a link").inputValue()).toContain("#roster");
  const link = await page.getByLabel("As a link").inputValue();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export roster")]);

  const other = await phone();
  await other.goto(link.slice(0, -20));
  await alert(other).toContain("cut short");
  await other.goto(link);
  await bar(other).toContain("30 of 500");
  expect(await printed(other)).toContain("Union Rules");
  await upload(other, await readFile(await download.path(), "utf8"));
  await upload(other, (await page.getByLabel("As text").inputValue()).replace("1x", "2x"), "pasted.txt");
  await bar(other).toContain("60 of 500");
  await other.getByText("gives a total of 30").waitFor();

  await page.getByRole("link", { name: "See its odds" }).click();
  await poll(() => page.getByLabel("Attacker's card").inputValue()).toContain("Q2 D1 M6 Grunt, Grit");
});

test("a roster with the supplement's rules has their odds, and their pages from a game", async () => {
  const page = await phone();
  const optional_upgrades = [{ name: "Fangs", cost: 5, desc_short: "Gain venom." }];
  const unit = { name: "Adder", type: "Rogue", quality: 1, cost: 10, abilities: ["brutal_pierce"], optional_upgrades };
  await upload(page, JSON.stringify({ faction: "Snakes", units: [unit] }));
  await add(page, "Adder");
  await press(page, "Roster", /^1 × Adder/);
  await page.getByLabel("+5: Fangs").press("Space");
  await bar(page).toContain("15 of 500");
  const play = await page.getByRole("link", { name: "Play this roster" }).getAttribute("href");

  await page.getByRole("link", { name: "See its odds" }).click();
  await poll(() => page.getByLabel("Attacker's card").inputValue()).toContain("Brutal Pierce, Venom");
  await page.getByLabel("Target's card").fill("Q4 D2");
  // With both points of Defense ignored, one die hurts on a 4 or more.
  await poll(() => page.locator("main").innerText()).toMatch(/Any damage\s+50\.0%/);
  expect(await page.locator("main").innerText()).not.toContain("Fangs");

  await page.goto(new URL(play, page.url()).href);
  await press(page, "Start the game", /^Adder/);
  expect(await page.getByRole("link", { name: "Rogue" }).getAttribute("href")).toMatch(/\/unit-types\/rogue\/$/);
  expect(await page.getByRole("link", { name: "Venom" }).getAttribute("href")).toMatch(/\/abilities\/venom\/$/);
});

test("a double tap acts once, and what discards asks first", async () => {
  const page = await withDiggers();
  await button(page, /^Add Canary/).dblclick();
  await bar(page).toContain("40 of 500");
  await press(page, "Roster", "One fewer Canary", "Cancel", "One fewer Mucker", "Take out");
  await bar(page).toContain("10 of 500");
  await press(page, "My lists", "Delete Ditch Diggers 1", "Cancel");
  await bar(page).toContain("10 of 500");
  await press(page, "Delete Ditch Diggers 1", "Delete");
  await poll(() => page.locator(".forces-bar").count()).toBe(0);
});

test("another tab's edits neither switch the roster nor wipe a form", async () => {
  const page = await withDiggers();
  await page.getByText("Make a unit of your own").click();
  await page.getByLabel("Unit name").fill("Half typed");
  const other = await page.context().newPage();
  await other.goto(site.url("/forces/"));
  await press(other, "My lists", /^Starter gang/);
  await add(other, "Boss");
  await press(other, "My lists", "Delete Ditch Diggers 1", "Delete");
  await alert(page).toContain("Another tab has deleted");
  await add(page, "Canary");
  await bar(page).toContain("40 of 500");
  expect(await page.getByLabel("Unit name").inputValue()).toBe("Half typed");
  await other.reload();
  await bar(other).toContain("90 of 500");
});

test("a dictionary gives a tag its text, and is kept", async () => {
  const page = await withDiggers();
  const abilities = {
    mud_bath: { timing: "passive", desc_long: "It wallows." },
    grit: { desc_long: "Something else." },
  };
  await upload(page, JSON.stringify({ type: "ability_dictionary", abilities }), "new.json");
  await page.getByText("new.json gives 1 rule").waitFor();
  await page.reload();
  await poll(() => printed(page)).toMatch(/Mud Bath\..*It wallows/);
  expect(await printed(page)).not.toContain("Something else");
});

test("what the first release stored opens whole", async () => {
  const page = await phone();
  const picks = [
    { unit: "Mucker", upgrades: ["Tin Vest"], count: 2 },
    { card: "Q2 R12 Shooter", name: "Lookout", cost: 45, count: 1 },
  ];
  const roster = {
    format: "coffin-canyon-roster",
    version: 1,
    name: "Crew",
    faction: diggers.faction,
    budget: 200,
    picks,
  };
  const stores = {
    rosters: [{ id: "1-2", name: "Crew", text: JSON.stringify({ ...roster, units: [diggers.units[0]] }) }],
    factions: [{ id: "ditchdiggers", name: "diggers.json", text: diggersText }],
  };
  await page.evaluate((stores) => {
    sessionStorage.clear();
    for (const [name, data] of Object.entries(stores)) {
      localStorage.setItem(`coffin-canyon:${name}`, JSON.stringify({ version: 1, data }));
    }
  }, stores);
  await page.reload();
  await press(page, "Units");
  await add(page, "Canary");
  await bar(page).toContain("145 of 200 points, 4 models");
});

test("a faulty file gets its cause, and names from a file stay text, however long", async () => {
  const name = `<b id="bold">${"Long".repeat(40)}</b>`;
  const page = await phone({ colorScheme: "dark" });
  await upload(page, '{ "units": [\n{}\n{}] }', "broken.json");
  await alert(page).toContain("broken.json:3:1: A comma is missing");
  await upload(page, JSON.stringify({ faction: name, units: [{ ...diggers.units[0], name, abilities: [name] }] }));
  await add(page, name);
  await press(page, "Cards");
  await poll(() => page.locator(".forces-card h3").last().textContent()).toBe(name);
  expect(await page.locator("#bold").count()).toBe(0);
  await expectSound(page);
});

test("blocked or full storage gets a message and loses nothing that was saved", async () => {
  await alert(await withDiggers({ before: blockStorage })).toContain("blocking storage");

  const full = await withDiggers();
  await full.evaluate(fillStorage);
  await add(full, "Canary");
  await alert(full).toContain("storage is full");
  await full.reload();
  await hydrated(full);
  await bar(full).toContain("30 of");
});

test.skipIf(!shared)("every unit of the author's factions prints on cards of one size", async () => {
  const page = await site.open("/forces/");
  for (const file of readdirSync(`${shared}/corpus/factions`)) {
    const text = readFileSync(`${shared}/corpus/factions/${file}`, "utf8");
    const { faction, units } = JSON.parse(text);
    const picks = units.map(({ name, optional_upgrades = [] }) => ({
      unit: name,
      upgrades: optional_upgrades.map((one) => one.name),
    }));
    await upload(
      page,
      JSON.stringify({ format: "coffin-canyon-roster", version: 1, name: file, faction, picks, units }),
    );
    await poll(() => page.locator(".forces-card h3").first().textContent()).toBe(file);
    await page.emulateMedia({ media: "print" });
    const sizes = await page.$$eval(".forces-card", (cards) =>
      cards.map((card) => `${card.offsetWidth} ${Math.round(card.getBoundingClientRect().height)}`),
    );
    expect(sizes.length).toBeGreaterThan(units.length);
    expect(new Set(sizes).size, file).toBe(1);
    await page.emulateMedia({ media: "screen" });
  }
});
