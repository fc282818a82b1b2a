import fc from "fast-check";
import { expect, test } from "vitest";
import { WORDS } from "../generated/parser.js";
import { namesOf } from "./names.ts";
import { PHRASES } from "./phrases.ts";
import { LONGEST_RULE, readParagraphs } from "./read.ts";
import { readAbility } from "./readings.ts";
import { voices } from "./test-support/voices.ts";

const SEED = 12;
const pick = (...options) => fc.constantFrom(...options);

/** A description alone, without the search for a sentence that works. */
const describe = (text, { timing, kind = "ability", name = "Knack" } = {}) =>
  readParagraphs([{ text, kind: "paragraph" }], { name, kind, timing }, namesOf([{ name, kind }])).description;

const trigger = pick(
  "When this model hits",
  "When this model hits with a ranged attack",
  "When this model deals damage in melee",
  "When this model charges",
  "When this model is targeted",
  "When this model takes damage from a melee attack",
  "When this model destroys an enemy",
  "When a friendly Grunt within 6 inches is destroyed",
  "When an enemy within 3 inches fails a Morale test",
  "After this model attacks",
  "At the start of this model's activation",
  "At the end of the round",
  "As an Action",
);
const condition = pick(
  "",
  ", if this model has not moved",
  ", unless this model is Shaken or Pinned",
  ", if this model has Quality 2 or less and this model is in Cover",
  ", if an enemy is within 4 inches",
  ", unless this model is adjacent to 2 or more friendly Shooters",
  ", if it is round 3 or later",
);
const subject = pick(
  "this model",
  "the target",
  "the attacker",
  "each Poisoned enemy within X inches",
  "one other friendly model in sight",
  "each model within 2 inches that is not a Titan",
);
const lasting = fc
  .tuple(
    pick(
      "has +1 Defense",
      "has −2 Movement",
      "rolls −1 die on ranged attacks",
      "deals +1 damage against Titans",
      "cannot Charge",
      "ignores Cover",
      "has Armored(2)",
      "re-rolls 1s on Morale tests",
      "is Exposed",
    ),
    pick(
      "until the end of the round",
      "until the end of its next activation",
      "during its next activation",
      "for the rest of the game",
    ),
  )
  .map((words) => words.join(" "));
const effect = fc.oneof(
  lasting,
  pick(
    "takes D3 damage",
    "regains 1 Quality",
    "is Pinned",
    "is no longer Shaken",
    "must test Morale at −1 die",
    "must pass a Quality test or take 1 damage",
    "is pushed 2 inches",
    "may move 3 inches",
    "rolls +1 die on its next melee attack",
  ),
);
const limit = pick("", " Usable once per round.", " Usable twice per game.");
const composed = fc
  .tuple(trigger, condition, subject, effect, limit)
  .map(([when, only, who, what, often]) => `${when}${only}, ${who} ${what}.${often}`);

const known = [
  ...["batch-1", "batch-2", "batch-3", "batch-4", "checked", "wordings"].flatMap(voices),
  ...PHRASES.map((text) => ({ text, options: {} })),
];

test("a description, put into English and read again, is the same", () => {
  let played = 0;
  const readsAgain = (text, options = {}) => {
    if (!text.includes("\n") && !describe(text, options)) return;
    const { description, reading } = readAbility(text, options);
    if (!description) return;
    played++;
    expect(readAbility(reading, options).description, `${text}\n${reading}`).toEqual(description);
  };
  fc.assert(
    fc.property(composed, (text) => readsAgain(text)),
    { seed: SEED, numRuns: 500 },
  );
  for (const { text, options } of known) readsAgain(text, options);
  expect(played).toBeGreaterThan(500);
});

/** Words that a card leaves out, since what is left says the same. */
const FILLER =
  /^(?:a|an|the|this|models?|model's|would|become|it|its|is|are|has|have|of|to|on|at|in|with|by|from|each|every|all|one|must|up|and|then|that|attack|attacks|tests?|die|rolls?|regains|deals|takes|inches|when|while|if|terrain|piece|failed|may|as)$/i;

test("a word taken from a rule changes its reading or stops it, filler aside", () => {
  const silent = PHRASES.flatMap((text) => {
    const words = text.split(" ");
    const before = JSON.stringify(describe(text));
    return words.flatMap((word, at) => {
      const isSame = JSON.stringify(describe(words.toSpliced(at, 1).join(" "))) === before;
      return isSame && !FILLER.test(word.replace(/[.,]$/, "")) ? [`${word} in: ${text}`] : [];
    });
  });
  expect(silent).toEqual([]);
});

test("a word added to a rule changes its reading or stops it", () => {
  const playing = known.filter(({ text, options }) => !text.includes("\n") && describe(text, options));
  const word = pick(
    "not",
    "never",
    "unless",
    "no",
    "2",
    "twice",
    "Shaken",
    "ranged",
    "Titan",
    "or",
    "except",
    "less",
    "banana",
    "half",
  );
  const silent = [];
  const property = fc.property(fc.constantFrom(...playing), word, fc.nat(), ({ text, options }, added, place) => {
    const words = text.split(" ");
    const changed = words.toSpliced(place % (words.length + 1), 0, added).join(" ");
    // A shot is ranged already.
    if (/\branged shots?\b/.test(changed) && added === "ranged") return;
    if (
      !text.toLowerCase().includes(added.toLowerCase()) &&
      JSON.stringify(describe(changed, options)) === JSON.stringify(describe(text, options))
    )
      silent.push(changed);
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
  expect(silent).toEqual([]);
});

test("a condition added to a rule is in its reading, or stops it", () => {
  const dropped = [];
  const property = fc.property(fc.constantFrom(...known), fc.boolean(), ({ text, options }, isFirst) => {
    const changed = isFirst
      ? `If this model is in Sacred terrain, ${text}`
      : `${text.replace(/\.$/, "")} while this model is in Sacred terrain.`;
    const description = describe(changed, options);
    if (description && !JSON.stringify(description).includes('"sacred"')) dropped.push(changed);
  });
  fc.assert(property, { seed: SEED, numRuns: 1500 });
  expect(dropped).toEqual([]);
});

test("no text makes the reader throw", () => {
  const soup = fc
    .array(pick(...WORDS, "1", "+1", '3"', "Pierce", "\n- "), { maxLength: 30 })
    .map((words) => words.join(" "));
  const words = fc.constantFrom(...known.map(({ text }) => text.split(" ")));
  const spliced = fc
    .tuple(words, words, fc.nat(20), fc.nat(20))
    .map(([first, second, cut, from]) => [...first.slice(0, cut), ...second.slice(from)].join(" "));
  const options = pick({}, { timing: "main-action" }, { timing: "once-per-game" }, { kind: "trait" });
  const answers = (text, heading) => {
    const { description, unread } = readAbility(text, heading);
    expect(Boolean(description)).toBe(unread.length === 0);
  };
  fc.assert(fc.property(fc.oneof(soup, spliced, fc.string({ unit: "binary" })), options, answers), {
    seed: SEED,
    numRuns: 300,
  });
  fc.assert(
    fc.property(spliced, options, (text, heading) => void describe(text, heading)),
    { seed: SEED, numRuns: 2000 },
  );
  answers(`This model has +1 Defense while adjacent to ${"an enemy within 1 inch of ".repeat(17)}a banana.`, {});
});

test("a rule past the stated length is refused unread", () => {
  const { unread } = readAbility("This model has +1 Defense. ".repeat(40_000));
  expect(unread).toEqual([expect.objectContaining({ reason: expect.stringContaining(`${LONGEST_RULE} characters`) })]);
});
