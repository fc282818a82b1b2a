import { expect, test } from "vitest";
import { playToTheEnd, qualityOf, typeForces } from "./test-support/play.ts";
import { devices, expectSound, hydrated, useSite } from "./test-support/site.ts";
import { BRUTAL, editor, HIDE, linkOf, part, press, shown, write } from "./test-support/workshop.ts";

const site = useSite();

test.each(devices)(
  "an editor with no terminal writes house rules, and a friend plays by them, on %s",
  async (device) => {
    const page = await site.open("/abilities/brutal-blow/", { device });
    await page.getByRole("link", { name: "Try a change" }).click();
    await shown(editor(page)).toContain("+1 damage");
    await write(page, BRUTAL);
    await shown(part(page, "The engine's reading")).toMatch(/2 damage/);
    // Four dice against Defense 1 deal 17/16, and hit 11 times in 16: with 1 more 28/16, with 2 more and Quality 4 to lose 38/16.
    await shown(part(page, "Odds before and after")).toMatch(/Lost on average\s+1\.75\s+2\.38/);
    const examples = part(page, "This rule's examples");
    await shown(examples).toContain("rotter's Quality: 2 → 1");
    await expectSound(page);
    await press(examples, "Accept");
    await shown(examples).toMatch(/holds/i);

    await press(page, "+ Add a rule", /^A defense/);
    await write(page, HIDE.replace("Defense", "Defnse"));
    expect(await page.locator(".cm-lintRange").innerText()).toContain("Defnse");
    await press(part(page, "The engine's reading"), "Make it so");
    await shown(part(page, "The engine's reading")).toMatch(/understood[\s\S]*\+1 Defense/i);
    // Against Defense 2, three Successes deal 1 and four deal 2: 6/16.
    await shown(part(page, "Odds before and after")).toMatch(/Lost on average\s+1\.06\s+0\.38/);

    await press(page, "Make an example");
    const maker = part(page, "New example");
    await maker.getByRole("group", { name: "rustler" }).getByLabel("Card").fill("Q4 Thick Hide");
    const box = await maker.locator("svg.board").boundingBox();
    // The board shows 16 by 10 inches from 4, 5.
    await maker.locator("svg.board").click({ position: { x: (box.width * 12) / 16, y: box.height / 2 } });
    await expect.poll(() => maker.getByRole("group", { name: "rustler" }).getByLabel("Across").inputValue()).toBe("16");
    await press(maker, "Start playing", "Activate gunhand", "Shoot rustler");
    for (const die of [1, 2, 3]) {
      const face = maker.getByRole("button", { name: `die ${die} shows` });
      while ((await face.getAttribute("data-face")) !== "5") {
        await face.click();
        await page.locator('.workshop-maker[aria-busy="false"]').waitFor();
      }
    }
    await shown(maker).toContain("rustler goes from Quality 4 to 2");
    await maker.getByLabel("What it shows").fill("A thick hide stops one Success");
    await expectSound(page);
    await press(maker, "Keep this example");
    await shown(examples).toMatch(/holds A thick hide stops one Success/i);

    await press(page, "Simulate");
    await page.getByRole("combobox", { name: "Games" }).selectOption("5000");
    await press(page, "Simulate the change");
    await shown(part(page, "The shift in win rate")).toMatch(
      /95% interval: [−+][\d.]+ to [\s\S]*Thick Hide took effect/,
    );
    await press(page, "Stop");
    await page.getByText(/^Stopped after \d+ game/).waitFor();

    await press(page, "Errata");
    await page.evaluate(() => addEventListener("beforeprint", () => document.body.setAttribute("data-printed", "")));
    await press(page, "Print the errata");
    await page.locator("body[data-printed]").waitFor();
    await page.emulateMedia({ media: "print" });
    const printed = await page.locator("main").innerText();
    expect(printed).toMatch(/^Errata: My house rules[\s\S]*\+1 damage[\s\S]*\+2 damage[\s\S]*Thick Hide\s+New ability/);
    expect(printed).not.toMatch(/Simulate|Print/);
    await page.emulateMedia({ media: "screen" });

    const friend = await site.open(await linkOf(page), { device });
    await shown(part(friend, "House rules from a link")).toContain("+2 damage");
    expect(await friend.evaluate(() => localStorage.length)).toBe(0);
    await expectSound(friend);
    await press(friend, "Switch them on");
    await friend.getByRole("link", { name: "Play a game under them" }).click();
    await friend.waitForURL(/play/);
    await hydrated(friend);
    await shown(friend.locator(".house-banner")).toContain("House rules: My house rules");
    await typeForces(friend, "Smith: Q3 Brutal Blow", "Ox: Q6 Thick Hide\nCalf: Q1");
    await press(friend, "Start the game", "Activate Smith", "Move to contact", "Ox");
    await press(friend, "Fight Ox", /^2 Successes/);
    // Two Successes against the hide's Defense 1, and 2 more.
    expect(await qualityOf(friend, "Ox")).toBe(3);
    await playToTheEnd(friend);
  },
);
