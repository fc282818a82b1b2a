import { mostAllowed } from "../faction/limits.ts";
import type { Limits } from "../faction/types.ts";
import type { RosterEntry, RosterProblem } from "./types.ts";

/** Checks a whole list against its budget and against the limits of each unit, variant and upgrade. */
export function checkRoster(entries: readonly RosterEntry[], cost: number, budget: number | null): RosterProblem[] {
  const problems: RosterProblem[] = [];
  if (budget !== null && cost > budget) {
    const message = `The roster costs ${cost}, which is ${cost - budget} over the budget of ${budget}.`;
    problems.push({ code: "over-budget", message });
  }

  const counts = new Map<{ readonly name: string; readonly limits: Limits }, number>();
  for (const { unit, pick, count } of entries) {
    if (!unit) continue;
    const variant = unit.variants.filter(({ name }) => name === pick.variant);
    const upgrades = unit.upgrades.filter(({ name }) => pick.upgrades?.includes(name));
    for (const taken of [unit, ...variant, ...upgrades]) counts.set(taken, (counts.get(taken) ?? 0) + count);
  }
  for (const [{ name, limits }, count] of counts) {
    const limit = mostAllowed(limits, budget);
    if (!limit || count <= limit.most) continue;
    problems.push(
      limits.scenarioOnly
        ? { code: "scenario-only", message: `${name} cannot be bought: ${limit.reason}.` }
        : { code: "too-many", message: `${count} of ${name}, but at most ${limit.most} allowed: ${limit.reason}.` },
    );
  }
  return problems;
}
