import type { Estimate } from "@coffin-canyon/engine";

const WIDTH = 24;
const PLOT_WIDTH = 31;

/** A bar whose full width is all of something. */
export function bar(share: number): string {
  return "█".repeat(Math.round(WIDTH * share)).padEnd(WIDTH, "░");
}

/** Draws each shift as a dot on its interval, all to one scale, with a line at no shift. */
export function plotShifts(shifts: readonly Estimate[]): string[] {
  const least = Math.min(0, ...shifts.map(({ low }) => low));
  const span = Math.max(0, ...shifts.map(({ high }) => high)) - least || 1;
  const column = (shift: number): number => Math.round(((shift - least) / span) * (PLOT_WIDTH - 1));
  return shifts.map(({ value, low, high }) =>
    Array.from({ length: PLOT_WIDTH }, (_, at) => {
      const isOnInterval = at >= column(low) && at <= column(high);
      if (at === column(value)) return "●";
      if (at === column(0)) return isOnInterval ? "┼" : "│";
      return isOnInterval ? "─" : " ";
    }).join(""),
  );
}
