import { createGame, findScenario, type GameSetup, scenarioSetup } from "coffin-canyon";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  downloaded,
  exported,
  importSave,
  panel,
  playToTheEnd,
  press,
  region,
  reload,
  tapBoard,
  title,
} from "./test-support/play.ts";
import { devices, expectSound, type OpenOptions, useSite } from "./test-support/site.ts";

const site = useSite();

const DUEL: GameSetup = {
  board: [20, 20],
  models: {
    Sheriff: { side: "Law", card: "Q4 R8", at: [10, 4] },
    Bandit: { side: "Gang", card: "Q6 D3", at: [10, 16] },
  },
  terrain: [{ id: "Rock", is: ["impassable"], rect: [7, 3, 1, 2] }],
};

async function openGame(setup: GameSetup, options: OpenOptions = {}): Promise<Page> {
  const page = await site.open("/play/", options);
  await importSave(page, createGame(setup).save());
  await region(page, "Board").waitFor();
  return page;
}

async function startScenario(options: OpenOptions): Promise<Page> {
  const page = await site.open("/play/", { reducedMotion: "reduce", ...options });
  await press(page, "On screen");
  await page.getByLabel("Seed").fill("7");
  await expectSound(page);
  await press(page, "Start the game");
  return page;
}

const placeOf = async (page: Page, id: string) =>
  (await exported(page)).state.models.find((model) => model.id === id)?.at;
const myTurn = (page: Page) => panel(page).getByRole("heading", { name: "Activate a model" }).waitFor();

test.each(devices)("taps activate, move and attack, and a refusal cites its rule, on %s", async (device) => {
  const page = await openGame(DUEL, { device });
  await tapBoard(page, [10, 4]);
  expect(await title(page)).toBe("Sheriff");
  expect(await page.locator(".suggestion").count()).toBeGreaterThan(2);
  expect(await page.locator(".ring.target").count()).toBe(0);
  await tapBoard(page, [15, 11]);
  expect(await page.getByRole("alert").innerText()).toContain("farther than the model can move");
  expect(await page.getByRole("alert").getByRole("link").getAttribute("href")).toContain("/movement/");
  await expectSound(page);
  await tapBoard(page, [12, 8]);
  const [x = 0, y = 0] = (await placeOf(page, "Sheriff")) ?? [];
  expect(Math.hypot(x - 12, y - 8)).toBeLessThan(0.15);
  // The bases are now about 7.2 inches apart, within the range of 8.
  expect(await page.locator(".ring.target").getAttribute("data-aim")).toBe("Bandit");
  await tapBoard(page, [10, 16]);
  expect(await region(page, "Just now").innerText()).toContain("ranged attack on Bandit");
  await expectSound(page);
});

test("a tapped enemy shows its card, and can be closed with", async () => {
  const page = await openGame(
    {
      ...DUEL,
      models: {
        Sheriff: { side: "Law", card: "Q4", at: [10, 10] },
        Bandit: { side: "Gang", card: "Q6 D3", at: [13, 14] },
      },
    },
    { device: "phone" },
  );
  await press(page, /^Sheriff/);
  await tapBoard(page, [13, 14]);
  expect(await region(page, "Tapped").innerText()).toMatch(/Bandit[\s\S]*Defense 3/);
  await expectSound(page);
  await press(page, "Move into contact", "Fight: Bandit");
  // 5 inches between centres, less two half bases.
  expect(await placeOf(page, "Sheriff")).toEqual([expect.closeTo(12.4), expect.closeTo(13.2)]);
});

test("a path round a corner can be typed", async () => {
  const page = await openGame(DUEL);
  async function typePoint(x: number, y: number) {
    await page.getByLabel("From west").fill(`${x}`);
    await page.getByLabel("From north").fill(`${y}`);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("button", { name: /^Sheriff/ }).press("Enter");
  await page.getByText("Turn corners").press("Enter");
  await typePoint(6, 4);
  expect(await page.getByRole("alert").innerText()).toContain("Impassable");
  await page.getByRole("button", { name: "Lay a path" }).press("Enter");
  await typePoint(8.6, 5.8);
  await typePoint(6, 5.8);
  await page.getByRole("button", { name: "Follow the path" }).press("Enter");
  expect(await placeOf(page, "Sheriff")).toEqual([6, 5.8]);
});

test("at one screen, a Hidden model shows only to its own side", async () => {
  const Lurker = { side: "Gang", card: "Q3", at: [4, 12], hidden: true } as const;
  const page = await openGame({ ...DUEL, models: { ...DUEL.models, Lurker } }, { device: "phone" });
  const isShown = async () => (await page.locator(".play").innerHTML()).includes("Lurker");
  expect(await isShown()).toBe(false);
  await press(page, /^Sheriff/, "End activation");
  expect(await title(page)).toBe("Pass the screen to Gang");
  expect(await isShown()).toBe(false);
  await press(page, "Only Gang is looking", /^Lurker/);
  expect(await isShown()).toBe(true);
  await reload(page);
  expect(await isShown()).toBe(false);
  await press(page, "Only Gang is looking", "End activation", /^Bandit/, "End activation");
  await region(page, "Log").getByText("Round 1").click();
  await region(page, "Log").getByText("Bandit activates").waitFor();
  expect(await isShown()).toBe(false);
});

test("the bot plays in a worker, and Undo goes back past its moves, after a reload too", async () => {
  const page = await startScenario({ colorScheme: "dark" });
  await myTurn(page);
  await panel(page).getByRole("button").first().click();
  const before = await downloaded(page);
  await press(page, "End activation");
  await myTurn(page);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("bot-worker")]);
  expect((await exported(page)).state.models.filter(({ activated }) => activated).length).toBeGreaterThan(1);
  await expectSound(page);
  await reload(page);
  await press(page, "Undo");
  expect(await downloaded(page)).toBe(before);
});

test("Undo while the bot is thinking drops its answer", async () => {
  const page = await startScenario({ reducedMotion: "no-preference" });
  await myTurn(page);
  await panel(page).getByRole("button").first().click();
  const before = await downloaded(page);
  await press(page, "End activation", "Undo");
  await page.waitForTimeout(1500);
  expect(await downloaded(page)).toBe(before);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a whole game against the bot gives the same save as its seed and actions do in Node", {
  timeout: 240_000,
}, async () => {
  const page = await startScenario({ device: "phone" });
  await playToTheEnd(page);
  await expectSound(page);
  const { history, result } = await exported(page);
  expect(result).not.toBeNull();
  const twin = createGame(scenarioSetup(findScenario("skirmish")), { seed: 7 });
  for (const action of history) expect(twin.apply(action).ok).toBe(true);
  expect(await downloaded(page)).toBe(twin.save());
});

test("a friend's game takes another roster and deployment by hand", async () => {
  const page = await site.open("/play/?way=board", { device: "phone" });
  await page.getByLabel("You play").selectOption("friend");
  await page.getByLabel("Deploy each model by hand").check();
  for (const place of [0, 1]) {
    await page.getByLabel("Bring another roster").nth(place).check();
    await page
      .getByLabel("Units, one a line")
      .nth(place)
      .fill(["Ann: Q3", "Bob: Q3"][place] ?? "");
  }
  await press(page, "Start the game");
  expect(await title(page)).toBe("Where does Ann deploy?");
  await expectSound(page);
  await tapBoard(page, [18, 18]);
  expect(await page.getByRole("alert").innerText()).toContain("cannot be placed there");
  await press(page, /^A: /, /^A: /);
  expect(await title(page)).toBe("Activate a model");
});
