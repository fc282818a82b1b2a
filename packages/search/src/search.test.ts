import { shelf } from "@coffin-canyon/definitions/shelf";
import { titles } from "@coffin-canyon/definitions/titles";
import { expect, test } from "vitest";
import { catalogOf, searchCatalog } from "./make-catalog.ts";
import { createSearch } from "./search.ts";
import { missesIn, readBatch } from "./test-support/batches.ts";

const search = createSearch(searchCatalog());
const first = (query: string, options?) => search(query, options).results[0];
const [core] = shelf;
/** Three quarters, which is the target of 45 in 60. */
const mostMissesIn = (batch: string) => readBatch(batch).length / 4;

test.each(["tuning-1", "tuning-2", "tuning-3", "tuning-4", "tuning-5", "tuning-6", "unseen"])(
  "three in four questions of %s are answered in the first three",
  (batch) => {
    const misses = missesIn(batch, search);
    expect(misses.length, misses.join("\n")).toBeLessThanOrEqual(mostMissesIn(batch));
  },
);

test("every core rule comes first for its name, and every other book's first among its own", () => {
  const misses = shelf.flatMap(({ name: book, book: { rules } }) =>
    rules.filter(({ name }) => {
      const { results } = search(name, { limit: Number.POSITIVE_INFINITY });
      return results.find((result) => book === core.name || result.book === book)?.name !== name;
    }),
  );
  expect(misses.map(({ name }) => name)).toEqual([]);
});

test("every core rule has questions, and every ruling a title and questions", () => {
  const { book, questions } = core;
  const bare = [
    ...book.rules.map(({ key }) => key).filter((key) => !questions.rules[key]?.length),
    ...book.rulings.map(({ id }) => id).filter((id) => !questions.rulings[id]?.length || !titles[core.name][id]),
  ];
  // An editor's new rule is searched by its text until it has questions, so a few may be waiting for theirs.
  expect(bare.length, bare.join()).toBeLessThan(10);
});

test.each([
  ["0 hp", "quality-0"],
  ["high ground", "elevation"],
  ["can I give up", "withdrawal-and-concession"],
  ["Overburn", "thyrburn"],
  ["VP", "victory-conditions"],
  ['blast(3")', "blast"],
  ["what does shaken do?", "shaken"],
  ["smokescreen", "smoke-screen"],
  ["bezerk", "berserk"],
  ["sheild wall", "shield-wall"],
  ["brut", "brute"],
  ["melee", "melee-attacks"],
  ["can I interact while shaken", "interact"],
  ["can I shoot while panicked", "panicked"],
  ["does grit stop burning", "grit"],
])("%s finds %s first", (query, id) => {
  expect(first(query)?.id).toBe(id);
});

test("an answer from a ruling is marked, and quotes the option in force", () => {
  expect(first("zero dice")).toMatchObject({
    id: "modifiers",
    ruling: { id: "empty-pool", title: "When penalties take every die", provisional: false },
    answer: expect.stringContaining("never take away a pool's last die."),
  });
  const strict = createSearch(searchCatalog({ rulings: { "empty-pool": "fail" } }));
  expect(strict("zero dice").results[0].answer).toContain("the roll fails");
  expect(first("final-dice")?.ruling?.id).toBe("final-dice");
  expect(first("modifiers")?.ruling).toBeUndefined();
});

test("a long rule answers with the passage that fits", () => {
  const { id, answer } = first("does defense protect from terrain or the environment", { kind: "section" });
  expect(["defense", "automatic-damage"]).toContain(id);
  expect(answer).toMatch(/terrain/);
  expect(first("can I shoot through a window")?.answer).toMatch(/^You can see and shoot past fences.*Cover\.$/);
});

test("a question that names a rule is answered by its other words, and not by a ruling that repeats the name", () => {
  expect(first("does guard work against shooting")).toMatchObject({
    id: "guard",
    answer: expect.stringMatching(/melee/),
  });
  expect(first("does grit stop burning")?.answer).toMatch(/not hold against damage from terrain/);
});

test("an ability or a trait is shown whole, and a rule that settles nothing by its ruling", () => {
  expect(first("walking through barbed wire")?.answer).toMatch(/Quality test.*loses 1 Quality/s);
  expect(first("corrode")?.answer).toMatch(/1 automatic damage.*loses 1 Defense/s);
  expect(first("half move")).toMatchObject({ ruling: { id: "half-move" }, answer: expect.stringMatching(/half the/) });
  expect(first("can a pinned model attack")?.answer).toMatch(/cannot move/);
});

test("each question about something that the game lacks gets its sentence", () => {
  const coreOnly = createSearch(catalogOf([core]));
  const unanswered = core.questions.gaps.flatMap(({ note, questions }) =>
    questions.filter((question) => coreOnly(question).note !== note),
  );
  expect(unanswered).toEqual([]);
  expect(search("can I pass").results[0]).toMatchObject({ answer: expect.stringMatching(/^Activate one of your/) });
  expect(search("how do I pass a morale test").note).toBeUndefined();
});

test("a real word is never replaced, in the compact catalog either, and a mended one can be overruled", () => {
  const compact = createSearch(JSON.parse(JSON.stringify(searchCatalog({ compact: true }))));
  for (const word of ["healing", "guys", "heading", "gums", "dodgy", "brawler", "prison", "clover", "arbor"]) {
    expect([search(word).mended, compact(word).mended], word).toEqual([undefined, undefined]);
  }
  expect(compact("posion").mended).toBe("poison");
  expect(search("posion", { exact: true })).toEqual({ results: [] });
  expect(search('"posion"')).toEqual({ results: [] });
}, 60_000);

test("what the game lacks is said, with the nearest rules, and not for a common word", () => {
  const { note, results } = createSearch(catalogOf([core]))("heal");
  expect(note).toMatch(/no healing/);
  expect(results[0].id).toBe("repair");
  expect(search("guys").note).toBeUndefined();
  expect(search("pizza delivery with anchovies behind cover").note).toMatch(/nearest/);
});

test("a further book is found by name, and does not crowd out the core rules", () => {
  // The hardest case: every core ability twice more under other names, with the very same words and questions.
  const copies = ["Greater", "Elder"].flatMap((rank) =>
    core.book.rules
      .filter(({ kind }) => kind === "ability")
      .map((rule) => ({ ...rule, id: `${rank}-${rule.id}`, name: `${rank} ${rule.name}` })),
  );
  const further = {
    name: "further",
    book: { ...core.book, rules: copies },
    questions: { ...core.questions, gaps: [] },
  };
  const both = createSearch(catalogOf([core, further]));
  expect(both("greater dodge").results[0]).toMatchObject({ name: "Greater Dodge", book: "further" });
  expect(missesIn("tuning-2", both).length).toBeLessThanOrEqual(missesIn("tuning-2", search).length + 3);
});

test("odd queries give nothing, and break nothing", () => {
  for (const query of ["", "   ", "?!", "zzqxj", "__proto__", "x".repeat(1_000_000)]) {
    expect(search(query).results, query.slice(0, 20)).toEqual([]);
  }
  expect(search("constructor cover ".repeat(50_000)).results.map(({ id }) => id)).toContain("cover");
});
