import { isDeepStrictEqual } from "node:util";
import { book } from "@coffin-canyon/definitions/book";
import { sources } from "@coffin-canyon/definitions/sources";
import { attackOdds, createRules, findScenario } from "@coffin-canyon/engine";
import { checkBook, parseBook, readManuscript } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { builtIn } from "./built-in.ts";
import { draftsToMarkdown } from "./companions.ts";
import { draftOf, rulesInFile } from "./drafts.ts";
import { coffinCanyonCode } from "./game-code.ts";
import { reviewDrafts } from "./review.ts";
import { sourceFilesWith } from "./source-files.ts";
import { playTrial, shiftedOdds } from "./trials.ts";

function edited(key, from, to) {
  const draft = draftOf(key);
  expect(draft.markdown).toMatch(from);
  return { ...draft, markdown: draft.markdown.replace(from, to) };
}
const brutal = edited("brutal-blow", /\+1 damage/, "+2 damage");
const success = edited("success", /4, 5 or 6/, "5 or 6");
const hide = { id: "hide", markdown: "## Thick Hide — Passive\n\nThis model gets +1 Defense.\n" };
const thorny = {
  id: "thorny",
  kind: "trait",
  markdown: "### Thorny\n\nA model that ends its activation in this terrain takes 1 damage.\n",
};
const reportOn = (draft, ...others) => reviewDrafts([draft, ...others]).reports(draft.id)[0];
const fixed = (markdown) => {
  const { from, to, insert } = reportOn({ id: "a", markdown }).findings.find(({ edit }) => edit).edit;
  return markdown.slice(0, from) + insert + markdown.slice(to);
};

describe("a draft", () => {
  test("of any rule of the book or the supplement is that rule, unchanged and with nothing to find", () => {
    const faults = builtIn.rules.flatMap(({ key, description }) => {
      const review = reviewDrafts([draftOf(key)]);
      const [{ rules, findings, isLeftOut }] = review.reports(key, { suggest: false });
      const playsAlike = isDeepStrictEqual(
        review.facts.rules.find((rule) => rule.key === key)?.description,
        description,
      );
      const isSound = playsAlike && !isLeftOut && rules.every((rule) => rule.key === key && !rule.isChanged);
      return isSound && findings.length === 0 ? [] : [{ key, rules: rules.map((rule) => rule.key), findings }];
    });
    expect(faults).toEqual([]);
  });

  test("has its unread words marked, and a fix that makes it play", () => {
    const markdown = "## Thick Hide — Passive\n\n*Leather all over.*\n\nThis model gets +1 Defnse.\n";
    const { rules, findings } = reportOn({ id: "a", markdown });
    expect(rules).toMatchObject([{ plays: "table", isFollowed: false }]);
    expect(findings.map(({ from, to }) => markdown.slice(from, to)).join()).toContain("Defnse");
    expect(fixed(markdown).toLowerCase()).toBe(markdown.replace("Defnse", "Defense").toLowerCase());
  });

  test("with a slip in its title has it mended", () => {
    expect(fixed(hide.markdown.replace("Passive", "Pasive"))).toBe(hide.markdown);
  });

  test("whose words code does not follow says so", () => {
    const reworded = edited("success", /is worth/, "is on Sundays worth");
    expect(reportOn(reworded).rules).toMatchObject([{ plays: "code", isFollowed: false }]);
    expect(reportOn(success).rules).toMatchObject([{ plays: "code", isFollowed: true }]);
  });

  test("whose number another rule repeats names that rule, until the two agree", () => {
    expect(reportOn(success).findings).toMatchObject([{ message: expect.stringMatching(/^Core Rules.*says 4/) }]);
    expect(reportOn(success, edited("core-rules", /4 or more/, "5 or more")).findings).toEqual([]);
  });

  test("of the supplement changes its entry, in play, in the errata and in its own chapter", () => {
    const draft = { id: "a", markdown: "## Tough — Passive\n\nThis model gets +1 Defense.\n" };
    const review = reviewDrafts([draft]);
    expect(review.errata()).toMatchObject([{ id: "tough", kind: "changed" }]);
    // Both dice must succeed to beat Defense 1.
    expect(attackOdds("Q2", "Q4 Tough", { rules: review.after }).mean.exact).toBe("1/4");
    expect(sourceFilesWith([draft])).toMatchObject([{ file: expect.stringContaining("/supplement/") }]);
  });

  test("may name a Unit Type of the supplement, and its Markdown then plays by itself", () => {
    const markdown = "## Can Opener — Passive\n\nThis model rolls +1 die on attacks against Tanks.\n";
    const drafts = [{ id: "a", markdown }];
    for (const rules of [
      reviewDrafts(drafts).after,
      createRules({ books: [parseBook(draftsToMarkdown("Mine", drafts))] }),
    ]) {
      const mean = (card) => attackOdds(card, "Q4 Tank", { rules }).mean.exact;
      expect(mean("Q3 Can Opener")).toBe(mean("Q4"));
      expect(mean("Q3 Can Opener")).not.toBe(mean("Q3"));
    }
  });

  test("with which no game can be played is left out, and the others hold", () => {
    const broken = { id: "success", markdown: "## Success\n\nA high die is good.\n" };
    const review = reviewDrafts([broken, brutal]);
    expect(review.reports().map(({ isLeftOut }) => isLeftOut)).toEqual([true, false]);
    // One die hits on 4+, for 1 damage and 2 more.
    expect(attackOdds("Q1 Brutal Blow", "Q4", { rules: review.after }).mean.exact).toBe("3/2");
  });

  test.each(["", "no heading", "## Open — Passive\n\n```example\ntitle: x", "#"])("%j harms no other", (markdown) => {
    const drafts = [{ id: "odd", markdown }, brutal];
    const exported = createRules({ books: [parseBook(draftsToMarkdown("Mine", drafts))] });
    for (const rules of [reviewDrafts(drafts).after, exported])
      expect(attackOdds("Q1 Brutal Blow", "Q4", { rules }).mean.exact).toBe("3/2");
  });
});

describe("a set of drafts", () => {
  test("plays from its plain data", () => {
    const rules = createRules({ books: [JSON.parse(JSON.stringify(reviewDrafts([brutal, hide]).facts))] });
    // Both dice must succeed to beat Defense 1, for 1 damage and 2 more.
    expect(attackOdds("Q2 Brutal Blow", "Q4 Thick Hide", { rules }).mean.exact).toBe("3/4");
  });

  test("has every outdated example accepted at once", () => {
    const review = reviewDrafts([success]);
    const outdated = review.examples().filter(({ status }) => status === "outdated");
    expect(outdated.length).toBeGreaterThan(50);
    const after = reviewDrafts([...new Map([success, ...review.accept(outdated)].map((d) => [d.id, d])).values()]);
    expect(after.examples().filter(({ status }) => status !== "holds")).toEqual([]);
    expect(outdated.some(({ rule }) => !book.rules.some(({ key }) => key === rule))).toBe(true);
    expect(after.reports().flatMap(({ findings }) => findings)).toMatchObject([{ code: "two-numbers" }]);
    expect(after.errata().map(({ id }) => id)).toEqual(["success"]);
  });

  test("that holds most of the book misses none of the rest, and has odds though a heading comes twice", () => {
    const again = { id: "again", markdown: "## Defense\n\nKeep your head down.\n" };
    const review = reviewDrafts([...book.rules.slice(12).map(({ key }) => draftOf(key)), draftOf("defense"), again]);
    const codes = review.reports().flatMap(({ findings }) => findings.map(({ code }) => code));
    expect(codes).not.toContain("missing-rule");
    expect(attackOdds("Q1", "Q4", { rules: review.before }).mean.exact).toBe("1/2");
  });

  test("has no odds for using an ability that cannot be used", () => {
    const markdown = "## Gut Shot — Passive\n\nWhen this model hits with a ranged attack, the target is Shaken.\n";
    const titles = [...shiftedOdds(reviewDrafts([{ id: "a", markdown }]), "gut-shot")].map(({ title }) => title);
    expect(titles).toContain("a shot by Q4 Gut Shot on Q4 D1 in Cover");
    expect(titles.filter((title) => title.includes("after using"))).toEqual([]);
  });

  test("comes back from its Markdown", () => {
    const { name, rules } = rulesInFile({ file: "mine.md", text: draftsToMarkdown("Mine", [thorny, brutal, hide]) });
    expect(name).toBe("Mine");
    expect(rules).toMatchObject([
      { markdown: brutal.markdown, status: "changed" },
      { markdown: hide.markdown, status: "new" },
      { markdown: thorny.markdown, status: "new", kind: "trait" },
    ]);
  });

  test("takes its place in rules-source", () => {
    const changed = new Map(sourceFilesWith([brutal, hide, thorny]).map((source) => [source.file, source]));
    const core = sources.filter(({ file }) => !file.includes("/supplement/"));
    const manuscript = readManuscript(core.map((source) => changed.get(source.file) ?? source));
    const ruleOf = (key) => manuscript.book.rules.find((rule) => rule.key === key);
    expect(manuscript.book.rules).toHaveLength(book.rules.length + 2);
    expect(ruleOf("brutal-blow").text).toContain("+2 damage");
    expect([ruleOf("thick-hide").kind, ruleOf("thorny").kind]).toEqual(["ability", "trait"]);
    const found = checkBook(manuscript, { ...coffinCanyonCode, base: book });
    expect(found.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test("has odds and games to compare, in which a new ability at first does nothing", () => {
    const review = reviewDrafts([hide]);
    const [{ before, after }] = shiftedOdds(review, "thick-hide");
    // Four dice against Defense 1, then 2: (6 + 2 × 4 + 3) / 16 and (4 + 2) / 16.
    expect([before.mean.exact, after.mean.exact]).toEqual(["17/16", "3/8"]);
    const scenario = findScenario("skirmish");
    const [, sumUp] = playTrial(review, scenario, { give: { side: scenario.sides[0].id, id: "thick-hide" } });
    expect(sumUp()).toMatchObject({ games: 2, before: { leftOut: ["Thick Hide"] }, after: { leftOut: [] } });
  });
});

test("a plain-text rule is opened as Markdown, with the book's example of it", () => {
  const text = "BRUTAL BLOW — Passive\nThis model deals +2 damage whenever it hits in melee.\n";
  const [{ markdown, status }] = rulesInFile({ file: "mine.txt", text }).rules;
  expect(status).toBe("changed");
  expect(reviewDrafts([{ id: "a", markdown }]).examples("a")).toMatchObject([{ status: "outdated" }]);
});
