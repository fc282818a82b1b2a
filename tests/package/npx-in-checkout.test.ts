import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { repository } from "./test-support/consumer.ts";

test("the first npx in a built checkout runs the command without building an editor's changes into it", () => {
  const cache = mkdtempSync(join(tmpdir(), "npm-cache-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const call = ["--cache", cache, "--offline", "--foreground-scripts", "coffin-canyon", "rule", "pierce"];
  const { status, stdout, stderr } = spawnSync("npx", call, { cwd: repository, encoding: "utf8" });
  expect(status).toBe(0);
  expect(stdout).toContain("Pierce");
  expect(stderr).not.toContain("Running build");
});
