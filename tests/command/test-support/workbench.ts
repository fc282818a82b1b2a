import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";

export const root = join(import.meta.dirname, "../../..");
export const bin = join(root, "packages/coffin-canyon/bin/coffin-canyon.js");

/** An empty folder in which to run the built command. It is removed after the file's tests. */
export function useWorkbench() {
  const folder = mkdtempSync(join(tmpdir(), "coffin-canyon-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  const spawn = (program: string, args: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(program, args, { cwd: folder, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? error?.signal ?? 0, stdout, stderr }),
      );
    });
  const run = (...args: string[]) => spawn(process.execPath, [bin, ...args]);

  async function json(...args: string[]) {
    const { status, stdout, stderr } = await run(...args, "--json");
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  return {
    folder,
    spawn,
    run,
    json,
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
    write: (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content),
  };
}
