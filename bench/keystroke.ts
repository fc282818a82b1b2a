// From a keystroke in the workshop to the reading on the screen, and to the rule's examples, in Chromium.
// The baseline is the same keystroke's own letter on the screen.
// Usage: npx tsx bench/keystroke.ts [KEYSTROKES]    (after npm run build)
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Page } from "playwright-core";
import { createSiteServer } from "../site/build/serve.ts";
import { basePath, outDir } from "../site/build/settings.ts";
import { findChromium, launchChromium } from "../tests/browser/test-support/chromium.ts";
import { median } from "./median.ts";

const KEYSTROKES = Number(process.argv[2] ?? 120);
const TARGETS = { reading: 100, examples: 500 };
const TYPED = " When this model hits in melee, the target is Pinned.";

type Times = Record<"letter" | keyof typeof TARGETS, number>;

/** Runs in the page. A part is done with the first frame after it has been busy and is so no longer. */
const TIME_NEXT_KEY = `void (window.times = new Promise((resolve) => addEventListener("keydown", async ({ timeStamp }) => {
  const painted = (done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
  const after = (selector, isDone) => new Promise((done) => {
    const part = document.querySelector(selector);
    const watcher = new MutationObserver(() => isDone(part) && (watcher.disconnect(), painted(done)));
    watcher.observe(part, isDone === idle ? { attributeFilter: ["aria-busy"] } : { subtree: true, characterData: true, childList: true });
  });
  const idle = (part) => part.ariaBusy === "false";
  const [letter, reading, examples] = await Promise.all([
    after(".cm-content", () => true), after(".workshop-reading", idle), after(".workshop-desk .workshop-examples", idle),
  ]);
  resolve({ letter, reading, examples });
}, { once: true, capture: true })))`;

/** Types a sentence and rubs it out again, so most keystrokes leave words that need a suggestion. */
async function measure(page: Page, what: string): Promise<void> {
  await page.getByRole("textbox", { name: "The rule's text" }).press("Control+End");
  await page.waitForFunction(`!document.querySelector('[aria-busy="true"]')`);
  const keys = [...TYPED, ...Array.from(TYPED, () => "Backspace")];
  const times: Times[] = [];
  for (let count = 0; count < KEYSTROKES; count++) {
    await page.evaluate(TIME_NEXT_KEY);
    await page.keyboard.press(keys[count % keys.length] ?? "");
    times.push((await page.evaluate("window.times")) as Times);
  }
  const middle = (part: keyof Times): number => median(times.map((each) => each[part]));
  console.log(`${what}, median of ${KEYSTROKES} keystrokes. The letter itself: ${middle("letter").toFixed(0)} ms`);
  for (const [part, target] of Object.entries(TARGETS) as [keyof Times, number][]) {
    const ratio = (middle(part) / middle("letter")).toFixed(1);
    const verdict = middle(part) < target ? "met" : "MISSED";
    console.log(
      `  ${part}: ${middle(part).toFixed(0)} ms, ${ratio} times that (target under ${target} ms: ${verdict})`,
    );
  }
}

if (findChromium()) {
  const server = createSiteServer(outDir, basePath).listen(0, "127.0.0.1");
  await once(server, "listening");
  const workshop = `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}workshop/`;
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.setDefaultTimeout(60_000);
    await page.goto(`${workshop}?rule=brutal-blow`);
    await measure(page, "One rule");

    await page.goto(`${workshop}?rule=success`);
    await page
      .getByRole("textbox", { name: "The rule's text" })
      .fill("## Success\n\nA die that shows 5 or 6 is worth 1 Success.");
    await page.getByRole("button", { name: /^Examples \d\d/ }).click();
    await page.getByRole("button", { name: /^Accept all/ }).click();
    await page.getByText(/examples hold/).waitFor();
    await page.goto(`${workshop}?rule=brutal-blow`);
    await page.getByRole("switch").click();
    await measure(page, `${await page.locator(".workshop-drafts li").count()} rules, switched on`);
  } finally {
    await browser.close();
    server.close();
  }
} else console.log("Skipped: put Chromium on PATH, or set CHROMIUM_PATH.");
