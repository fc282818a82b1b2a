import { builtIn } from "../generated/built-in.ts";
import type { FalloutSource } from "./fallout-table.ts";
import { spelledBy } from "./spelling.ts";
import type { RulesData } from "./types.ts";

/** What the build read from the rulebook, with the names put back that it left out because their ids spell them. */
export function builtInData(fallout: FalloutSource): RulesData {
  const { numbers, rulings } = builtIn;
  const entries = Object.entries(builtIn.entries).map(([id, entry]) => [id, { name: spelledBy(id), ...entry }]);
  return { numbers, entries: Object.fromEntries(entries), fallout, rulings };
}
