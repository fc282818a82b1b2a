import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { siteRoot } from "../../site/build/settings.ts";
import { blockStorage, useSite } from "./test-support/site.ts";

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
  expect(await read(Buffer.from([137, 80, 78, 71, 0, 0]))).toBe("gang.json: this is not a text file.");
});
