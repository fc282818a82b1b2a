import type { Fraction } from "@coffin-canyon/engine";

const BAR_WIDTH = 30;
const EIGHTHS = " ▏▎▍▌▋▊▉";
const LONGEST_FRACTION = 25;

/** A chance that is neither impossible nor certain never shows as 0% or 100%. */
export function percent({ exact, approx }: Fraction): string {
  const text = (approx * 100).toFixed(1);
  if (text === "0.0") return exact === "0/1" ? "0%" : "<0.1%";
  if (text === "100.0") return exact === "1/1" ? "100%" : ">99.9%";
  return `${text}%`;
}

/** A chance in words, with its fraction where that is short enough to read. */
export function chance(fraction: Fraction): string {
  const isWorthShowing = fraction.exact.length <= LONGEST_FRACTION && !fraction.exact.endsWith("/1");
  return isWorthShowing ? `${percent(fraction)} (${fraction.exact})` : percent(fraction);
}

/** A bar for each row, on a scale where the full width is certainty. */
export function barChart(rows: readonly (readonly [label: string, probability: Fraction])[]): string[] {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, probability]) => {
    const eighths = Math.max(1, Math.round(probability.approx * BAR_WIDTH * 8));
    const bar = ("█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8]).trimEnd().padEnd(BAR_WIDTH);
    const exact = probability.exact.length <= LONGEST_FRACTION ? probability.exact : "";
    return `  ${label.padStart(width)} ${bar} ${percent(probability).padStart(6)}  ${exact}`.trimEnd();
  });
}
