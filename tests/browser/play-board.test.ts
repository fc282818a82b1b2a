import { createGame, createRules, findScenario, type GameSetup, scenarioSetup } from "coffin-canyon";
import { supplement } from "coffin-canyon/supplement";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  countTaps,
  exported,
  exportedText,
  importSave,
  inMenu,
  onScreen,
  panel,
  playToTheEnd,
  press,
  region,
  reload,
  tapBoard,
  title,
  undoButton,
} from "./test-support/play.ts";
import { devices, expectSound, type OpenOptions, useSite } from "./test-support/site.ts";

const site = useSite();

const DUEL: GameSetup = {
  board: [20, 20],
  models: {
    Sheriff: { side: "Law", card: "Q2 R8", at: [10, 4] },
    Bandit: { side: "Gang", card: "Q2", at: [10, 16] },
  },
  terrain: [
    { id: "Rock", is: ["impassable"], rect: [7, 3, 1, 2] },
    { id: "Thorns", is: ["hazardous"], rect: [13, 2, 3, 4] },
  ],
};

async function openGame(setup: GameSetup, options: OpenOptions = {}): Promise<Page> {
  const page = await site.open("/play/", { device: "phone", ...options });
  await importSave(page, createGame(setup).save());
  await region(page, "Board").waitFor();
  return page;
}

async function startScenario(options: OpenOptions = {}): Promise<Page> {
  const page = await site.open("/play/?way=board", { device: "phone", ...options });
  await page.getByLabel("Dice seed").fill("7");
  await page.getByLabel("The bot’s level").selectOption("brawler");
  await press(page, "Start the game");
  return page;
}

const placeOf = async (page: Page, id: string) =>
  (await exported(page)).state.models.find((model) => model.id === id)?.at;
const myTurn = (page: Page) => panel(page).getByRole("heading", { name: "Pick a model" }).waitFor();

test("on a phone the board has most of the screen, with both sides, names and one's own edge in view", async () => {
  const page = await startScenario();
  const { y = 0, height = 0 } = (await region(page, "Board").boundingBox()) ?? {};
  expect(height).toBeGreaterThan(740 * 0.6);
  for (const { at } of (await exported(page)).state.models) {
    const [left, top] = await onScreen(page, at ?? [-99, -99]);
    expect([left > 0 && left < 360, top > y && top < y + height]).toEqual([true, true]);
  }
  const words = await page.locator("svg.field").textContent();
  for (const name of ["Your edge · Tallow Posse", "Water tower", "Town pump"]) expect(words).toContain(name);
  const drawn = (part: string, ...ids: string[]) =>
    Promise.all(ids.map((id) => page.locator(`[data-model="${id}"] ${part}`).getAttribute("d")));
  expect(new Set(await drawn(".field-badge", "marshal", "smith", "rifle-1", "rider", "deputy-1")).size).toBe(5);
  expect(new Set(await drawn(".field-base", "marshal", "boss")).size).toBe(2);
  await expectSound(page);
});

test.each(devices)("a move and a shot take five taps, each shown before it is made, on %s", async (device) => {
  const page = await openGame(DUEL, { device });
  const taps = await countTaps(page);
  await tapBoard(page, [10, 4]);
  expect(await page.locator(".field-reach .fill").count()).toBeGreaterThan(0);
  await tapBoard(page, [10, 9]);
  expect(await title(page)).toMatch(/^Move (5|4\.9|5\.1)″$/);
  await expectSound(page);
  await press(page, "Confirm");
  // Two dice at 4+ against Defense 0: one Success or more hurts, and two remove a model of Quality 2.
  expect(await page.locator('.field-chance[data-target="Bandit"]').textContent()).toBe("75%");
  await tapBoard(page, [10, 16]);
  await expectSound(page);
  await press(page, "Shoot, 2 dice 75% to hurt · 25% to remove");
  expect(await taps()).toBe(5);
  expect((await exported(page)).history.slice(0, 3).map(({ type }) => type)).toEqual(["activate", "move", "attack"]);
});

test("a move shows its risks, goes round a corner by itself, and can be aimed by keyboard", async () => {
  const page = await openGame(DUEL);
  await press(page, "Activate Sheriff");
  await tapBoard(page, [14.5, 4]);
  // Two dice fail together one time in four.
  expect(await panel(page).innerText()).toMatch(/tests for Hazardous, with 2 dice[\s\S]*25% to be hurt/);
  await press(page, "Cancel");
  expect(await placeOf(page, "Sheriff")).toEqual([10, 4]);
  await page.getByRole("application").focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  const move = (await exported(page)).history.at(-1);
  expect(move?.type === "move" && move.path?.length).toBeGreaterThan(1);
  expect(await placeOf(page, "Sheriff")).toEqual([6, 4]);
});

test("another model can be picked instead, and an enemy can be closed with", async () => {
  const Cook = { side: "Law", card: "Q4", at: [7, 12] } as const;
  const page = await openGame({ ...DUEL, models: { ...DUEL.models, Cook } });
  await tapBoard(page, [10, 4]);
  await press(page, "Show the whole board");
  await tapBoard(page, [7, 12]);
  await tapBoard(page, [10, 16]);
  expect(await panel(page).innerText()).toMatch(/Bandit[\s\S]*Defense 0/);
  await press(page, "Move up to it", "Confirm");
  // 5 inches between centres, less two half bases.
  expect(await placeOf(page, "Cook")).toEqual([expect.closeTo(9.4, 1), expect.closeTo(15.2, 1)]);
  expect((await exported(page)).state.models[0]?.activated).toBe(false);
});

test("fire, smoke, taint, statuses and who holds what are drawn", async () => {
  const page = await openGame({
    ...DUEL,
    models: { ...DUEL.models, Jumpy: { side: "Law", card: "Q3", at: [4, 4], morale: "shaken" } },
    terrain: [{ id: "Barn", is: ["burning", "choking", "tainted"], rect: [2, 9, 4, 4] }],
    objectives: [{ id: "Well", kind: "marker", at: [11, 4] }],
  });
  for (const prop of ["flame", "puff", "shard"])
    expect(await page.locator(`[data-prop="${prop}"] path`).count()).toBeGreaterThan(0);
  expect(await page.locator('[data-model="Jumpy"] [data-status="shaken"]').count()).toBe(1);
  await press(page, "Activate Sheriff", "Interact: Well");
  expect(await page.locator('[data-objective="Well"]').getAttribute("data-held")).toBe("Law");
});

test("at one screen, a Hidden model shows only to its own side", async () => {
  const Lurker = { side: "Gang", card: "Q3", at: [4, 12], hidden: true } as const;
  const page = await openGame({ ...DUEL, models: { ...DUEL.models, Lurker } });
  const isShown = () => inMenu(page, async () => (await page.locator(".play").innerHTML()).includes("Lurker"));
  expect(await isShown()).toBe(false);
  await press(page, "Activate Sheriff", "End activation");
  expect(await title(page)).toBe("Pass the screen to Gang");
  expect(await isShown()).toBe(false);
  await press(page, "Only Gang is looking", "Activate Lurker");
  expect(await isShown()).toBe(true);
  await reload(page);
  expect(await isShown()).toBe(false);
  await press(page, "Only Gang is looking", "End activation");
  expect(await isShown()).toBe(true);
  await press(page, "Activate Bandit", "End activation");
  expect(await isShown()).toBe(false);
});

test("the bot's turn is played step by step, and Undo goes back past it, after a reload too", async () => {
  const page = await startScenario({ colorScheme: "dark" });
  await press(page, "Activate Marshal");
  const before = (await exported(page)).save();
  await press(page, "End activation");
  await panel(page).getByRole("status").filter({ hasText: "moves" }).waitFor();
  expect(await page.locator(".field-trail").count()).toBeGreaterThan(0);
  await myTurn(page);
  await reload(page);
  await undoButton(page).click();
  expect((await exported(page)).save()).toBe(before);
});

test("after the bot's turn is skipped, every loss is told", async () => {
  const victims = [0, 1, 2].map((place) => [`Cook ${place}`, { side: "Law", card: "Q1", at: [30 + place * 1.1, 30] }]);
  const page = await openGame({
    board: [36, 36],
    first: "Gang",
    models: {
      ...Object.fromEntries(victims),
      Scout: { side: "Law", card: "Q3", at: [2, 2] },
      Gun: { side: "Gang", card: "Q6 R12 Blast(3), Immobile", at: [30, 22] },
    },
  });
  // With the clock held, the bot's pauses never end, and only Skip gets it through its turn.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await inMenu(page, async () => {
    await page.getByText("Players", { exact: true }).click();
    await page.getByLabel("The bot plays Gang").check();
  });
  await press(page, "Skip");
  await myTurn(page);
  expect(await page.locator(".play-recap li").allInnerTexts()).toEqual(
    [0, 1, 2].map((place) => `Cook ${place} removed`),
  );
});

test("a question is asked with its model in view", async () => {
  const game = createGame({
    board: [36, 36],
    models: {
      Thug: { side: "Gang", card: "Q3", at: [32, 33] },
      Cook: { side: "Law", card: "Q3 R8 Panic Fire", at: [33, 33] },
      Scout: { side: "Law", card: "Q3", at: [2, 2] },
    },
    first: "Gang",
  });
  game.apply({ type: "activate", model: "Thug" });
  const page = await site.open("/play/", { device: "phone" });
  await importSave(page, game.save());
  await press(page, "Zoom in", /^Fight Cook/, /^Fight,/);
  expect(await panel(page).innerText()).toContain("Panic Fire");
  const [left, top] = await onScreen(page, [33, 33]);
  expect([left < 360, top < ((await panel(page).boundingBox())?.y ?? 0)]).toEqual([true, true]);
  expect(await page.locator('[data-model="Cook"]').getAttribute("data-ring")).toBe("picked");
});

test("an export keeps its bot, level and goals", async () => {
  const first = await startScenario();
  const page = await site.open("/play/", { device: "phone" });
  await importSave(page, await exportedText(first));
  await press(page, "More");
  await page.getByText("Players", { exact: true }).click();
  expect(await page.getByLabel("The bot plays Cinder Gang").isChecked()).toBe(true);
  expect(await page.getByLabel("The bot’s level").inputValue()).toBe("brawler");
  expect(await page.getByRole("dialog").innerText()).toContain("Each pump that you control");
});

test("a whole game replays in Node, ends with how it was won, and is played again", { timeout: 240_000 }, async () => {
  const page = await startScenario({ reducedMotion: "reduce" });
  await playToTheEnd(page);
  await expectSound(page);
  const game = await exported(page);
  const rules = createRules({ books: [supplement] });
  const twin = createGame(scenarioSetup(findScenario("skirmish"), { rules }), { seed: 7, rules });
  for (const action of game.history) expect(twin.apply(action).ok).toBe(true);
  expect(game.save()).toBe(twin.save());
  expect(await panel(page).innerText()).toMatch(/on (\d+ )?points[\s\S]*Models lost/);
  await press(page, "Play again");
  await myTurn(page);
  expect(JSON.parse(await exportedText(page)).page).toMatchObject({ bots: ["gang"], form: { seed: "7" }, marks: [] });
});

test("a friend's game takes another roster and deployment by hand", async () => {
  const page = await site.open("/play/?way=board", { device: "phone" });
  await page.getByLabel("You play").selectOption("friend");
  await page.getByLabel("Deploy each model by hand").check();
  for (const [place, units] of ["Ann: Q3", "Bob: Q3"].entries()) {
    await page.getByLabel("Bring another roster").nth(place).check();
    await page.getByLabel("Units, one a line").nth(place).fill(units);
  }
  await expectSound(page);
  await press(page, "Start the game");
  expect(await title(page)).toBe("Where does Ann deploy?");
  await tapBoard(page, [18, 13]);
  expect(await page.getByRole("alert").innerText()).toContain("cannot be placed there");
  await tapBoard(page, [12, 2]);
  await press(page, "Confirm", "Spot A");
  await myTurn(page);
  expect((await exported(page)).state.models[0]?.at).toEqual([expect.closeTo(12, 0), expect.closeTo(2, 0)]);
});
