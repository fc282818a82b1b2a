import type { Definition } from "../abilities/define.ts";
import { duelAbilities } from "../abilities/duel-registry.ts";
import { misaimed } from "../abilities/targets.ts";
import { unitTypes } from "../abilities/unit-types.ts";
import { forDuels } from "../generated/for-duels.ts";
import { bind } from "./binder.ts";
import { builtInData } from "./built-in-data.ts";
import { spelledBy } from "./spelling.ts";
import type { BuiltInForDuels, CompiledRules } from "./types.ts";

/** An ability that acts only in a game. Between cards its Action has only a model to aim at, and refuses that. */
function idle({ id, x, wants }: BuiltInForDuels["idle"][number]): Definition {
  const action: Definition["action"] = wants
    ? { suggest: () => [], plan: (_aim, rule) => misaimed(rule, wants) }
    : undefined;
  return { id, x, bindings: [], action };
}

let asBuilt: CompiledRules | undefined;

/** The built-in rules as far as an attack between cards can reach, so that a program of odds downloads no more. */
export function duelRules(): CompiledRules {
  asBuilt ??= bind(builtInData({ table: { header: [], rows: [] }, provisional: false }), {
    definitions: [...duelAbilities, ...forDuels.idle.map(idle), ...unitTypes],
    game: null,
    fallout: [],
    custom: [],
    nameOf: (key) => forDuels.names[key] ?? spelledBy(key),
  });
  return asBuilt;
}
