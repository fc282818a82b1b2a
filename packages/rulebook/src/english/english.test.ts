import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseBook, readManuscript } from "../parse/parse-book.ts";
import { PHRASES } from "./phrases.ts";
import { readAbility, readingsOf } from "./readings.ts";
import { voices } from "./test-support/voices.ts";

const SHARED = process.env.COFFIN_CANYON_SHARED;
const clausesOf = (text, options) => readAbility(text, options).description?.clauses;
const always = (effect, ...conditions) => [
  { when: "always", effects: [effect], ...(conditions.length > 0 && { if: conditions }) },
];
const damage = (amount) => ({ do: "modify", stat: "damage", amount });

describe("what a sentence means", () => {
  test.each([
    [
      "This model deals +1 damage whenever it hits with a ranged attack.",
      always(damage(1), { if: "attack", is: "ranged" }),
    ],
    [
      "The target has −1 Defense against this attack.",
      always({ do: "modify", stat: "defense", amount: -1, who: "target" }),
    ],
    [
      "Twice per game, where this model would drop to 0 Quality, it stays at 1.",
      [{ when: "would-be-destroyed", limit: { times: 2, per: "game" }, effects: [{ do: "survive", quality: 1 }] }],
    ],
    [
      "Once per game, this model stays at 1 Quality instead of dropping to 0.",
      [{ when: "would-be-destroyed", limit: { times: 1, per: "game" }, effects: [{ do: "survive", quality: 1 }] }],
    ],
    [
      'When destroyed, enemies within 3" take D3 damage unless they are Titans.',
      [
        {
          when: "destroyed",
          effects: [
            {
              do: "damage",
              amount: { of: "d3", times: 1 },
              who: { are: [{ is: "enemy" }, { is: "type", id: "titan", not: true }, { is: "within", inches: 3 }] },
            },
          ],
        },
      ],
    ],
  ])("%s", (text, clauses) => expect(clausesOf(text)).toEqual(clauses));

  test.each([
    ["+2,5 inches", 2.5],
    ["+1 1/2 inches", 1.5],
    ["+.5 inches", 0.5],
    ["–2”", -2],
    ["-2in", -2],
    ["plus two inches", 2],
  ])("a Movement of %s", (written, amount) => {
    expect(clausesOf(`This model has ${written} of Movement.`)).toEqual(
      always({ do: "modify", stat: "movement", amount }),
    );
  });

  test.each(["+1.5", "+1-2"])("%s damage is not read", (amount) => {
    expect(clausesOf(`A melee hit deals ${amount} damage.`)).toBeUndefined();
  });

  test("a limit in the text may not contradict the heading", () => {
    expect(clausesOf("Twice per game, this model may re-roll one die.", { timing: "once-per-game" })).toBeUndefined();
  });

  test.each(["batch-1", "batch-2", "batch-3", "batch-4"])(
    "each ability of %s means what was meant, or does not play",
    (batch) => {
      const all = voices(batch);
      const read = all.map(({ text, meaning, options }) => ({
        text,
        meaning,
        options,
        clauses: clausesOf(text, options),
      }));
      for (const { text, meaning, options, clauses } of read.filter((each) => each.clauses)) {
        expect(clauses, text).toEqual(clausesOf(meaning, options));
      }
      const playable = read.filter(({ meaning }) => meaning !== "stop");
      expect(playable.filter(({ clauses }) => clauses).length / playable.length).toBeGreaterThan(0.85);
    },
  );

  test.each(["checked", "wordings"])("each ability of %s still means what it did, or still does not play", (file) => {
    for (const { text, meaning, options } of voices(file)) {
      const clauses = clausesOf(text, options);
      expect(Boolean(clauses), text).toBe(meaning !== "stop");
      if (clauses) expect(clauses, text).toEqual(clausesOf(meaning, options));
    }
  });

  test("a push of up to some inches is a choice of how far", () => {
    const push = (inches) => [{ do: "push", who: "target", inches }];
    expect(clausesOf("On a hit, push the target up to 2 inches.")).toEqual([
      { when: "hits", effects: [{ do: "either", options: [push(2), push(1), []] }] },
    ]);
  });

  test("so is a straight move of up to some inches", () => {
    const move = (inches) => [{ do: "move", inches, toward: "target" }];
    expect(clausesOf("After it attacks, this model moves up to 2 inches toward the target.")).toEqual([
      { when: "after-attack", effects: [{ do: "either", options: [move(2), move(1), []] }] },
    ]);
  });

  test("an extra d6 is one die, and D6 dice are rolled for", () => {
    const dice = (amount) => always({ do: "dice", rolls: "attack", amount });
    expect(clausesOf("This model rolls an extra d6 on attacks.")).toEqual(dice(1));
    expect(clausesOf("This model rolls +D6 dice on attacks.")).toEqual(dice({ of: "d6", times: 1 }));
  });

  test("a word that stops a paraphrased sentence is marked where it was written", () => {
    const { unread } = readAbility("This model is having +1 Defense at midnight.");
    expect(unread).toEqual([expect.objectContaining({ column: 36, text: "midnight" })]);
  });

  test("a choice that is handed on is made at the roll", () => {
    const text = "Choose an adjacent friend. It may re-roll one die on its next attack.";
    expect(clausesOf(text, { timing: "main-action" })[0].effects).toEqual([
      {
        do: "grant",
        who: "chosen",
        lasts: { next: "attack" },
        gives: [{ when: "always", may: true, effects: [{ do: "reroll", dice: 1, rolls: "attack" }] }],
      },
    ]);
  });

  test.each([
    "Friendly models within 3 inches get +1.",
    "After this model attacks, it may push 2 inches.",
    "As an Action, this model takes a Quality test.",
    "No attackers roll one die fewer against this model in melee.",
  ])("%s leaves too much open", (text) => expect(clausesOf(text)).toBeUndefined());
});

describe("in a book", () => {
  const readingOf = (body) => readingsOf(readManuscript(`## Knack — Passive\n\n${body}\n`))[0];

  test("only a paragraph in italics is flavour", () => {
    expect(readingOf("*Tough as boots.*\n\nThis model has +1 Defense.").reading).toBe("This model has +1 Defense.");
    expect(readingOf("Tough as boots.\n\nThis model has +1 Defense.").reading).toBeNull();
  });

  test.each(["*Tough as <b>old</b> boots.*", "*Tough as **old** boots.*", "*Tough as `old` boots.*"])(
    "%s is flavour",
    (flavour) =>
      expect(readingOf(`${flavour}\n\nThis model has +1 Defense.`).reading).toBe("This model has +1 Defense."),
  );

  test.each(["***Only at night.***", "*Only* **at night** *or so.*"])("%s is not flavour", (text) =>
    expect(readingOf(`${text}\n\nThis model has +1 Defense.`).reading).toBeNull(),
  );

  test("a limit in italics still counts", () => {
    expect(readingOf("*Once per game.*\n\nThis model may re-roll one die.").reading).toMatch(/^Once per game/);
  });

  test("the words that stop a reading are marked, with a sentence that works", () => {
    expect(readingOf("This model has\n+1 Defenze.").unread).toEqual([
      expect.objectContaining({ line: 4, column: 4, text: "Defenze", suggestion: "This model has +1 defense." }),
    ]);
  });

  test("an ability that gives one which is not played is not played", () => {
    const { rules } = parseBook(
      "## Wings — Passive\n\nIt soars.\n\n## Updraft — Passive\n\nFriends within 3 inches have Wings.\n",
    );
    expect(rules.filter(({ description }) => description)).toEqual([]);
    expect(rules.at(-1).unread[0].reason).toContain("Wings");
  });

  test.skipIf(!SHARED)("every sample ability is understood", () => {
    const { rules } = parseBook(readFileSync(join(SHARED, "english/abilities.md"), "utf8"));
    expect(rules.filter(({ description }) => description)).toHaveLength(20);
  });
});

describe("the phrasebook", () => {
  const rows = readFileSync(new URL("../../../../docs/phrasebook.md", import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line.startsWith("| ") && !line.startsWith("| You write"))
    .map((line) => line.slice(2, -2).split(" | "));

  test.each(rows.filter((row) => row.length === 2))("%s", (text, reading) =>
    expect(readAbility(text).reading).toBe(reading),
  );

  test.each(rows.filter((row) => row.length === 3))("%s stops", (text, words) => {
    const [mark] = readAbility(text).unread;
    expect(mark.text).toBe(words);
    expect(readAbility(mark.suggestion).unread).toEqual([]);
  });

  test("each ready-made sentence plays", () => expect(PHRASES.filter((text) => !clausesOf(text))).toEqual([]));
});
