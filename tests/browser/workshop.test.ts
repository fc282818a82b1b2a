import { attackOdds, createRules } from "coffin-canyon";
import { parseBook, readAbility } from "coffin-canyon/parser";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ENDINGS } from "../../site/src/features/workshop/editor/phrases.ts";
import { expectSound, fillStorage, useSite } from "./test-support/site.ts";
import { BRUTAL, editor, HIDE, part, press, saved, shown, write } from "./test-support/workshop.ts";

const site = useSite();
const OPEN_BRUTAL = "/workshop/?rule=brutal-blow";

describe("writing", () => {
  test("every part of a sentence that is offered reads", () => {
    const sentences = Object.entries(ENDINGS).flatMap(([opening, parts]) => parts.map((part) => `${opening} ${part}.`));
    expect(sentences.filter((sentence) => !readAbility(sentence).reading)).toEqual([]);
  });

  test("every pattern is understood as it stands, and terms and phrases are offered", async () => {
    const page = await site.open("/workshop/", { device: "phone", colorScheme: "dark" });
    await page.getByText("Invent one").waitFor();
    await expectSound(page);
    const patterns = page.locator("section", { hasText: "Invent one" }).getByRole("button");
    for (let index = 0, count = await patterns.count(); index < count; index++) {
      await patterns.nth(index).click();
      await shown(part(page, "The engine's reading")).toMatch(/understood/i);
      expect(await page.locator(".workshop-findings").count()).toBe(0);
      if (index < count - 1) await press(page, "+ Add a rule");
    }
    await write(page, "### Thorny\n\nThe model is ");
    await page.keyboard.type("Pani");
    await page.getByRole("option", { name: /^Panicked/ }).click();
    await page.keyboard.type(" until the end of the ro");
    await page.getByRole("option", { name: "until the end of the round" }).click();
    await shown(editor(page)).toContain("The model is Panicked until the end of the round");
  });

  test("an entry of the supplement opens from its page, and a change of Morale alone shows in the odds", async () => {
    const page = await site.open("/abilities/tough/");
    await page.getByRole("link", { name: "Try a change" }).click();
    await shown(part(page, "The engine's reading")).toMatch(/Tough\s+understood/i);
    await write(page, "## Tough — Passive\n\nWhen this model hits with a ranged attack, the target is Shaken.");
    // Four dice beat Defense 1 and Cover 5 times in 16.
    await shown(part(page, "Odds before and after")).toMatch(/Shaken\s+0%\s+31\.3%/);
  });

  test("an accepted example gets a title that fits, with no YAML", async () => {
    const page = await site.open(OPEN_BRUTAL);
    await write(page, BRUTAL);
    const examples = part(page, "This rule's examples");
    await press(examples, "Accept");
    await shown(examples).toMatch(/holds/i);
    await press(examples, "Retitle");
    await page.getByLabel("The example's title").fill('One Success: "three" damage');
    await page.keyboard.press("Enter");
    await shown(examples).toMatch(/holds\s+One Success: "three" damage/i);
  });

  test("in a large set, a rule is read with the others that it names", async () => {
    const page = await site.open("/workshop/");
    const names = [..."abcdefghijklmnopqrst"].flatMap((letter) => [`Hide Vo${letter}`, `Pelt Zu${letter}`]);
    const buffer = Buffer.from(names.map((name) => HIDE.replace("Thick Hide", name)).join("\n\n"));
    await page.getByLabel("Choose a file").setInputFiles({ name: "many.md", mimeType: "text/plain", buffer });
    await press(page, "Add 40 rules");
    await shown(part(page, "The engine's reading")).toMatch(/Hide Voa\s+understood/i);
    await shown(page.getByRole("button", { name: /^Pelt Zut/ })).toMatch(/new/i);
    await write(page, HIDE.replace("Thick Hide", "Pelt Zub"));
    await shown(page.locator(".workshop-drafts")).toMatch(/to mend/i);
    await write(page, "## Hide Voa — Passive\n\nFriendly models within 3 inches have Pelt Zub.");
    await shown(part(page, "The engine's reading")).toMatch(/understood[\s\S]*Pelt Zub/i);
  });

  test("Success on 5+ outdates examples all over the book, and one press accepts them", async () => {
    const page = await site.open("/workshop/?rule=success");
    await write(page, "## Success\n\nA die that shows 5 or 6 is worth 1 Success.");
    await press(page, /more examples outdated/, /^Accept all \d{2,}/);
    await page.getByText(/^All \d+ examples hold/).waitFor();
    await press(page, "Errata");
    await page.locator(".workshop-errata h3").first().waitFor();
    expect(await page.locator(".workshop-errata h3").allInnerTexts()).toEqual(["Success"]);
  });
});

describe("files", () => {
  const paragraph = (text, style = "") => `<w:p><w:pPr>${style}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const docx = zipSync({
    "word/styles.xml": strToU8('<w:styles><w:style w:styleId="H"><w:name w:val="heading 2"/></w:style></w:styles>'),
    "word/document.xml": strToU8(
      `<w:document><w:body>${paragraph("Word Hide — Passive", '<w:pStyle w:val="H"/>')}${paragraph("This model gets +1 Defense.")}</w:body></w:document>`,
    ),
  });
  const dictionary = { abilities: { json_hide: { timing: "passive", desc_long: "This model gets +1 Defense." } } };

  test("Markdown, text, Word and dictionary files open, and a picture is refused by name", async () => {
    const page = await site.open("/workshop/");
    const choose = (name, content) =>
      page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await choose("cat.md", [0x89, 0x50, 0x4e, 0x47, 0, 0]);
    await shown(page.getByRole("alert")).toMatch(/cat\.md.*image/);
    for (const [name, content, rule] of [
      ["a.md", `\ufeff${HIDE.replaceAll("\n", "\r\n")}`, "Thick Hide"],
      ["b.txt", "TEXT HIDE — Passive\nThis model gets +1 Defense.\n", "Text Hide"],
      ["c.docx", docx, "Word Hide"],
      ["d.json", JSON.stringify(dictionary), "Json Hide"],
    ]) {
      await choose(name, content);
      await press(page, "Add 1 rule");
      await shown(part(page, "The engine's reading")).toMatch(new RegExp(`${rule}\\s+understood`, "i"));
      await press(page, "+ Add a rule");
    }
  });

  test("the saved Markdown plays as it is, comes back by a drop, and the chapters hold the change", async () => {
    const page = await site.open(OPEN_BRUTAL);
    await write(page, BRUTAL);
    await press(page, "Share");
    const markdown = String(await saved(page, "Save as Markdown"));
    // One die hits half the time, for 1 damage and 2 more.
    const rules = createRules({ books: [parseBook(markdown)] });
    expect(attackOdds("Q1 Brutal Blow", "Q4", { rules }).mean.exact).toBe("3/2");
    const chapters = Object.entries(unzipSync(await saved(page, "Save the changed chapters")));
    expect(chapters.map(([file]) => file)).toEqual(["rules-source/abilities/c-offense-and-damage-modifiers.md"]);
    expect(strFromU8(chapters[0][1])).toContain(BRUTAL);

    const other = await site.open("/workshop/");
    await other.getByText("Invent one").waitFor();
    const dataTransfer = await other.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "mine.md"));
      return transfer;
    }, markdown);
    await other.dispatchEvent("main", "drop", { dataTransfer });
    await press(other, "Add 1 rule");
    await shown(editor(other)).toContain("+2 damage");
  });
});

describe("no typed work is lost", () => {
  test("to a reload, or by going back to a version", async () => {
    const page = await site.open(OPEN_BRUTAL);
    await write(page, BRUTAL);
    await press(page, "Share", "Keep this version", "Write", "Make an example");
    await page.getByLabel("What it shows").fill("Half made");
    await editor(page).fill(`${BRUTAL} And half a sen`);
    await page.reload();
    await shown(editor(page)).toContain("And half a sen");
    expect(await page.getByLabel("What it shows").inputValue()).toBe("Half made");
    await press(page, "Share", "Go back to it", "Write");
    await shown(editor(page)).not.toContain("And half a sen");
    await press(page, "Share", "Go back to it", "Write");
    await shown(editor(page)).toContain("And half a sen");
  });

  test("to a second tab, even one that missed the other's save", async () => {
    const first = await site.open(OPEN_BRUTAL);
    await write(first, BRUTAL);
    const second = await first.context().newPage();
    await second.addInitScript(() =>
      addEventListener("storage", (event) => window.isAsleep && event.stopImmediatePropagation()),
    );
    await second.goto(first.url());
    await shown(editor(second)).toContain("+2 damage");
    await write(first, `${BRUTAL} Shared.`);
    await shown(editor(second)).toContain("Shared.");

    await second.evaluate("window.isAsleep = true");
    await write(first, `${BRUTAL} From the first.`);
    await expect.poll(() => second.evaluate(() => localStorage["coffin-canyon:workshop"])).toContain("From the first.");
    await write(second, `${BRUTAL} From the second.`);
    await shown(editor(first)).toContain("From the second.");
    await press(first, "Share", "Go back to it", "Write");
    await shown(editor(first)).toContain("From the first.");
  });

  test("to full storage", async () => {
    const page = await site.open(OPEN_BRUTAL, { before: fillStorage });
    await write(page, BRUTAL);
    await shown(page.getByRole("alert")).toContain("spare store");
    await page.reload();
    await shown(editor(page)).toContain("+2 damage");
    expect(String(await saved(page, "Save a file"))).toContain(BRUTAL);
  });
});
