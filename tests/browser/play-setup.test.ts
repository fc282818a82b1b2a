import { buildRoster, writeRoster } from "coffin-canyon/forces";
import { expect, test } from "vitest";
import { fileOf, press, region, reload, title, typeForces } from "./test-support/play.ts";
import { expectSound, hydrated, useSite } from "./test-support/site.ts";

const site = useSite();

test("rosters come from /forces/ and from files, and their names stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await site.open("/forces/", { device: "phone" });
  const roster = buildRoster({ name: "Night Shift", picks: [{ name: "constructor", card: "Q3", count: 2 }] });
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(fileOf("shift.json", writeRoster(roster)));
  await page.getByText("2 × constructor", { exact: true }).waitFor();
  await page.goto(site.url("/play/"));
  await page.getByRole("combobox", { name: "Roster" }).nth(1).selectOption("Saved: Night Shift");

  const picker = page.getByLabel("Open a roster file").first();
  await picker.setInputFiles(fileOf("typo.txt", "Q3 Dodgy"));
  expect(await page.getByRole("alert").innerText()).toMatch(/typo\.txt.*Dodge/s);
  const faction = {
    faction: "Oddities",
    units: [
      {
        name: markup + "W".repeat(80),
        quality: 3,
        defense: 0,
        move: 6,
        cost: 10,
        abilities: [{ name: "Whistle", effect: `Calls the dog. ${markup}` }],
      },
    ],
  };
  const file = { ...JSON.parse(writeRoster(roster)), ...faction, picks: [{ unit: faction.units[0]?.name }] };
  await picker.setInputFiles(fileOf("odd.json", JSON.stringify(file)));
  await page.getByText("odd.json:").waitFor();
  await expectSound(page);
  await press(page, "Start the game", /^Activate <img/);
  expect(await title(page)).toContain(markup);
  expect(await region(page, "Due now").textContent()).toMatch(/Whistle\s*You play this\s*Calls the dog\. <img/);
  expect(await page.locator(".play img").count()).toBe(0);
  expect(await page.locator(".play-model").count()).toBe(3);
  await expectSound(page);
});

test("a roster sent from /forces/ is on the first side, and the game under way is kept", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await press(page, "Start the game", "Activate Spitter");
  await page.goto(site.url("/forces/"));
  await hydrated(page);
  const roster = buildRoster({ name: "Night Shift", picks: [{ name: "Watchman", card: "Q3" }] });
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(fileOf("shift.json", writeRoster(roster)));
  const link = page.locator('a[href*="play/?roster="]').first();
  await link.waitFor({ state: "attached" });
  await link.evaluate((anchor: HTMLElement) => anchor.click());
  await page.getByText("Night Shift:").waitFor();
  await press(page, "← Back to your game");
  expect(await title(page)).toBe("Spitter");
});

test("a faulty card stops the start, and the form survives a reload", async () => {
  const page = await site.open("/play/");
  await typeForces(page, "Boss: Q4 Brutl Blow");
  await press(page, "Start the game");
  expect(await page.getByRole("alert").innerText()).toMatch(/^Red: .*Brutal Blow/s);
  await reload(page);
  expect(await page.getByLabel("Units, one a line").first().inputValue()).toBe("Boss: Q4 Brutl Blow");
});

test("picking another roster, or the other way to play, keeps what was typed", async () => {
  const page = await site.open("/play/", { device: "phone" });
  const typed = page.getByLabel("Units, one a line").first();
  const roster = page.getByRole("combobox", { name: "Roster" }).first();
  await typeForces(page, "Boss: Q4");
  await roster.selectOption("Starter brood");
  await press(page, "On screen");
  await page.getByLabel("Bring another roster").first().check();
  await typeForces(page, "Ann: Q3");
  await page.getByLabel("Bring another roster").first().uncheck();
  await press(page, "Real table");
  await roster.selectOption("What you typed");
  expect(await typed.inputValue()).toBe("Boss: Q4");
  await press(page, "On screen");
  await page.getByLabel("Bring another roster").first().check();
  expect(await typed.inputValue()).toBe("Ann: Q3");
});
