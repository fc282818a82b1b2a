import { expect, onTestFinished, test } from "vitest";
import { startSample } from "../command/test-support/samples.ts";
import { launchChromium } from "./test-support/chromium.ts";

test("the React board moves a model on a click, and follows the bot's reply", async () => {
  const [{ address }, browser] = await Promise.all([startSample("board/serve.ts", "0"), launchChromium()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on("pageerror", ({ message }) => complaints.push(message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.goto(`${address}/?seed=1`);
  const button = (name: RegExp) => page.getByRole("button", { name }).first();
  const waiting = button(/^(?:activate|Decline)/);
  while ((await waiting.textContent()) === "Decline") await waiting.click();

  await button(/^activate/).click();
  const places = () => page.locator("[data-model]").evaluateAll((all) => all.map((g) => g.getAttribute("transform")));
  const before = await places();
  await page.getByRole("img", { name: "The board" }).click();
  await expect.poll(async () => (await places()).filter((place, at) => place !== before[at])).toHaveLength(1);

  await button(/^end/).click();
  await waiting.waitFor();
  expect((await page.getByRole("log").textContent())?.match(/ends its activation/g)?.length).toBeGreaterThan(1);
  expect(complaints).toEqual([]);
});
