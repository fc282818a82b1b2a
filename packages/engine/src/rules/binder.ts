import type { RulingOptions } from "@coffin-canyon/definitions/ids";
import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "../abilities/custom.ts";
import type { Definition } from "../abilities/define.ts";
import type { Grant } from "../effects/grant.ts";
import { heldOnGround } from "../effects/lent.ts";
import { partsOf } from "../effects/survey.ts";
import { builtIn } from "../generated/built-in.ts";
import type { Held, HeldRule } from "../play/hooks.ts";
import { consequences } from "./consequences.ts";
import { defaultXOf, definitionOf, spanOf } from "./definition-of.ts";
import type { FalloutRow } from "./fallout-table.ts";
import type { GameWork } from "./game-work.ts";
import type { CoreNumbers } from "./numbers.ts";
import type { CompiledRules, RuleEntry, Rules, RulesData } from "./types.ts";

/** The code and the tables that rules are bound with. A game needs more of them than odds between cards do. */
export interface Workings {
  readonly definitions: readonly Definition[];
  readonly game: GameWork | null;
  readonly fallout: readonly FalloutRow[];
  readonly custom: readonly CustomAbility[];
  /** The name of a rule that has no entry. */
  readonly nameOf: (key: string) => string;
}

/** Where several rules answer one moment: abilities in the book's order, then Unit Types, then a developer's own. */
function orderOf({ kind, custom }: RuleEntry): number {
  return custom ? 2 : Number(kind !== "ability");
}

/** Binds the code to numbers that have been read. */
export function bind(data: RulesData, workings: Workings): CompiledRules {
  const { definitions, game, fallout, custom } = workings;
  const keys = Object.keys(builtIn.numbers);
  const numbers = Object.fromEntries(
    Object.entries(builtIn.sources).map(([name, place]) => [name, data.numbers[keys[place] as string]]),
  ) as CoreNumbers;
  const nameOf = (key: string): string =>
    (Object.hasOwn(data.entries, key) ? data.entries[key]?.name : workings.nameOf(key)) ?? key;
  const code = new Map(definitions.map((definition) => [definition.id, definition]));
  const byId = new Map<string, { definition: Definition; rule: HeldRule }>();
  const statuses = new Map<string, Grant & { rule: string }>();
  const listed = Object.entries(data.entries);
  for (const [id, entry] of listed.toSorted(([, a], [, b]) => orderOf(a) - orderOf(b))) {
    const { description } = entry;
    const definition = description ? definitionOf(id, description, entry) : code.get(id);
    if (!definition) continue;
    const { timing = "passive", limit } = entry;
    const rule: HeldRule = {
      ...data.numbers[`rule/${id}`],
      rule: id,
      ...(definition.rulings?.[0] && { ruling: definition.rulings[0] }),
      name: nameOf(id),
      x: defaultXOf(definition, numbers),
      timing,
      limit: description ? spanOf(definition.description) : timing === "once-per-game" ? "game" : limit,
    };
    byId.set(id, { definition, rule });
    for (const given of definition.description ? partsOf(definition.description).grants : [])
      if (given.status && !statuses.has(given.status)) statuses.set(given.status, { ...given, rule: id });
  }
  const traits = [
    ...new Set([...traitIds, ...listed.flatMap(([id, { kind }]) => (kind === "trait" ? [id as TraitId] : []))]),
  ];
  return {
    data,
    custom,
    warnings: [],
    numbers,
    sourceOf: (name) => (keys[builtIn.sources[name]] as string).replace(/^\w+\//, ""),
    nameOf,
    xOf: ({ id, x }) => x ?? (byId.get(id)?.definition.x && byId.get(id)?.rule.x),
    rulings: data.rulings as unknown as RulingOptions,
    coded: byId,
    traits,
    ground: traits.flatMap((id) => (byId.has(id) ? [heldOnGround(byId.get(id) as Held)] : [])),
    statuses,
    fallout,
    hauntCard: { ...numbers.haunt, range: null, types: [], abilities: [], flags: [] },
    consequences,
    game,
    kits: new WeakMap(),
  };
}

export function asCompiled(rules: Rules): CompiledRules {
  if (typeof rules !== "object" || rules === null || !("coded" in rules)) {
    throw new InputError("bad-rules", "Rules must come from createRules().");
  }
  return rules as CompiledRules;
}
