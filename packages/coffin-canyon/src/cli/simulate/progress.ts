import { bar } from "./charts.ts";

/** How often progress is shown: as a bar that is redrawn on a terminal, and as a line of its own in a log. */
const MILLISECONDS = { terminal: 100, log: 5000 };
const CLEAR_LINE = "\r\u001b[K";

/** Shows on standard error how many games have been played. It goes by the clock, so a stuck bot shows too. */
export function showProgress(games: number): { update(finished: number): void; clear(): void } {
  const { isTTY } = process.stderr;
  const start = performance.now();
  let played = 0;
  let isShown = false;
  const show = (): void => {
    const seconds = Math.ceil(((performance.now() - start) * (games - played)) / played / 1000);
    const text = `${played} of ${games} games${played > 0 ? `, ${seconds} s to go` : ""}`;
    process.stderr.write(isTTY ? `${CLEAR_LINE}${bar(played / games)} ${text}` : `${text}\n`);
    isShown = true;
  };
  const timer = setInterval(show, isTTY ? MILLISECONDS.terminal : MILLISECONDS.log);
  return {
    update(finished: number): void {
      played = finished;
    },
    clear(): void {
      clearInterval(timer);
      if (isTTY && isShown) process.stderr.write(CLEAR_LINE);
    },
  };
}
