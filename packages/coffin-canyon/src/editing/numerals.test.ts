import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readFigures } from "@coffin-canyon/campaign";
import { book } from "@coffin-canyon/definitions/book";
import { book as graveCoffinsBook } from "@coffin-canyon/definitions/grave-coffins-book";
import { compiled, createRules, runExample } from "@coffin-canyon/engine";
import * as graveCoffins from "@coffin-canyon/grave-coffins";
import { checkBook, diffBooks, isFollowed, lockOf, readManuscript } from "@coffin-canyon/rulebook";
import { findUnfollowed, InputError, keyOf, overlayBook } from "@coffin-canyon/rulebook/core";
import { describe, expect, test } from "vitest";
import { coffinCanyonCode } from "./game-code.ts";

const repository = join(import.meta.dirname, "../../../..");
const WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const NUMERAL = new RegExp(String.raw`\d+|[½⅔]|\bhal(?:f|ved?)\b|\b(?:${WORDS.join("|")})\b`, "gi");

const GAMES = {
  "Coffin Canyon": {
    base: book,
    code: coffinCanyonCode,
    inForce: (books) => {
      const { data, fallout } = compiled(createRules({ books }));
      return [data.numbers, data.entries, fallout, readFigures(books)];
    },
  },
  "Grave Coffins": {
    base: graveCoffinsBook,
    code: graveCoffins.coverage,
    inForce: (books) => graveCoffins.createRules({ books }),
  },
};

/** A rule's section by itself, under the heading of its family, without examples, reasons and flavour. */
function sectionOf({ position: { file, line }, depth }) {
  const lines = readFileSync(join(repository, file), "utf8").split("\n");
  const length = lines.slice(line).findIndex((each) => each.startsWith("#"));
  const body = lines.slice(line, length === -1 ? undefined : line + length).join("\n");
  const family = depth === 3 ? `${lines.slice(0, line).findLast((each) => each.startsWith("## "))}\n\n` : "";
  return {
    heading: `${family}${lines[line - 1]}\n`,
    body: body
      .replace(/^```example\n.*?^```$/gms, "")
      .replace(/^> \*Why:\*.*/gm, "> *Why:* so.")
      .replace(/^\*[^*]+\*$/gm, ""),
  };
}

function raised(numeral) {
  if (/^\d/.test(numeral)) return String(Number(numeral) + 1);
  const at = WORDS.indexOf(numeral.toLowerCase());
  return at === -1 ? (numeral.length === 1 ? "¼" : "quartered") : WORDS[at + 1];
}

/** Each numeral raised, each with its sign turned, and each pair of neighbours swapped. */
function editsOf(body) {
  const found = [...body.matchAll(NUMERAL)].filter(({ 0: numeral, index }) => {
    const [before, after] = [body.slice(0, index), body.slice(index + numeral.length)];
    const line = before.slice(before.lastIndexOf("\n") + 1);
    const isListNumber = /^[> ]*$/.test(line) && after.startsWith(". ");
    const isId = line.split("`").length % 2 === 0;
    // "Half Move" and "six-sided" are words, and a change to them is a rewording.
    // Nor is the "one" of "each one" a number, or the 1 of the space A1.
    if (/(?:\b(?:each|real) |\bA)$/i.test(before) && /^(?:one|1)$/.test(numeral)) return false;
    return !isListNumber && !isId && !/^(?:-\p{L}| move)/iu.test(after) && !/\p{L}-$/u.test(before);
  });
  const put = (text, { 0: numeral, index }, words, back = 0) =>
    text.slice(0, index - back) + words + text.slice(index + numeral.length);
  return found.flatMap((match, at) => {
    const [numeral, before, next] = [match[0], body[match.index - 1], found[at + 1]];
    const edits = [["raised", put(body, match, raised(numeral))]];
    // A discount of −1 credit is how some would write 1 credit off.
    if (/^[1-9]/.test(numeral) && !body.slice(0, match.index).endsWith("discount of ") && /[ +−]/.test(before)) {
      edits.push(["turned", put(body, match, { " ": " −", "+": "−", "−": "+" }[before] + numeral, 1)]);
    }
    if (/^\d/.test(numeral) && /^\d/.test(next?.[0] ?? "") && next[0] !== numeral) {
      edits.push(["swapped", put(put(body, next, numeral), match, next[0])]);
    }
    return edits.map(([how, text]) => ({
      name: `${how}: ${body.slice(Math.max(0, match.index - 25), match.index + 15).replaceAll("\n", " ")}`,
      how,
      text,
    }));
  });
}

function attempt(work) {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof InputError) return undefined;
    throw fault;
  }
}

describe.each(Object.entries(GAMES))("no numeral of %s is dead in silence", (_, { base, code, inForce }) => {
  const builtIn = JSON.stringify(inForce([]));
  const rules = base.rules.filter((rule) => editsOf(sectionOf(rule).body).length > 0);

  test.each(rules.map((rule) => [rule.key, rule]))("%s", (_, rule) => {
    const { heading, body } = sectionOf(rule);
    const own = { ...base, rules: [rule], rulings: base.rulings.filter(({ id }) => rule.rulings.includes(id)) };
    const lock = lockOf(own);
    const judge = (text) => {
      const manuscript = readManuscript(heading + text);
      const edited = overlayBook(own, manuscript.book);
      const playing = attempt(() => JSON.stringify(inForce([manuscript.book])));
      const errors = checkBook(manuscript, { ...code, base, lock, borrowsTerms: true }).filter(
        ({ severity, code: kind, line }) =>
          severity === "error" && (rule.depth < 3 || line >= 3) && kind !== "undefined-table",
      );
      const changes = diffBooks(own, edited).filter(({ kind }) => kind === "number");
      return {
        isPlayed: playing !== undefined && playing !== builtIn,
        failsCheck: playing === undefined || errors.length > 0,
        isWarnedOf: playing === undefined || findUnfollowed([base, manuscript.book], code).length > 0,
        isFollowed:
          playing !== undefined &&
          changes.length > 0 &&
          changes.every((change) => isFollowed(change, own, edited, code)),
      };
    };
    expect(judge(body)).toEqual({ isPlayed: false, failsCheck: false, isWarnedOf: false, isFollowed: false });
    const silent = editsOf(body).flatMap(({ name, text }) => {
      const found = judge(text);
      return found.isPlayed || (found.failsCheck && found.isWarnedOf && !found.isFollowed)
        ? []
        : [`${name} ${JSON.stringify(found)}`];
    });
    expect(silent).toEqual([]);
  });
});

/** The rules with a number that reaches the engine and that no example in the book turns on. */
const WITHOUT_EXAMPLE = ["the-first-activation", "haunt", "x-notation", "critical-limit", "scenario-setup"];

test("each number that the core rules read decides some example", () => {
  const examples = book.rules.flatMap((rule) => rule.examples);
  const builtIn = JSON.stringify(compiled().data.numbers);
  const idle = book.rules
    .filter(({ kind, key }) => kind === "section" && !WITHOUT_EXAMPLE.includes(key))
    .flatMap((rule) => {
      const { heading, body } = sectionOf(rule);
      return editsOf(body).flatMap(({ name, how, text }) => {
        const rules = how === "raised" && attempt(() => createRules({ books: [readManuscript(heading + text).book] }));
        if (!rules || JSON.stringify(compiled(rules).data.numbers) === builtIn) return [];
        const fails = [...rule.examples, ...examples].some(
          ({ data }) => !attempt(() => runExample(data, { rules }).passed),
        );
        return fails ? [] : [`${keyOf(rule)} ${name}`];
      });
    });
  expect(idle).toEqual([]);
});
