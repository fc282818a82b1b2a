import { bar } from "./charts.ts";

/** How often progress is shown: as a bar that is redrawn on a terminal, and as a line of its own in a log. */
const MILLISECONDS = { terminal: 100, log: 5000 };
const CLEAR_LINE = "\r\u001b[K";

/** Shows on standard error how many games have been played. */
export function showProgress(games: number): { update(finished: number): void; clear(): void } {
  const { isTTY } = process.stderr;
  const start = performance.now();
  let shown = start;
  return {
    update(finished: number): void {
      const now = performance.now();
      if (now - shown < (isTTY ? MILLISECONDS.terminal : MILLISECONDS.log)) return;
      shown = now;
      const seconds = Math.ceil(((now - start) * (games - finished)) / finished / 1000);
      const text = `${finished} of ${games} games, ${seconds} s to go`;
      process.stderr.write(isTTY ? `${CLEAR_LINE}${bar(finished / games)} ${text}` : `${text}\n`);
    },
    clear(): void {
      if (isTTY && shown !== start) process.stderr.write(CLEAR_LINE);
    },
  };
}
