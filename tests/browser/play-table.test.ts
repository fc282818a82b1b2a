import { buildRoster, writeRoster } from "coffin-canyon/forces";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  exported,
  fileOf,
  panel,
  playToTheEnd,
  press,
  qualityOf,
  region,
  reload,
  roll,
  row,
  title,
  typeForces,
} from "./test-support/play.ts";
import { devices, expectSound, useSite } from "./test-support/site.ts";

const site = useSite();

async function addTerrain(page: Page, name: string, trait: string) {
  await press(page, "Add terrain", trait);
  await page.getByLabel("Terrain 1", { exact: true }).fill(name);
}

test.each(devices)("a shot with entered dice, then Poison falls due, on %s", async (device) => {
  const page = await site.open("/play/", { device });
  await typeForces(page, "Snake: Q3 R8 Poison", "Ranger: Q5 D1");
  await expectSound(page);
  await press(page, "Start the game", /^Snake/, "Shoot: Ranger");
  // Range and sight are not asked about.
  expect(await title(page)).toBe("Does Ranger have Cover from Snake?");
  await press(page, "No");
  expect(await panel(page).innerText()).toMatch(/Roll 3d6[\s\S]*Snake, for Ranged Attacks\. 3 Quality/);
  await roll(page, 1);
  await expectSound(page);
  await press(page, "Take one back");
  await roll(page, 4, 5, 2);
  // 2 Successes against Defense 1.
  expect(await qualityOf(page, "Ranger")).toBe("Q4");
  expect(await region(page, "Just now").getByRole("link", { name: "ruling poison" }).getAttribute("href")).toContain(
    "/rulings/",
  );

  await reload(page);
  await press(page, "End activation", /^Ranger/);
  expect(await region(page, "Due").innerText()).toMatch(/Ranger is Poisoned[\s\S]*1 .*damage/);
  await expectSound(page);
  await press(page, "End activation");
  expect(await qualityOf(page, "Ranger")).toBe("Q3");
  expect(await region(page, "Due").count()).toBe(0);
  await press(page, "Undo");
  expect(await qualityOf(page, "Ranger")).toBe("Q4");
});

test("a Move in the open is one tap and one Undo, and Burning ground is due", async () => {
  const page = await site.open("/play/", { device: "phone", colorScheme: "dark" });
  await typeForces(page, "Scout: Q4", "Thug: Q3\n2x Rat: Q2");
  await addTerrain(page, "Barn", "Burning");
  await expectSound(page);
  await press(page, "Start the game", /^Scout/, "Move in the open");
  expect(await panel(page).innerText()).toMatch(/1 Action left/i);
  await press(page, "Undo");
  expect(await panel(page).innerText()).toMatch(/2 Actions left/i);
  await press(page, "Move to a model or terrain", "Thug", "Barn", "Barn");
  expect(await region(page, "Due").innerText()).toContain("Scout stands in Barn: Burning");
  await row(page, "Scout").locator("summary").click();
  // The card is drawn on the toggle event, which comes a moment after the click.
  await row(page, "Scout").getByText("Touching Thug").waitFor();
  expect(
    await panel(page)
      .getByRole("button", { name: /^Fight/ })
      .allInnerTexts(),
  ).toEqual(["Fight: Thug", "Fight another"]);
  await expectSound(page);
  await press(page, "End activation");
  expect(await qualityOf(page, "Scout")).toBe("Q3");
});

test("Fallout is due after a Thyrburn, and its table is marked as a ruling", async () => {
  const page = await site.open("/play/");
  await typeForces(page, "Stoker: Q4 Thyrburn", "Thug: Q3");
  await press(page, "Add an objective", "Add an objective");
  await page.getByLabel("Objective 1", { exact: true }).fill("Boiler");
  await page.locator("form").getByLabel("Kind").nth(0).selectOption("Dynamo");
  await page.locator("form").getByLabel("Kind").nth(1).selectOption("Thyr crystal");
  await press(page, "Start the game", /^Stoker/, /^Thyrburn/, /Movement$/);
  expect(await region(page, "Due").innerText()).toContain("Fallout from Boiler");
  await press(page, "End activation", /^Thug/, "End activation");
  expect(await panel(page).innerText()).toMatch(/Roll 2d6[\s\S]*Fallout/);
  await roll(page, 3, 4);
  expect(await region(page, "Just now").innerText()).toMatch(/Fallout 7: .*ruling “The Fallout table”/);
});

test("spent abilities show, and the Game Warden corrects the record", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await typeForces(page, "Thug: Q2", "Cat: Q4 Dodge\nDog: Q3");
  await press(page, "Start the game", /^Thug/, "Fight", /^Cat/);
  await page.keyboard.type("45");
  expect(await row(page, "Cat").innerText()).toMatch(/Dodge spent/i);
  await row(page, "Dog").locator("summary").click();
  await press(row(page, "Dog"), "−1 Quality", "−1 Quality", "+1 Quality", "Shake");
  expect(await row(page, "Dog").locator("summary").innerText()).toMatch(/Q2[\s\S]*Shaken/i);
  await page.locator("summary", { hasText: "Game Warden" }).click();
  await page.getByLabel("Points", { exact: true }).fill("3");
  await press(page, "Give the order");
  expect(await page.getByRole("list", { name: "Victory Points" }).innerText()).toMatch(/Red\s+3\s+Blue\s+0/);
  await page.getByLabel("Order").selectOption("Withdraw a side");
  await press(page, "Give the order");
  expect(await page.getByRole("alert").innerText()).toContain("activation must end first");
  await expectSound(page);
});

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
  await press(page, "Start the game", /^<img/);
  expect(await title(page)).toContain(markup);
  expect(await region(page, "Due").innerText()).toMatch(/Whistle\s+Not automated\s+Calls the dog\. <img/i);
  expect(await page.locator(".play img").count()).toBe(0);
  expect(await page.locator(".play-model").count()).toBe(3);
  await expectSound(page);
});

test("a faulty card stops the start, and the form survives a reload", async () => {
  const page = await site.open("/play/");
  await typeForces(page, "Boss: Q4 Brutl Blow");
  await press(page, "Start the game");
  expect(await page.getByRole("alert").innerText()).toMatch(/^Red: .*Brutal Blow/s);
  await reload(page);
  expect(await page.getByLabel("Units, one a line").first().inputValue()).toBe("Boss: Q4 Brutl Blow");
});

test("a turn can be played by keyboard alone", async () => {
  const page = await site.open("/play/");
  await typeForces(page, "Thug: Q2", "Cat: Q4");
  await page.getByLabel("Seed").press("Enter");
  await page.getByRole("button", { name: /^Thug/ }).press("Enter");
  // Focus waits at the head of the panel: past the two Moves is Fight.
  for (const key of ["Tab", "Tab", "Tab", "Enter", "4", "3"]) await page.keyboard.press(key);
  expect(await qualityOf(page, "Cat")).toBe("Q3");
});

test("the starter forces play to the end", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await page.getByLabel("Seed").fill("4");
  await press(page, "Start the game");
  await playToTheEnd(page);
  const { result, state } = await exported(page);
  expect(result?.reason).toBe("last-side");
  expect(await title(page)).toBe(`Victory for ${state.sides.find(({ id }) => id === result?.winner)?.name}`);
  await expectSound(page);
});
