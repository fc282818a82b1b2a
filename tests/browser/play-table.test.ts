import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  countTaps,
  exported,
  named,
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
  undoButton,
} from "./test-support/play.ts";
import { expectSound, type OpenOptions, useSite } from "./test-support/site.ts";

const site = useSite();

async function start(red: string, blue: string, options: OpenOptions = {}): Promise<Page> {
  const page = await site.open("/play/", { device: "phone", ...options });
  await typeForces(page, red, blue);
  await press(page, "Start the game");
  return page;
}

const counts = (page: Page, name: string) => panel(page).getByRole("group", { name });
const offered = (page: Page, name: string) =>
  counts(page, name)
    .getByRole("button")
    .evaluateAll((buttons) => buttons.map((button) => button.textContent));

test("a move and a shot into Cover take four taps, and the activation ends by itself", async () => {
  const page = await start("Snake: Q3 R8 Poison", "Ranger: Q5 D1");
  const taps = await countTaps(page);
  await press(page, "Activate Snake", "Move", "Shoot Ranger");
  await expectSound(page);
  await press(counts(page, "Ranger in Cover"), "3 Successes");
  expect(await taps()).toBe(4);
  // 3 Successes against Defense 1 and 1 for Cover.
  expect(await qualityOf(page, "Ranger")).toBe(4);
  expect(await title(page)).toBe("Blue to play");
  expect(await region(page, "Just now").innerText()).toContain("Snake rolls to attack: 3 Successes");

  expect(await region(page, "Due now").count()).toBe(0);
  expect(await page.getByText("Ranger is Poisoned", { exact: true }).isVisible()).toBe(false);
  await press(page, "Activate Ranger");
  expect(await region(page, "Due now").innerText()).toContain("Ranger is Poisoned");
  await press(page, "End activation");
  expect(await qualityOf(page, "Ranger")).toBe(3);
});

test("6s and 1s are asked about only where they matter, and so is Cover", async () => {
  const page = await start("Rifle: Q3 R12", "Plain: Q6\nTin: Q6 Armored(1)");
  await press(page, "Activate Rifle", "Shoot Plain");
  expect(await offered(page, "Plain in the open")).toEqual(["0all 1s", "0", "1", "2", "3", "3all 6s"]);
  await press(counts(page, "Plain in the open"), "0 Successes");
  await press(page, named("Tin"), "Exposed", "Shoot Tin");
  // An Exposed model has no Cover, and one Success does nothing to Armored(1) without a Natural Six.
  expect(await offered(page, "Successes")).toEqual(["0all 1s", "0", "1no 6", "1a 6", "2", "3", "3all 6s"]);
  await press(page, "1 Success, with a 6");
  expect(await qualityOf(page, "Tin")).toBe(5);
});

test("through a re-roll, only 6s that could still make a Lucky Break are asked about", async () => {
  const page = await start("Eye: Q3 R12 Deadeye", "Ox: Q6");
  await press(page, "Activate Eye", "Shoot Ox");
  expect(await offered(page, "Ox in the open")).toEqual([
    "0all 1s",
    "0",
    "1no 6",
    "1a 6",
    "2",
    "22 × 6",
    "3",
    "3all 6s",
  ]);
  await press(counts(page, "Ox in the open"), "1 Success, no 6");
  await press(page, named("Ox"), "Quality 5");
  // Nobody threw the faces that stand in for the count.
  expect(await title(page)).toBe("Eye: Re-roll the failed dice with Deadeye?");
  await press(page, "1 Success");
  expect(await qualityOf(page, "Ox")).toBe(3);
});

test.each([
  ["taken", "2 Successes", 6 - 1 - 2],
  ["declined", "Decline", 6 - 1],
])("a move and a shot take five taps when a re-roll is %s", async (_, last, quality) => {
  const page = await start("Eye: Q4 R12 Deadeye", "Ox: Q6");
  const taps = await countTaps(page);
  await press(page, "Activate Eye", "Move", "Shoot Ox");
  await press(counts(page, "Ox in the open"), "1 Success, no 6");
  await expectSound(page);
  await press(page, last);
  expect([await taps(), await qualityOf(page, "Ox"), await title(page)]).toEqual([5, quality, "Blue to play"]);
  expect((await row(page, "Eye").innerText()).includes("Deadeye spent")).toBe(last !== "Decline");
});

test("names that differ only at their end are shown whole", async () => {
  const page = await start("Frontier Army Judge: Q4\n2x Frontier Army Detective: Q3", "Ox: Q6");
  const isCut = (name: Element) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2;
  for (const name of await page.locator(".play-model-name").all()) expect(await name.evaluate(isCut)).toBe(false);
  expect(await page.locator(".play-model-name").count()).toBe(4);
});

test("a charge takes five taps, and the dice can be given one by one", async () => {
  const page = await start("Thug: Q2", "Cat: Q4 Dodge\nDog: Q3");
  const taps = await countTaps(page);
  await press(page, "Activate Thug", "Move to contact", "Cat", "Fight Cat", "2 Successes");
  expect(await taps()).toBe(5);
  expect(await row(page, "Cat").innerText()).toContain("Dodge spent");
  await undoButton(page).click();
  await press(page, "Enter each die");
  await roll(page, 1);
  await press(page, "Take one back");
  await roll(page, 4, 5);
  // Dodge cancels one of the two.
  expect(await qualityOf(page, "Cat")).toBe(3);
});

test("any part of a model changes in two taps, while a roll waits too, and is not damage", async () => {
  const page = await start("Rifle: Q4 R12", "Marshal: Q3 Grit\nDeputy: Q2", { colorScheme: "dark" });
  await press(page, "Activate Rifle", "Shoot Deputy");
  const taps = await countTaps(page);
  await press(page, named("Rifle"), "Quality 3", named("Rifle"), "Shaken");
  expect(await taps()).toBe(4);
  expect(await title(page)).toBe("Rifle rolls 2 dice");
  await press(page, named("Marshal"), "Removed");
  await press(counts(page, "Deputy in the open"), "1 Success");
  await press(page, "End activation", named("Marshal"));
  await expectSound(page);
  await press(page, "Quality 2", named("Deputy"), "Has acted", named("Deputy"), "Pinned");
  await reload(page);
  const [, marshal, deputy] = (await exported(page)).state.models;
  expect(marshal).toMatchObject({ status: "in-play", quality: 2, spent: [] });
  expect(deputy).toMatchObject({ quality: 1, activated: true, effects: [{ kind: "pinned" }] });
  await press(page, named("Marshal"), "Grit spent");
  expect(await row(page, "Marshal").innerText()).toContain("Grit spent");
});

test("ten models a side are on one screen, and a round is tallied with a tap a model", async () => {
  const page = await start("10x Deputy: Q3", "9x Rat: Q2\nKing: Q4");
  await press(page, "Got it", "Tally only");
  const dock = await panel(page).boundingBox();
  for (const name of ["Deputy 10", "King"]) {
    const line = await row(page, name).boundingBox();
    expect((line?.y ?? 0) + (line?.height ?? 1000)).toBeLessThanOrEqual(dock?.y ?? 0);
  }
  await press(page, named("King"), "Poisoned", "King has acted");
  expect(await region(page, "Due now").innerText()).toMatch(/King is Poisoned[\s\S]*damage/);
  await expectSound(page);
  await press(page, "Take 1 Quality from King", "End Poisoned", "Red 0 VP", "Add a point", "Close");
  expect(await qualityOf(page, "King")).toBe(3);
  const taps = await countTaps(page);
  for (let left = 19; left > 0; left--)
    await page
      .getByRole("button", { name: /\d has acted$/ })
      .first()
      .click();
  expect(await taps()).toBe(19);
  const { state, history } = await exported(page);
  expect([state.round, state.sides[0]?.points]).toEqual([2, 1]);
  expect(history.every(({ type }) => type === "warden")).toBe(true);
});

test("Undo says what it takes back, and Redo brings it again after a reload", async () => {
  const page = await start("Scout: Q4", "Thug: Q3");
  await press(page, "Activate Scout", "Move", named("Thug"), "Quality 1");
  expect(await undoButton(page).innerText()).toBe("Undo Thug to Quality 1");
  await undoButton(page).click();
  expect([await undoButton(page).innerText(), await qualityOf(page, "Thug")]).toEqual(["Undo Scout’s move", 3]);
  await undoButton(page).click();
  expect(await panel(page).innerText()).toContain("2 Actions left");
  await reload(page);
  await press(page, "Redo Scout’s move", "Redo Thug to Quality 1");
  expect(await qualityOf(page, "Thug")).toBe(1);
});

test("a double tap acts once, by finger or by mouse", async () => {
  const page = await start("Scout: Q4", "Thug: Q3");
  await press(page, "Activate Scout");
  const move = page.getByRole("button", { name: "Move", exact: true });
  const { x = 0, y = 0 } = (await move.boundingBox()) ?? {};
  // Both touches carry their own times, so that a slow machine cannot part them.
  const device = await page.context().newCDPSession(page);
  const now = Date.now() / 1000 + 1;
  for (const [step, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 9, y: y + 9 }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + step * 0.06 });
  }
  await expect.poll(() => panel(page).innerText()).toContain("1 Action left");
  await undoButton(page).click();
  await move.dblclick();
  expect(await panel(page).innerText()).toContain("1 Action left");
});

test("Burning ground and Fallout fall due, and withdrawing asks first", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await typeForces(page, "Stoker: Q4 Thyrburn", "Thug: Q3");
  await press(page, "Add terrain", "Burning", "Add an objective", "Add an objective");
  await page.getByLabel("Terrain 1", { exact: true }).fill("Barn");
  await page.getByLabel("Objective 1", { exact: true }).fill("Boiler");
  await page.locator("form").getByLabel("Kind").nth(0).selectOption("Dynamo");
  await page.locator("form").getByLabel("Kind").nth(1).selectOption("Thyr crystal");
  await expectSound(page);
  await press(page, "Start the game", "Activate Stoker", /^Thyrburn/, /Movement$/, "End activation");
  await page.getByText("Reminders (1)").click();
  await page.getByText("Fallout from Boiler").waitFor();
  await press(page, "Activate Thug", "Move to…", "None", "Barn", "Barn");
  expect(await region(page, "Due now").innerText()).toContain("Thug stands in Barn: Burning");
  await press(page, "End activation");
  expect([await qualityOf(page, "Thug"), await title(page)]).toEqual([2, "Stoker rolls 2d6 for Thyrburn Fallout"]);
  await roll(page, 3, 4);
  expect(await region(page, "Just now").innerText()).toContain("Fallout 7: ");
  await undoButton(page).click();
  await undoButton(page).click();
  await press(page, "Red 0 VP", "Withdraw Red", "Cancel", "Withdraw Red");
  expect(await page.locator(".play-ending").count()).toBe(0);
});

test("the Game Warden's orders are told in a player's words", async () => {
  const page = await start("Scout: Q2", "Thug: Q3");
  await press(page, "More");
  await page.getByText("Game Warden", { exact: true }).first().click();
  await page.getByLabel("Order").selectOption("Add a Thyr crystal");
  await press(page, "Give the order");
  expect(await region(page, "Just now").innerText()).toContain("Thyr crystal 1 appears.");
  await press(page, named("Scout"));
  await page.getByText("Have the rules play something").click();
  await press(page, "Test Morale", "0 Successes");
  expect(await region(page, "Just now").innerText()).toContain("Scout rolls for Testing Morale");
  expect(await row(page, "Scout").innerText()).toContain("Shaken");
});

test("a turn can be played by keyboard alone", async () => {
  const page = await start("Thug: Q2", "Cat: Q4", { device: "desktop" });
  for (const name of ["Activate Thug", "Fight Cat", "Enter each die"])
    await page.getByRole("button", { name, exact: true }).press("Enter");
  await page.keyboard.type("43");
  expect(await qualityOf(page, "Cat")).toBe(3);
  await expectSound(page);
});

test("the starter forces play to the end, and Play again keeps the set-up", async () => {
  const page = await site.open("/play/", { device: "phone" });
  await page.getByLabel("Name", { exact: true }).first().fill("Posse");
  await page.getByLabel("Dice seed").fill("4");
  await press(page, "Start the game");
  await playToTheEnd(page);
  const { result, state } = await exported(page);
  expect(await title(page)).toBe(`Victory for ${state.sides.find(({ id }) => id === result?.winner)?.name}`);
  expect(await panel(page).innerText()).toContain("The last side standing");
  await expectSound(page);
  await press(page, "Play again");
  await expect.poll(() => title(page)).toBe("Blue to play");
  expect(await region(page, "Posse").locator(".play-model").count()).toBe(5);
});
