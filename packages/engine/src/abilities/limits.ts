import { type Description, TIMING_LABELS, type Timing, type UsageLimit } from "@coffin-canyon/rulebook/core";
import { definitions } from "./registry.ts";

interface Stated {
  readonly key: string;
  readonly name: string;
  readonly timing?: Timing;
  readonly limit?: UsageLimit;
  readonly description?: Description;
}

/** Says why an ability's code cannot follow the timing or limit that its text states, if it cannot. */
export function unfollowedTiming({ key, name, timing, limit, description }: Stated): string | undefined {
  const definition = definitions.find(({ id }) => id === key);
  if (!definition || !timing || description) return undefined;
  const label = TIMING_LABELS[timing];
  if (definition.action?.costs === "move" && timing !== "main-action" && timing !== "once-per-game") {
    return `${name} is labelled ${label}, but its code still spends a Move on it.`;
  }
  if (definition.action) return undefined;
  if (timing === "main-action") return `${name} is labelled ${label}, but its code applies it without an Action.`;
  if (!limit || definition.keepsLimit) return undefined;
  return `${name} is limited to once per ${limit}, but its code applies it every time.`;
}
