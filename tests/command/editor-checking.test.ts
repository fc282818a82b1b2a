import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { BRUTAL_EXAMPLE, BRUTAL_NUMBER, desk, OFFENSE, SHARED } from "./test-support/editor.ts";

const MORALE = "rules-source/07-morale.md";
const coreDesk = () => desk("supplement", "grave-coffins");
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const withExample = [/(?=## Brutal Blow)/, `\`\`\`example\n${BRUTAL_EXAMPLE}\`\`\`\n\n`];

describe("check", () => {
  test("rules-source is clean, whole or a file at a time", () => {
    const { json } = desk();
    expect(json("check")).toEqual({ status: 0, diagnostics: [] });
    expect(json("check", OFFENSE)).toEqual({ status: 0, diagnostics: [] });
  });

  test("a reworded rule with code is flagged until it is confirmed", () => {
    const { call, edit, json, read } = coreDesk();
    edit(MORALE, "A Shaken model makes", "A Shaken model gladly makes");
    const line = read(MORALE).split("\n").indexOf("## Shaken") + 1;
    expect(json("check")).toMatchObject({
      status: 1,
      diagnostics: [{ code: "reworded", severity: "error", line, column: 4 }],
    });
    expect(call("check", "--format", "github").stdout).toContain(
      `::error file=${MORALE},line=${line},col=4,title=reworded::`,
    );
    expect(call("check", "--confirm", "pierce").status).toBe(1);
    expect(call("check", "--confirm")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Shaken: reworded.*\n +was: A Shaken model makes.*\n +now: A Shaken model gladly/),
    });
  });

  test("an ability that stops reading is an error on its words", () => {
    const { edit, json } = coreDesk();
    edit(OFFENSE, BRUTAL_NUMBER, "$1+1 damage, gladly,");
    expect(json("check").diagnostics).toMatchObject([
      { code: "unread-words", words: expect.stringContaining("gladly") },
    ]);
  });

  test("a rule can be added, renamed and deleted", () => {
    const { call, edit, json } = desk();
    edit(
      OFFENSE,
      "## Brutal Blow — Passive\n",
      "## Yodel — Passive\n\nThis model yodels.\n\n## Heavy Blow — Passive\n\n*Formerly Brutal Blow.*\n",
    );
    edit(OFFENSE, /## Corrode.*?(?=\n## )/s, "");
    const { diagnostics } = json("check");
    expect(diagnostics.filter(({ code }) => code !== "undefined-term" && code !== "old-synonym")).toMatchObject([
      { code: "deleted-rule", severity: "warning" },
      { code: "at-the-table", severity: "warning" },
    ]);
    expect(call("check", "--confirm").stderr).toContain("Corrode: deleted.");
    expect(codes(json("check")).filter((code) => code !== "undefined-term" && code !== "old-synonym")).toEqual([]);
    expect(call("rule", "dodge").stderr).toContain("This build is older than rules-source");
    for (const name of ["Brutal Blow", "Heavy Blow"]) {
      expect(json("odds", `Q1 ${name}`, "Q6", "--rules", OFFENSE).damage.at(-1).value).toBe(2);
    }
  });

  test("a user's text cannot forge an annotation", () => {
    const { call, write } = desk();
    write(
      "a.md",
      '## Hop — Passive\n\nIt hops.\n\n```example\ntitle: T\nmodels: { a: { side: a, card: Q1, at: [5, 5] } }\nsteps: [{ activate: a }]\n"a\\n::error::forged ##[error]forged": 1\n```\n',
    );
    const lines = call("check", "a.md", "--format", "github").stdout.split("\n");
    expect(lines.join()).toContain("forged");
    expect(lines.filter((line) => /^\s*::|##\[/.test(line) && !/^::\w+ file=a\.md,/.test(line))).toEqual([]);
  });

  test("a changed number fails its examples and nothing else", () => {
    const { edit, json } = desk();
    edit(OFFENSE, ...withExample);
    edit(OFFENSE, BRUTAL_NUMBER, "$1+2 damage");
    expect([...new Set(codes(json("check")))]).toEqual(["failing-example"]);
  });

  test("a timing that the code cannot follow fails even once confirmed, and --rules warns of it", () => {
    const { call, edit, json } = coreDesk();
    edit(OFFENSE, /## Corrode — .*/, "## Corrode — Main Action");
    call("check", "--confirm");
    expect(codes(json("check"))).toEqual(["unfollowed-timing"]);
    expect(call("odds", "Q3", "Q3", "--rules", OFFENSE).stderr).toMatch(/warning: .*without an Action/);
  });

  test("a lost number, a number stated twice and a gap in the Fallout table are found", () => {
    const { edit, json } = coreDesk();
    edit("rules-source/11-thyr-and-its-price.md", /^> \| 7 \|.*\n/m, "");
    expect(json("check").diagnostics).toMatchObject([{ message: expect.stringContaining("total of 7") }]);
    edit(MORALE, /(?<=A Shaken model makes every roll at )−1 die/, "fewer dice");
    edit("rules-source/02-core-rules.md", "4, 5 or 6", "5 or 6");
    expect(codes(json("check"))).toEqual(["two-numbers", "missing-number", "reworded"]);
  });

  test("--watch answers each save, even one that replaces the file", async () => {
    const { edit, folder, read, start, write } = coreDesk();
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
    const { json } = coreDesk();
    const found = json("check", join(SHARED, "corpus/rulebooks/coffin-canyon.txt"));
    expect(found.status).toBe(1);
    expect(codes(found).filter((code) => /^missing|reworded|unconfirmed/.test(code))).toEqual([]);
    expect(codes(json("check", join(SHARED, "corpus/rulebooks/grave-coffins.txt")))).toEqual(["illegible-text"]);
  });
});

test("the language server shows the findings of unsaved text, and clears them", async () => {
  const { folder, read, start } = coreDesk();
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
    const { call, edit, folder, json, read } = desk("supplement");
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
      { id: "brutal-blow", kind: "number", detail: "1 → 2 damage", followed: true },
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
