import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const SHARED = process.env.COFFIN_CANYON_SHARED;
export const OFFENSE = "rules-source/abilities/c-offense-and-damage-modifiers.md";
const COMMAND = join(REPOSITORY, "packages/coffin-canyon/bin/coffin-canyon.js");

/** Three Successes against Defense 1 deal 2 damage, and Brutal Blow adds 1: Quality 6 falls to 3. */
export const BRUTAL_EXAMPLE = `title: A heavy blow
models:
  brute: { side: a, card: "Q3 Brutal Blow", at: [10, 10] }
  ranger: { side: b, card: "Q6 D1", at: [11, 10] }
steps:
  - activate: brute
  - attack: ranger
    dice: [4, 4, 5]
    expect: { ranger: { quality: 3 } }
`;

/** A scratch folder with a copy of rules-source, in which the command runs. Each book left out is a check saved. */
export function desk(...leftOut) {
  const folder = mkdtempSync(join(tmpdir(), "coffin-canyon-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(REPOSITORY, "rules-source"), join(folder, "rules-source"), {
    recursive: true,
    filter: (path) => !leftOut.includes(basename(path)),
  });
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const write = (file, text) => writeFileSync(join(folder, file), text);
  const call = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder, encoding: "utf8" });
  return {
    ...{ folder, read, write, call },
    json: (...args) => {
      const { status, stdout } = call(...args, "--json");
      return { status, ...JSON.parse(stdout) };
    },
    edit: (file, from, to) => {
      const edited = read(file).replace(from, to);
      if (edited === read(file)) throw new Error(`${file} does not hold ${from}`);
      write(file, edited);
    },
    /** Starts a command that keeps running. `until` waits for its output, from the last match on, to match. */
    start: (...args) => {
      const child = spawn(process.execPath, [COMMAND, ...args], { cwd: folder });
      onTestFinished(() => child.kill());
      let output = "";
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          output += text;
        });
      }
      const until = async (pattern) => {
        for (let waited = 0; !pattern.test(output); waited++) {
          if (child.exitCode !== null || waited > 3000) throw new Error(`No ${pattern} in:\n${output}`);
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
        const match = pattern.exec(output);
        output = output.slice(match.index + match[0].length);
        return match[0];
      };
      return { child, until };
    },
  };
}

/** Finds the number in Brutal Blow's text, keeping what stands before it as `$1`. */
export const BRUTAL_NUMBER = /(## Brutal Blow[^#]*?)\+1 damage/;
