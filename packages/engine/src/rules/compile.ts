import type { CustomAbility } from "../abilities/custom.ts";
import { definitions } from "../abilities/registry.ts";
import { builtIn } from "../generated/built-in.ts";
import { bindRules } from "./bind.ts";
import { readFalloutTable } from "./fallout-table.ts";
import { withSavedNumbers } from "./renumber.ts";
import type { CompiledRules, RuleEntry, RulesData } from "./types.ts";

/** A first-format save holds only the numbers of a rule that plays from its text. */
function described(id: string, entry: RuleEntry, { numbers }: RulesData): RuleEntry {
  const own = entry.custom || entry.description ? undefined : builtIn.entries[id];
  if (!own?.description || definitions.some((definition) => definition.id === id)) return entry;
  return { ...own, ...entry, description: withSavedNumbers(own.description, own, entry, numbers[`rule/${id}`] ?? {}) };
}

/** Makes rules from what was read from some books, or kept in a save. */
export function compileRules(data: RulesData, custom: readonly CustomAbility[] = []): CompiledRules {
  const entries = Object.fromEntries(
    Object.entries(data.entries).map(([id, entry]) => [id, described(id, entry, data)]),
  );
  const { dice = 0, sides = 0 } = data.numbers["rule/thyrburn-fallout"] ?? {};
  return bindRules({ ...data, entries }, readFalloutTable(data.fallout.table, dice, sides, {}), custom);
}
