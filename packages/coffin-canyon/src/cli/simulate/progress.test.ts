import { afterEach, expect, test, vi } from "vitest";
import { showProgress } from "./progress.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a log gets a line every five seconds, even before a game has finished, until the run ends", () => {
  const lines = [];
  vi.useFakeTimers();
  vi.stubGlobal("process", { ...process, stderr: { isTTY: false, write: (line) => lines.push(line) } });
  const progress = showProgress(30);
  vi.advanceTimersByTime(5000);
  progress.update(10);
  vi.advanceTimersByTime(5000);
  progress.clear();
  vi.advanceTimersByTime(5000);
  // Ten games in ten seconds leave twenty seconds for the other twenty.
  expect(lines).toEqual(["0 of 30 games\n", "10 of 30 games, 20 s to go\n"]);
});
