import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { writeServiceWorker } from "../../site/build/service-worker.ts";
import { outDir } from "../../site/build/settings.ts";
import { openSearch, search } from "./test-support/search.ts";
import { expectSound, useSite } from "./test-support/site.ts";

const directory = mkdtempSync(join(tmpdir(), "coffin-canyon-site-"));
cpSync(outDir, directory, { recursive: true });
afterAll(() => rmSync(directory, { recursive: true, force: true }));

const site = useSite({ directory });

async function visitOnce(path: string) {
  const page = await site.open(path, { device: "phone", serviceWorkers: "allow" });
  await page.getByText("Saved on this device").waitFor({ timeout: 90_000 });
  return page;
}

test("a newer version is announced, fetches only what changed, and waits for the reader", async () => {
  const page = await visitOnce("/rules/cover/");
  expect(await page.locator(".toast").count()).toBe(0);

  const file = join(directory, "rules/cover/index.html");
  writeFileSync(file, readFileSync(file, "utf8").replace("<h1>Cover", "<h1>Newer Cover"));
  await writeServiceWorker(directory);
  const fetched = new Set<string>();
  site.server().prependListener("request", ({ url }) => fetched.add(url ?? ""));
  await page.reload();
  await page.getByText("A newer version is ready").waitFor({ timeout: 60_000 });
  expect(await page.locator("h1").innerText()).toBe("Cover");
  expect([...fetched].sort()).toEqual(["/rules/cover/", "/sw.js"]);
  await expectSound(page);

  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByRole("heading", { name: "Newer Cover" }).waitFor();
});

test("an emptied cache is not called saved, and is filled again", async () => {
  const page = await visitOnce("/");
  const cached = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const whole = await cached();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  const listeners = site.server().listeners("request");
  site
    .server()
    .removeAllListeners("request")
    .on("request", (request) => request.destroy());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByText("The offline copy is incomplete").waitFor();

  site.server().removeAllListeners("request");
  for (const listener of listeners) site.server().on("request", listener);
  await page.reload();
  await page.getByText("Saved on this device").waitFor({ timeout: 90_000 });
  expect(await cached()).toBe(whole);
});

test("after one visit, pages, previews, full-text search and the workshop work with the server gone", async () => {
  const page = await visitOnce("/");
  site.server().close().closeAllConnections();
  await once(site.server(), "close");

  await page.goto(site.url("/abilities/?timing=reactive"));
  await openSearch(page);
  expect((await search(page, "scattergun")).map(({ path }) => path)).toContain("/rules/ranged-attacks/");
  await page.goto(site.url("/rules/defense"));
  await page.locator(".rule-text a.term", { hasText: "Dodge" }).tap();
  await page.getByLabel("Preview of Dodge").waitFor();
  await page.goto(site.url("/workshop/?rule=brutal-blow"));
  await page.getByText("How the engine reads Brutal Blow").waitFor();
  await page.goto(site.url("/nowhere/"));
  expect(await page.locator("h1").innerText()).toBe("Dead end");
});
