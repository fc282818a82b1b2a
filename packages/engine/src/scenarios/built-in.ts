import { scenarioData } from "@coffin-canyon/definitions/scenarios";
import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import type { Scenario } from "./scenario.ts";

/** The built-in scenarios, one for each game mode. They and their forces are this project's, not the game author's. */
export const scenarios = scenarioData as readonly Scenario[];

/**
 * The scenario with an id, a name or a game mode, in any letter case.
 *
 * @throws {@link InputError} where there is none, suggesting the nearest.
 */
export function findScenario(name: string, among: readonly Scenario[] = scenarios): Scenario {
  const wanted = toId(String(name));
  for (const key of ["id", "name", "mode"] as const) {
    const found = among.find((scenario) => toId(scenario[key]) === wanted);
    if (found) return found;
  }
  const ids = among.map(({ id }) => id);
  const hint = didYouMean(wanted, ids) || ` There are ${ids.join(", ")}.`;
  throw new InputError("unknown-name", `There is no scenario "${name}".${hint}`);
}
