import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { diggers } from "../../packages/forces/src/test-support/diggers.ts";
import { expectSound, hydrated, useSite } from "./test-support/site.ts";
import { BRUTAL, HIDE, part, press, shown, write } from "./test-support/workshop.ts";

const site = useSite();

/** A link of version 1, which must keep opening. */
function linkTo(name, ...texts) {
  const drafts = texts.map((markdown, index) => ({ id: String(index), markdown }));
  return `/workshop/#rules=1.${deflateRawSync(JSON.stringify({ name, drafts })).toString("base64url")}`;
}

async function switchedOn(link, options) {
  const page = await site.open(link, options);
  await press(page, "Switch them on");
  await page.locator(".house-banner").waitFor();
  return page;
}

async function visit(page, path) {
  await page.goto(site.url(path));
  await hydrated(page);
}

test("a changed rule says so on its page, its example follows, and all is as before once they are off", async () => {
  const page = await switchedOn(linkTo("Bloodier", BRUTAL), { device: "phone" });
  // The workshop may still be loading its own scripts.
  await page.goto(site.url("/icon.svg"));
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await visit(page, "/abilities/brutal-blow/");
  await shown(page.getByRole("note")).toMatch(/house rule, from Bloodier[\s\S]*\+2 damage/i);
  await shown(page.locator(".example[data-live]")).toContain("rotter goes from Quality 4 to 1");
  await shown(page.locator(".example[data-live]")).toContain("its title may not hold");
  await expectSound(page);
  await page.mouse.wheel(0, 600);
  expect((await page.locator(".house-banner").boundingBox()).y).toBeGreaterThan(0);
  expect(scripts.filter((url) => /workshop/i.test(url))).toEqual([]);

  await visit(page, "/rules/making-an-attack/");
  await page.locator("a.term", { hasText: "Brutal Blow" }).first().tap();
  await shown(page.getByLabel("Preview of Brutal Blow")).toContain("+2 damage");

  await visit(page, "/abilities/brutal-blow/");
  await Promise.all([page.waitForEvent("load"), press(page, "Switch off")]);
  expect(await page.locator("[data-house]").count()).toBe(0);
  await shown(page.locator(".example")).toContain("rotter goes from Quality 4 to 2");
  scripts.length = 0;
  await page.reload({ waitUntil: "networkidle" });
  expect(scripts.filter((url) => /banner|bring-to-life/.test(url))).toEqual([]);
});

test("a friend is told that they are on, and finds them in the table of abilities, in search and by the banner", async () => {
  const page = await switchedOn(linkTo("Bloodier", BRUTAL, HIDE), { device: "phone" });
  const welcome = await page.getByRole("link", { name: "Play a game under them" }).boundingBox();
  expect(welcome.y).toBeGreaterThan(0);
  await visit(page, "/abilities/");
  await shown(page.getByRole("row", { name: /^Brutal Blow/ })).toMatch(/house rule.*\+2 damage/is);
  await page.getByLabel("Filter by word").fill("thick hide");
  await shown(page.locator("tbody")).toMatch(/^\s*Thick Hide.*\+1 Defense\.\s*$/s);
  await expectSound(page);

  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("/");
  const [field, first] = [page.getByRole("dialog").locator("input").first(), page.locator("a.result").first()];
  await field.fill("brutal blow");
  await shown(first).toMatch(/house rule.*\+2 damage/is);
  await field.fill("what does thick hide do");
  await shown(first).toMatch(/Thick Hide.*\+1 Defense/s);

  await visit(page, "/rules/");
  await page.locator(".house-banner a").click();
  await shown(page.locator(".workshop-errata")).toMatch(/Brutal Blow.*\+2.*Thick Hide/s);
});

test("odds and cards follow them, and each later edit", async () => {
  const page = await switchedOn(linkTo("Bloodier", BRUTAL, HIDE));
  await write(page, BRUTAL.replace("+2", "+3"));
  await visit(page, "/odds/?v=1&attacker=Q2+Brutal+Blow&target=Q6+Thick+Hide");
  // Both dice must succeed, for 1 damage and 3 more.
  await shown(page.locator(".odds-bars")).toMatch(/3\/4[\s\S]*4[\s\S]*1\/4/);
  await visit(page, "/forces/");
  const units = diggers.units.map((unit) => ({ ...unit, abilities: ["brutal_blow", "thick_hide"] }));
  const faction = JSON.stringify({ ...diggers, units });
  await page
    .getByLabel(/^Open a faction/)
    .setInputFiles({ name: "d.json", mimeType: "text/plain", buffer: Buffer.from(faction) });
  await press(page, /^Add Foreman,/);
  await page.emulateMedia({ media: "print" });
  await shown(page.locator("main")).toMatch(/\+3 damage[\s\S]*\+1 Defense/);
});

test("a link's text stays text, on the page that asks and on the rule's own", async () => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  const page = await site.open(linkTo("<b>Bold</b>", `${BRUTAL}\n\n*${markup}*`));
  await shown(part(page, "House rules from a link")).toContain("<b>Bold</b>");
  await press(page, "Switch them on");
  await visit(page, "/abilities/brutal-blow/");
  await shown(page.getByRole("note")).toContain(markup);
  await shown(page.locator(".house-banner")).toContain("<b>Bold</b>");
  expect(await page.locator("[data-house] :is(img, script, b)").count()).toBe(0);
});

test("a link that is declined, cut short, too large or newer changes nothing", async () => {
  const link = linkTo("Bloodier", BRUTAL);
  const page = await site.open(link);
  await press(page, "No thanks");
  for (const [path, said] of [
    [link.slice(0, -20), "damaged"],
    [link.replace("=1.", "=2."), "newer version"],
    [linkTo("Huge", "a".repeat(2_000_000)), "damaged"],
  ]) {
    await visit(page, path);
    await shown(page.getByRole("alert")).toContain(said);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
