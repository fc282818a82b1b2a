import { readFile } from "node:fs/promises";
import { type Game, loadGame } from "coffin-canyon";
import type { Locator, Page } from "playwright-core";
import { hydrated } from "./checks.ts";

export const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
export const panel = (page: Page): Locator => region(page, "Next to do");
export const title = (page: Page): Promise<string> => panel(page).getByRole("heading").innerText();

/** Presses buttons in turn, each by its whole name or by a pattern. */
export async function press(within: Page | Locator, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await within.getByRole("button", { name, exact: true }).click();
}

export const roll = (page: Page, ...faces: number[]) => press(page, ...faces.map((face) => `Rolled ${face}`));

/** A model's line in its side's column. */
export function row(page: Page, name: string): Locator {
  return page.locator(".play-model").filter({ has: page.getByText(name, { exact: true }) });
}

export const qualityOf = async (page: Page, name: string) =>
  Number(await row(page, name).locator(".play-quality").textContent());

/** The button that opens a model's sheet. */
export const named = (name: string): RegExp => new RegExp(`^${name} ?, Quality`);

export const undoButton = (page: Page): Locator => page.getByRole("button", { name: /^Undo/ });

/** Counts the taps that reach the page from here on. */
export async function countTaps(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const seen = { taps: 0 };
    addEventListener("pointerdown", () => seen.taps++, true);
    return seen;
  });
  return () => counter.evaluate(({ taps }) => taps);
}

/** Does something with the game's menu open, where there is a game. */
export async function inMenu<Result>(page: Page, work: () => Promise<Result>): Promise<Result> {
  const more = page.getByRole("button", { name: "More", exact: true });
  if (await more.isVisible()) await more.click();
  const result = await work();
  if (await page.locator(".play-menu").isVisible()) await more.click();
  return result;
}

export async function typeForces(page: Page, ...forces: string[]): Promise<void> {
  for (const [place, text] of forces.entries()) await page.getByLabel("Units, one a line").nth(place).fill(text);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await hydrated(page);
  await page.locator(".play-body").waitFor();
}

export async function downloaded(page: Page, button = "Export save"): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path(), "utf8");
}

export const exportedText = (page: Page): Promise<string> => inMenu(page, () => downloaded(page));
export const exported = async (page: Page): Promise<Game> => loadGame(await exportedText(page));

export const fileOf = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function importSave(page: Page, text: string): Promise<void> {
  if (!(await page.getByLabel("Import save").count())) await press(page, "More");
  await page.getByLabel("Import save").setInputFiles(fileOf("game.json", text));
}

/** Where a point of the board, given in inches, is on the screen once the view has come to rest. */
export function onScreen(page: Page, at: readonly [number, number]): Promise<[number, number]> {
  return page.locator(".field-world").evaluate(async (world: SVGGElement, [x, y]): Promise<[number, number]> => {
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(world.getAnimations().map(({ finished }) => finished));
    const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM() ?? undefined);
    return [point.x, point.y];
  }, at);
}

export async function tapBoard(page: Page, at: readonly [number, number]): Promise<void> {
  await page.mouse.click(...(await onScreen(page, at)));
}

/** Plays on by buttons alone, attacking where it can and skipping the bot's turns. */
export function playToTheEnd(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const wishes = [/^Skip/, /^Roll for me/, /^Only /, /^None$/, /^(Shoot|Fight)[ ,]/, /^Activate /, /^End activation/];
    const nameOf = (button: Element) => button.getAttribute("aria-label") ?? button.textContent ?? "";
    while (!document.querySelector(".play-ending")) {
      const buttons = [...document.querySelectorAll<HTMLElement>(".play-panel button, button.play-lead")];
      const wished = wishes.map((wish) => buttons.find((button) => wish.test(nameOf(button)))).find(Boolean);
      const next = wished ?? document.querySelector<HTMLElement>(".play-panel button");
      next?.click();
      await new Promise((resolve) => setTimeout(resolve));
      const alert = document.querySelector(".play [role=alert]");
      if (alert) throw new Error(`After "${next && nameOf(next)}": ${alert.textContent}`);
    }
  });
}
