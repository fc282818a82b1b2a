import type { FallenUnit } from "coffin-canyon/campaign";

/** The dead as lines of a list, with those of one name and cost counted together. */
export function listFallen(units: readonly FallenUnit[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, cost } of units) {
    const line = cost === undefined ? name : `${name}: ${cost}`;
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return [...counts].map(([line, count]) => (count > 1 ? `${count}x ${line}` : line));
}
