import { expect, test } from "vitest";
import { desk } from "./test-support/editor.ts";
import { fitsSchema } from "./test-support/schemas.ts";

const HUNT = "rules-source/scenarios/4-hunt.yaml";

function placeOf(text: string, part: string) {
  const lines = text.slice(0, text.indexOf(part)).split("\n");
  return { line: lines.length, column: lines.at(-1).length + 1 };
}

test("check holds the scenarios to the numbers in the text", () => {
  const { edit, json } = desk();
  edit("rules-source/13-scenarios.md", "4–6 rounds", "4–5 rounds");
  const { diagnostics } = json("check");
  const files = diagnostics.filter(({ code }) => code === "scenario-length").map(({ file }) => file);
  expect(files).toEqual(["rules-source/scenarios/2-extraction.yaml", HUNT]);
});

test("a fault in a scenario has its line and column, in check and in simulate", () => {
  const { edit, read, json, call } = desk();
  edit(HUNT, "terrain: ford, trait", "terrain: frod, trait");
  const { line, column } = placeOf(read(HUNT), "terrain: frod");
  for (const path of ["rules-source", HUNT]) {
    const { status, diagnostics } = json("check", path);
    expect(status).toBe(1);
    expect(diagnostics).toContainEqual(expect.objectContaining({ severity: "error", file: HUNT, line, column }));
  }
  const { status, stderr } = call("simulate", HUNT);
  expect(status).toBe(2);
  expect(stderr).toContain(`${HUNT}:${line}:${column}: There is no terrain "frod". Did you mean`);
});

test("check finds broken YAML and an id used twice", () => {
  const { read, write, json } = desk();
  write("rules-source/scenarios/6-copy.yaml", read(HUNT));
  write("rules-source/scenarios/7-broken.yaml", "mode: [hunt\nid: x\n");
  const codes = json("check").diagnostics.map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(["duplicate-scenario", "broken-yaml"]));
});

test("a scenario printed as JSON fits the schema, and plays as the built-in one does", () => {
  const { call, json, write } = desk();
  const { stdout } = call("scenario", "hunt", "--json");
  expect(fitsSchema("scenario", JSON.parse(stdout))).toBe(true);
  expect(fitsSchema("scenario", { ...JSON.parse(stdout), sides: "two" })).toBe(false);
  write("mine.json", `\uFEFF${stdout.replaceAll("\n", "\r\n")}`);
  const games = ["--games", "3", "--bot", "random"];
  expect(json("simulate", "mine.json", ...games).digest).toBe(json("simulate", "hunt", ...games).digest);
});
