import type { CustomAbility } from "../abilities/custom.ts";
import { codeOf } from "../abilities/custom-code.ts";
import { definitions } from "../abilities/registry.ts";
import { forGames } from "../generated/for-games.ts";
import { asCompiled, bind } from "./binder.ts";
import { builtInData } from "./built-in-data.ts";
import type { FalloutRow } from "./fallout-table.ts";
import { gameWork } from "./game-work.ts";
import { chooseRulings } from "./rulings.ts";
import { spelledBy } from "./spelling.ts";
import type { CompiledRules, Rules, RulesData, RulesOptions } from "./types.ts";

let builtInNames: ReadonlyMap<string, string> | undefined;
let asBuilt: CompiledRules | undefined;

function nameOf(key: string): string {
  builtInNames ??= new Map(forGames.names.map(([id, name = spelledBy(id)]) => [id, name]));
  return builtInNames.get(key) ?? key;
}

/** Binds all of the engine's code to numbers that have been read. */
export function bindRules(
  data: RulesData,
  fallout: readonly FalloutRow[],
  custom: readonly CustomAbility[],
): CompiledRules {
  return bind(data, { definitions: [...definitions, ...custom.map(codeOf)], game: gameWork, fallout, custom, nameOf });
}

/** The engine's own view of a set of rules; the built-in ones where none are given. */
export function compiled(rules?: Rules): CompiledRules {
  if (rules === undefined) {
    asBuilt ??= bindRules(builtInData(forGames.falloutSource), forGames.fallout, []);
    return asBuilt;
  }
  return asCompiled(rules);
}

export function withRulings(rules: CompiledRules, picks: RulesOptions["rulings"]): CompiledRules {
  if (!picks) return rules;
  const { data, fallout, custom, warnings } = rules;
  return {
    ...bindRules({ ...data, rulings: chooseRulings(forGames.options, data.rulings, picks) }, fallout, custom),
    warnings,
  };
}
