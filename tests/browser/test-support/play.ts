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

/** A model's line in its side's list. */
export function row(page: Page, name: string): Locator {
  return page.locator(".play-model").filter({ has: page.locator("summary").getByText(name, { exact: true }) });
}

export const qualityOf = (page: Page, name: string) => row(page, name).locator("summary b").innerText();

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

export const exported = async (page: Page): Promise<Game> => loadGame(await downloaded(page));

export const fileOf = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function importSave(page: Page, text: string): Promise<void> {
  await page.getByLabel("Import save").setInputFiles(fileOf("game.json", text));
}

/** Clicks a point of the board, given in inches. */
export async function tapBoard(page: Page, [x, y]: readonly [number, number]): Promise<void> {
  const board = page.locator("svg.board");
  const box = await board.boundingBox();
  const inchesWide = Number((await board.getAttribute("viewBox"))?.split(" ")[2]);
  const scale = (box?.width ?? 0) / inchesWide;
  await board.click({ position: { x: x * scale, y: y * scale } });
}

/** Plays on by the panel's buttons alone, attacking where it can and closing in otherwise. Returns the taps taken. */
export function playToTheEnd(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const wishes = [
      /^Roll for me/,
      /^Only /,
      /^None$/,
      /^Yes$/,
      /^Fight/,
      /^Shoot/,
      /^Interact/,
      /^Move$/,
      /^End activation/,
    ];
    let taps = 0;
    while (!document.querySelector(".play-panel > .eyebrow")?.textContent?.startsWith("Game over")) {
      const buttons = [...document.querySelectorAll<HTMLElement>(".play-panel button")];
      const wished = wishes.map((wish) => buttons.find((button) => wish.test(button.textContent ?? ""))).find(Boolean);
      const next = document.querySelector<HTMLElement>(".play-aims button") ?? wished ?? buttons[0];
      next?.click();
      if (next) taps++;
      await new Promise((resolve) => setTimeout(resolve));
      const alert = document.querySelector(".play [role=alert]");
      if (alert) throw new Error(`After "${next?.textContent}": ${alert.textContent}`);
    }
    return taps;
  });
}
