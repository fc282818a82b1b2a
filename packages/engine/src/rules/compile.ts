import type { CustomAbility } from "../abilities/custom.ts";
import { definitions } from "../abilities/registry.ts";
import { builtIn } from "../generated/built-in.ts";
import { forGames } from "../generated/for-games.ts";
import { bindRules } from "./bind.ts";
import { type FalloutRow, readFalloutTable } from "./fallout-table.ts";
import { withSavedNumbers } from "./renumber.ts";
import type { CompiledRules, RuleEntry, RulesData } from "./types.ts";

/** A first-format save holds only the numbers of a rule that plays from its text. */
function described(id: string, entry: RuleEntry, { numbers }: RulesData): RuleEntry {
  const own = entry.custom || entry.description ? undefined : builtIn.entries[id];
  if (!own?.description || definitions.some((definition) => definition.id === id)) return entry;
  return { ...own, ...entry, description: withSavedNumbers(own.description, own, entry, numbers[`rule/${id}`] ?? {}) };
}

const FALLOUT = "rule/thyrburn-fallout";

/** The build has read the built-in table, which spares every worker and loaded game the time. */
function falloutOf({ numbers, fallout: { table } }: RulesData): readonly FalloutRow[] {
  const asBuilt = JSON.stringify([forGames.falloutSource.table, builtIn.numbers[FALLOUT]]);
  if (JSON.stringify([table, numbers[FALLOUT]]) === asBuilt) return forGames.fallout;
  const { dice = 0, sides = 0 } = numbers[FALLOUT] ?? {};
  return readFalloutTable(table, dice, sides, {});
}

/** Makes rules from what was read from some books, or kept in a save. */
export function compileRules(data: RulesData, custom: readonly CustomAbility[] = []): CompiledRules {
  const entries = Object.fromEntries(
    Object.entries(data.entries).map(([id, entry]) => [id, described(id, entry, data)]),
  );
  return bindRules({ ...data, entries }, falloutOf(data), custom);
}
