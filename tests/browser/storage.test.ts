import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { siteRoot } from "../../site/build/settings.ts";
import { blockStorage, expectSound, useSite } from "./test-support/site.ts";

const site = useSite();
const KEY = "coffin-canyon:trial";

/** A page with the site's storage and file helpers as `helpers`, and a store of strings at version 2 as `store`. */
async function pageWithHelpers(options = {}) {
  const contents = `import * as files from "./files.ts"; import { createStore } from "./storage.ts";
    window.helpers = files;
    window.store = createStore({ name: "trial", version: 2, parse: (data) => data.trim() });`;
  const bundle = await build({
    stdin: { contents, resolveDir: join(siteRoot, "src/lib") },
    bundle: true,
    write: false,
  });
  const page = await site.open("/", options);
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  return page;
}

test("full storage gets a message and keeps the last save", async () => {
  const page = await pageWithHelpers();
  expect(await page.evaluate("store.load()")).toEqual({ status: "empty" });
  expect(await page.evaluate("store.save('posse')")).toEqual({ ok: true });
  expect(await page.evaluate("store.save('x'.repeat(12_000_000))")).toEqual({
    ok: false,
    message: expect.stringMatching(/full/),
  });
  expect(await page.evaluate("store.load()")).toEqual({ status: "loaded", value: "posse" });
});

test("blocked storage gets a message, and the site still works", async () => {
  const page = await pageWithHelpers({ before: blockStorage });
  expect(await page.evaluate("store.load().message")).toMatch(/blocking storage/);
  expect(await page.evaluate("store.save('posse').message")).toMatch(/blocking storage/);
  await page.getByRole("button", { name: /light and dark/ }).click();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});

test.each([
  ['{"version":3,"data":"later"}', /newer version/],
  ['{"version":2,"data":"cut sh', /could not be read/],
  ['{"version":2,"data":7}', /could not be read/],
  ["null", /could not be read/],
])("%s is reported, and survives the next save", async (raw, message) => {
  const page = await pageWithHelpers();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, raw]);
  expect(await page.evaluate("store.load()")).toEqual({
    status: "failed",
    raw,
    message: expect.stringMatching(message),
  });
  await page.evaluate("store.save('posse')");
  expect(await page.evaluate((key) => localStorage.getItem(`${key}:kept-1`), KEY)).toBe(raw);
});

test("a file reads the same in the encodings that people save in, and a wrong one is named", async () => {
  const page = await pageWithHelpers();
  const read = (bytes: Buffer) =>
    page.evaluate(
      `helpers.readFileText(new File([new Uint8Array([${[...bytes]}])], "gang.json")).catch(helpers.messageOf)`,
    );
  const utf16 = () => Buffer.from("\ufeffSeñor", "utf16le");
  for (const bytes of [Buffer.from("\ufeffSeñor"), Buffer.from("Señor", "latin1"), utf16(), utf16().swap16()]) {
    expect(await read(bytes)).toBe("Señor");
  }
  expect(await read(Buffer.from(" \n"))).toBe("gang.json: the file is empty.");
  expect(await read(Buffer.from([137, 80, 78, 71, 0, 0]))).toMatch(/^gang.json: .*not text/);
});

test("a first save asks the browser to keep it and warns of Safari once; a theme does neither", async () => {
  const page = await pageWithHelpers({ device: "phone" });
  await page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked > 0; 0");
  const note = page.getByLabel("Keeping your data");
  await page.getByRole("button", { name: /light and dark/ }).tap();
  expect([await page.evaluate("asked"), await note.count()]).toEqual([0, 0]);
  await page.evaluate("store.save('posse'); store.save('gang')");
  expect(await page.evaluate("asked")).toBe(1);
  expect(await note.innerText()).toContain("Safari may erase");
  await expectSound(page);

  const download = page.waitForEvent("download");
  await note.getByRole("button", { name: "Download a backup" }).tap();
  const backup = await (await download).path();
  await note.getByRole("button", { name: "Got it" }).tap();
  expect(await note.count()).toBe(0);

  const other = await site.open("/saved/", { device: "phone" });
  const stored = () => other.evaluate((key) => localStorage.getItem(key), KEY);
  const picker = other.locator("input[type=file]");
  await picker.setInputFiles({ name: "gang.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await other.getByText("gang.json: this is not a backup").waitFor();
  await other.evaluate((key) => localStorage.setItem(key, "mine"), KEY);
  await picker.setInputFiles(backup);
  await other.getByRole("alertdialog").waitFor();
  expect(await stored()).toBe("mine");
  await other.getByRole("button", { name: "Replace", exact: true }).tap();
  await other.getByText("is restored").waitFor();
  expect(await stored()).toBe('{"version":2,"data":"gang"}');
});
