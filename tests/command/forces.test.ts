import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diggers, diggersText, factionWith } from "../../packages/forces/src/test-support/diggers.ts";
import { fitsSchema } from "./test-support/schemas.ts";
import { useWorkbench } from "./test-support/workbench.ts";

const { run, json, read, write } = useWorkbench();
const shared = process.env.COFFIN_CANYON_SHARED;
write("diggers.json", diggersText);

describe("faction", () => {
  test("gives ids for what the rulebook defines and names for the rest", async () => {
    write("notepad.json", Buffer.from(`\uFEFF${diggersText}`, "utf16le"));
    const { name, units } = await json("faction", "notepad.json");
    expect(name).toBe("Ditch Diggers");
    expect(units[0]).toMatchObject({ name: "Mucker", quality: 2, defense: 1, move: 6, range: null, cost: 30 });
    expect(units[0]).toMatchObject({ types: ["grunt"], abilities: ["grit"], unknown: ["mud_bath"] });
    expect(units[0]).toMatchObject({ played: ["grit", "melee"], reminders: [{ name: "Mud Bath", text: null }] });
    expect(units[1]).toMatchObject({ abilities: ["fear", "pierce", "blast"], unknown: ["Vehicle", "deep_bite"] });
  });

  test("shows what each option gives, and asks about a doubtful figure", async () => {
    const { status, stdout, stderr } = await run("faction", "diggers.json");
    expect(status).toBe(0);
    expect(stdout).toContain("Quality 6, Defense 5, −1″ Movement");
    expect(stdout).toContain("Tags: Mud Bath");
    expect(stderr).toMatch(/^warning: diggers\.json:\d+:\d+: Does Great Shovel cost 220 or 370 points/);
  });

  test("a name cannot steer the terminal", async () => {
    write("escape.json", factionWith({ name: "\u001b[2JDigger" }));
    expect((await run("faction", "escape.json")).stdout).toContain("\uFFFD[2JDigger");
  });

  test("a faulty or missing file is named, with exit status 2", async () => {
    write("broken.json", '{ "units": [\n  {}\n  {}\n] }');
    const stderr = "error: broken.json:3:3: A comma is missing before this.\n";
    expect(await run("faction", "broken.json")).toEqual({ status: 2, stdout: "", stderr });
    expect(await run("faction", "none.json")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("none.json"),
    });
  });

  test("the schema takes a faction and refuses a stat in words", () => {
    expect(fitsSchema("faction", diggers)).toBe(true);
    expect(fitsSchema("faction", JSON.parse(factionWith({ quality: "two" })))).toBe(false);
  });

  test.skipIf(!shared)("the author's files are read, and fit the schema", async () => {
    for (const file of readdirSync(`${shared}/corpus/factions`)) {
      const path = `${shared}/corpus/factions/${file}`;
      const source = JSON.parse(readFileSync(path, "utf8"));
      expect((await json("faction", path)).units).toHaveLength(source.units.length);
      expect(fitsSchema("faction", source)).toBe(true);
    }
  });
});

describe("roster", () => {
  const from = ["roster", "--faction", "diggers.json"];

  test("is built, saved, added to and checked", async () => {
    const built = await json(
      ...from,
      "--budget",
      "200",
      "--add",
      "3x Mucker + Gas Mask",
      "--add",
      "Foreman",
      "--out",
      "crew.json",
    );
    expect(built).toMatchObject({ cost: 3 * 33 + 90, legal: true });
    expect(fitsSchema("roster", JSON.parse(read("crew.json")))).toBe(true);
    expect((await json("roster", "crew.json")).cards).toEqual(built.cards);

    const { status, stdout } = await run("roster", "crew.json", "--add", "Foreman", "--out", "crew.json");
    expect(status).toBe(1);
    expect(stdout).toMatch(/79 over the budget of 200.*2 of Foreman, but at most 1/s);
    const richer = await run("roster", "crew.json", "--budget", "300", "--json");
    expect(JSON.parse(richer.stdout).problems).toMatchObject([{ code: "too-many" }]);
  });

  test("takes an answer to its question, and prints cards", async () => {
    const { stdout, stderr } = await run(...from, "--add", "Great Shovel", "--answer", "1=370", "--cards");
    expect(stdout).toMatch(/cost 370.*Union Rules.*Blast\(2\).*2 inches/s);
    expect(stderr).toBe("");
  });

  test("never saves over another file", async () => {
    expect(await run(...from, "--add", "Mucker", "--out", "diggers.json")).toMatchObject({ status: 2 });
    expect(read("diggers.json")).toBe(diggersText);
  });

  test("reads card notation, and names the line of a slip", async () => {
    write("typed.txt", "2x Lookout: Q2 R12 Shooter [45]\nQ3 Grunt\n");
    expect(await json("roster", "typed.txt")).toMatchObject({ name: "typed", cost: 90, cards: { length: 3 } });
    write("slip.txt", "Q2\nQ3 Dodeg\n");
    expect(await run("roster", "slip.txt")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/slip\.txt:2:1: .*Dodge/),
    });
  });
});
