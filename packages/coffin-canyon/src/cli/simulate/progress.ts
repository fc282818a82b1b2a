const WIDTH = 24;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** A progress bar on standard error, drawn only where that is a terminal. */
export function showProgress(games: number): { update(finished: number): void; clear(): void } {
  const start = performance.now();
  let drawn: number | null = null;
  return {
    update(finished: number): void {
      const now = performance.now();
      if (!process.stderr.isTTY || (drawn !== null && now - drawn < REDRAW_MILLISECONDS)) return;
      drawn = now;
      const bar = "█".repeat(Math.floor((WIDTH * finished) / games)).padEnd(WIDTH, "░");
      const seconds = Math.ceil(((now - start) * (games - finished)) / finished / 1000);
      process.stderr.write(`${CLEAR_LINE}${bar} ${finished} of ${games} games, ${seconds} s to go`);
    },
    clear(): void {
      if (drawn !== null) process.stderr.write(CLEAR_LINE);
    },
  };
}
