import { expect, test } from "vitest";
import { desk } from "./test-support/editor.ts";

test("every command has a description that is a sentence, an example and --json", { timeout: 180_000 }, () => {
  const { call } = desk();
  const visit = (path) => {
    const { status, stdout } = call(...path, "--help");
    const [, description = ""] = stdout.split("\n\n");
    expect(status).toBe(0);
    expect(description, path.join(" ")).toMatch(/^[A-Z].*\.$/s);
    expect(stdout).toContain(`Example:\n  ${["coffin-canyon", ...path].join(" ")}`);
    const [, listed = ""] = /^Commands:\n(.*?)\n\n/ms.exec(stdout) ?? [];
    const below = (listed.match(/(?<=^ {2})[a-z-]+/gm) ?? []).filter((name) => name !== "help");
    if (below.length === 0) expect(stdout, path.join(" ")).toContain("--json");
    return [path.join(" "), ...below.flatMap((name) => visit([...path, name]))];
  };
  expect(visit([])).toEqual(expect.arrayContaining(["check", "campaign buy", "grave-coffins mission show"]));
});

test("run names a file of another kind as holding no examples", () => {
  const { call, write } = desk();
  write("faction.json", '{ "units": [] }');
  write("rules.txt", "FAST — Passive\nFollow these steps: move: far.\n");
  for (const file of ["faction.json", "rules.txt"]) {
    expect(call("run", file)).toMatchObject({ status: 2, stderr: expect.stringContaining("no examples here") });
  }
});
