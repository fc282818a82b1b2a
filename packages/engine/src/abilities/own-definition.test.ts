import { readdirSync, readFileSync } from "node:fs";
import { abilityIds } from "@coffin-canyon/definitions/ids";
import { describe, expect, it } from "vitest";

const ROOT = new URL("../", import.meta.url);
const QUOTED_ID = new RegExp(`["'\`/](${abilityIds.join("|")})["'\`]`, "g");

/** Where a word is an ability's own id, or plainly a word of another kind: a ruling, a deed or a way of scoring. */
const NOT_A_REFERENCE = [
  /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g,
  /\b(?:ability|figuresOf)\("[^"]+"/g,
  /\brulings?: (?:\[[^\]]*\]|"[^"]+")|\bruling\("[^"]+"/g,
  /\bdo(?::| ===| !==) (?:v\.literal\()?"[^"]+"(?: \| "[^"]+")*/g,
  /\bscore(?:AnyOf)?\(play, "[^"]+"|\bscores: "[^"]+"|\bfor: .*/g,
];

/** Words that are spelled as an ability's id is, and that saves and descriptions hold with another meaning. */
const HOMONYMS: Readonly<Record<string, readonly string[]>> = {
  // Conditions, deeds and moments of a description, which any ability may use.
  "effects/conditions.ts": ["blast"],
  "effects/deeds.ts": ["take-cover", "collapse"],
  "effects/triggers.ts": ["take-cover"],
  "effects/ground.ts": ["ritual"],
  "bots/effects.ts": ["take-cover", "collapse"],
  "dispatch/hook-numbers.ts": ["ritual"],
  "play/hooks.ts": ["ritual"],
  "abilities/thyr.ts": ["ritual"],
  // Answers to a choice.
  "actions/repair-befriend.ts": ["corrode"],
  "rolls/lucky-break.ts": ["deadeye"],
  // A machine, and a way of scoring.
  "machines/tabulate.ts": ["thyrburn"],
  "machines/thyrburn.ts": ["thyrburn"],
  "scenarios/check.ts": ["thyrburn"],
};

/** A definition names another ability where its rule does. */
const IN_DEFINITIONS: Readonly<Record<string, readonly string[]>> = {
  "abilities/ambush.ts": ["first-strike"],
  "abilities/figures.ts": ["armored", "impact", "blast", "fear"],
  "abilities/offense.ts": ["pierce", "blast", "sonic", "poison", "pinning-shot"],
  "abilities/unit-types.ts": ["ritual", "intimidate"],
};

function idsIn(source: string): string[] {
  const code = NOT_A_REFERENCE.reduce((text, pattern) => text.replace(pattern, ""), source);
  return [...code.matchAll(QUOTED_ID)].map(([, id]) => id as string);
}

describe("an ability's id", () => {
  it("is found in code, and not in a comment or where it names a ruling", () => {
    const source = `// "grit"\nif (id === "spawn") note({ rule: "poison", ruling: "dodge" }, numbers["rule/impact"]);`;
    expect(idsIn(source)).toEqual(["spawn", "poison", "impact"]);
  });

  it("appears nowhere in the engine but in the definitions of abilities", () => {
    const files = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
      .map((path) => path.replaceAll("\\", "/"))
      .filter((path) => path.endsWith(".ts") && !/\.test\.ts$|test-support\/|^generated\//.test(path));
    const strays = files.flatMap((path) => {
      const allowed = [...(HOMONYMS[path] ?? []), ...(IN_DEFINITIONS[path] ?? [])];
      const found = idsIn(readFileSync(new URL(path, ROOT), "utf8"));
      return found.filter((id) => !allowed.includes(id)).map((id) => `${path}: ${id}`);
    });
    expect(files).toContain("cards/notation.ts");
    expect(strays).toEqual([]);
  });
});
