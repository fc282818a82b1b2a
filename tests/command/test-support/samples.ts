import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { root } from "./workbench.ts";

/** Starts a sample program, and gives the address that it prints. It is stopped when the test ends. */
export async function startSample(script: string, ...args: string[]) {
  const child = spawn(process.execPath, ["--import", "tsx", join("samples", script), ...args], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const stop = () => child.kill("SIGKILL") && ended;
  onTestFinished(async () => void (await stop()));
  const [printed] = await Promise.race([once(child.stdout, "data"), ended]);
  if (!String(printed).startsWith("http://127.0.0.1:")) throw new Error(`${script} did not start.`);
  return { address: String(printed).trim(), stop };
}
