import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const BRUTAL = "## Brutal Blow — Passive\n\nThis model deals +2 damage whenever it hits in melee.";
export const HIDE = "## Thick Hide — Passive\n\nThis model gets +1 Defense.";

export const editor = (page: Page): Locator => page.getByRole("textbox", { name: "The rule's text" });
export const part = (page: Page, name: string): Locator => page.getByRole("region", { name });
export const shown = (locator: Locator) => expect.poll(() => locator.innerText(), { timeout: 20_000 });

/** Presses buttons in turn, each by its whole name or by a pattern. */
export async function press(within: Page | Locator, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await within.getByRole("button", { name, exact: true }).click();
}

/** Writes over the open rule, and waits for all that follows from it. */
export async function write(page: Page, text: string): Promise<void> {
  // Not `fill`, which selects behind the editor's back: a redraw can undo that, and the text then joins the old one.
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await page.waitForFunction(() => !document.querySelector('.workshop-desk [aria-busy="true"]'));
}

export async function saved(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path());
}

export async function linkOf(page: Page): Promise<string> {
  await press(page, "Share");
  return (await page.getByLabel("The link").inputValue()).replace(/^.*(?=\/workshop\/#)/, "");
}
