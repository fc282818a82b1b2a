import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { BRUTAL_EXAMPLE, BRUTAL_NUMBER, desk, OFFENSE, SHARED } from "./test-support/editor.ts";

const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const withExample = [/(?=## Brutal Blow)/, `\`\`\`example\n${BRUTAL_EXAMPLE}\`\`\`\n\n`];

describe("check", () => {
  test("rules-source is clean, whole or a file at a time", () => {
    const { json } = desk();
    expect(json("check")).toEqual({ status: 0, diagnostics: [] });
    expect(json("check", OFFENSE)).toEqual({ status: 0, diagnostics: [] });
  });

  test("a reworded rule is flagged until it is confirmed", () => {
    const { call, edit, json, read } = desk();
    edit(OFFENSE, BRUTAL_NUMBER, "$1+1 damage, gladly,");
    const line = read(OFFENSE).split("\n").indexOf("## Brutal Blow — Passive") + 1;
    expect(json("check")).toMatchObject({
      status: 1,
      diagnostics: [{ code: "reworded", severity: "error", line, column: 4 }],
    });
    expect(call("check", "--format", "github").stdout).toContain(
      `::error file=${OFFENSE},line=${line},col=4,title=reworded::`,
    );
    expect(call("check", "--confirm", "pierce").status).toBe(1);
    expect(call("check", "--confirm", "Brutal Blow").status).toBe(0);
    expect(json("check").diagnostics).toEqual([]);
  });

  test("a changed number fails its examples and nothing else", () => {
    const { edit, json } = desk();
    edit(OFFENSE, ...withExample);
    edit(OFFENSE, BRUTAL_NUMBER, "$1+2 damage");
    expect([...new Set(codes(json("check")))]).toEqual(["failing-example"]);
  });

  test("a timing that the code cannot follow fails even once confirmed, and --rules warns of it", () => {
    const { call, edit, json } = desk();
    edit(OFFENSE, "## Brutal Blow — Passive", "## Brutal Blow — Main Action");
    call("check", "--confirm");
    expect(codes(json("check"))).toEqual(["unfollowed-timing"]);
    expect(call("odds", "Q3 Brutal Blow", "Q3", "--rules", OFFENSE).stderr).toMatch(/warning: .*without an Action/);
  });

  test("a lost number, a renamed rule and a gap in the Fallout table are found", () => {
    const { edit, json } = desk();
    edit("rules-source/11-thyr-and-its-price.md", /^> \| 7 \|.*\n/m, "");
    expect(json("check").diagnostics).toMatchObject([{ message: expect.stringContaining("total of 7") }]);
    edit(OFFENSE, BRUTAL_NUMBER, "$1more damage");
    edit(OFFENSE, "## Sonic", "## Loud");
    expect(codes(json("check"))).toEqual(expect.arrayContaining(["missing-number", "missing-code", "missing-rule"]));
  });

  test("--watch answers each save, even one that replaces the file", async () => {
    const { edit, folder, read, start, write } = desk();
    const clean = read(OFFENSE);
    const { until } = start("check", "--watch");
    await until(/No problems/);
    edit(OFFENSE, "## Pierce", "## PIerce");
    expect(await until(/warning: .*/)).toContain("odd-case");
    write("saved.tmp", clean);
    renameSync(join(folder, "saved.tmp"), join(folder, OFFENSE));
    await until(/No problems/);
  });

  test.skipIf(!SHARED)("the authors' texts are not held to our sections or our lock", () => {
    const { json } = desk();
    const found = json("check", join(SHARED, "corpus/rulebooks/coffin-canyon.txt"));
    expect(found.status).toBe(1);
    expect(codes(found).filter((code) => /^missing|reworded|unconfirmed/.test(code))).toEqual([]);
    expect(codes(json("check", join(SHARED, "corpus/rulebooks/grave-coffins.txt")))).toEqual(["illegible-text"]);
  });
});

test("the language server shows the findings of unsaved text, and clears them", async () => {
  const { folder, read, start } = desk();
  const { child, until } = start("lsp", "--stdio");
  const send = (message) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const uri = pathToFileURL(join(folder, OFFENSE)).href;
  const text = read(OFFENSE).replace("## Pierce", "## PIerce");
  send({ id: 1, method: "initialize", params: { processId: null, rootUri: null, capabilities: {} } });
  await until(/capabilities/);
  send({ method: "textDocument/didOpen", params: { textDocument: { uri, languageId: "markdown", version: 1, text } } });
  expect(JSON.parse(await until(/\{"jsonrpc[^\r]*"diagnostics":\[.*\]\}\}/)).params).toMatchObject({
    uri,
    diagnostics: [
      { code: "odd-case", range: { start: { line: text.split("\n").indexOf("## PIerce — Passive"), character: 3 } } },
    ],
  });
  send({
    method: "textDocument/didChange",
    params: { textDocument: { uri, version: 2 }, contentChanges: [{ text: read(OFFENSE) }] },
  });
  await until(/"diagnostics":\[\]/);
});

describe("diff", () => {
  test("against a git revision it names the number and the examples, and writes the changeset", () => {
    const { call, edit, folder, json, read } = desk();
    edit(OFFENSE, ...withExample);
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: folder });
    git("init", "-q");
    git("add", ".");
    git("commit", "-qm", "Rules");
    expect(json("diff", "HEAD", "rules-source")).toMatchObject({ changes: [], examples: [] });

    edit(OFFENSE, BRUTAL_NUMBER, "$1+2 damage");
    edit("rules-source/grave-coffins/03-objectives.md", "$50", "$$60");
    const { changes, examples, changeset } = json("diff", "HEAD", "rules-source", "--changeset");
    expect(changes).toMatchObject([
      { id: "brutal-blow", kind: "number", detail: "1 → 2 damage" },
      { id: "reward", kind: "number", game: "grave-coffins" },
    ]);
    expect(examples).toContainEqual(
      expect.objectContaining({ title: "A heavy blow", after: expect.objectContaining({ passed: false }) }),
    );
    expect(read(changeset)).toMatch(/"coffin-canyon": minor[\s\S]*- Brutal Blow: 1 → 2 damage/);
    expect(call("diff", `HEAD:${OFFENSE}`, OFFENSE).stdout).toContain("number   Brutal Blow: 1 → 2 damage");
  });

  test("a side that is nothing is refused", () => {
    expect(desk().call("diff", "nowhere", "rules-source")).toMatchObject({
      status: 2,
      stderr: "error: nowhere: There is no such file, folder or git revision.\n",
    });
  });
});
