import { facts } from "@coffin-canyon/definitions/facts";
import type { UnitTypeId } from "@coffin-canyon/definitions/ids";
import { type CardAbility, compiled, FLAGS, type Flag, type Rules } from "@coffin-canyon/engine";
import { type Description, synonymsIn } from "@coffin-canyon/rulebook/core";
import { displayName, nameKey } from "../names.ts";

/** The rulebook's names. A name matches by its letters or by a listed synonym, never by likeness. */
export interface Vocabulary {
  readonly qualityCap: number;
  ability(written: string): CardAbility | undefined;
  unitType(written: string): UnitTypeId | undefined;
  flag(written: string): Flag | undefined;
  nameOf(id: string): string;
  isOncePerGame(id: string): boolean;
  bonusOf(id: string): Bonus | undefined;
  readonly abilityNames: readonly string[];
}

/** The Defense or Movement that an ability always gives its holder, and whether that is all that it does. */
interface Bonus {
  readonly stat: "defense" | "move";
  readonly amount: number;
  readonly isAll: boolean;
}

function bonusIn(description: Description | undefined): Bonus | undefined {
  const { clauses = [] } = description ?? {};
  for (const clause of clauses) {
    if (clause.when !== "always" || clause.if || clause.limit) continue;
    for (const effect of clause.effects) {
      if (effect.do !== "modify" || effect.who || typeof effect.amount !== "number") continue;
      const stat = effect.stat === "movement" ? "move" : effect.stat;
      const isAll = clauses.length === 1 && clause.effects.length === 1;
      if (stat === "move" || stat === "defense") return { stat, amount: effect.amount, isAll };
    }
  }
  return undefined;
}

const known = new WeakMap<Rules, Vocabulary>();

/** The names that a set of rules defines, its custom abilities among them. */
export function vocabularyOf(rules: Rules | undefined): Vocabulary {
  const inForce = compiled(rules);
  const words = known.get(inForce) ?? gather(inForce);
  known.set(inForce, words);
  return words;
}

function gather(rules: Rules): Vocabulary {
  const { data, numbers, coded, xOf, nameOf } = compiled(rules);
  const idsOf = (wanted: string) =>
    Object.entries(data.entries).flatMap(([id, { kind }]) => (kind === wanted ? id : []));
  const abilityIds = idsOf("ability");
  const sameAs = synonymsIn(facts);
  const finder = <Id extends string>(ids: readonly Id[]) => {
    const byKey = new Map([
      ...ids.map((id) => [nameKey(nameOf(id)), id] as const),
      ...ids.map((id) => [nameKey(id), id] as const),
    ]);
    return (written: string) =>
      sameAs(written)
        .map((name) => byKey.get(nameKey(name)))
        .find(Boolean);
  };
  const findAbility = finder(abilityIds);

  return {
    qualityCap: numbers.qualityCap.quality,
    ability(written) {
      // A name may end in a number of its own.
      const whole = findAbility(written);
      if (whole) return { id: whole };
      const { bare, x } = splitX(written);
      const id = findAbility(bare);
      if (id === undefined || x === undefined) return id === undefined ? undefined : { id };
      // A number on an ability that takes none makes it another ability.
      return coded.has(id) && xOf({ id }) === undefined ? undefined : { id, x };
    },
    unitType: finder(idsOf("unit-type") as UnitTypeId[]),
    flag: finder(FLAGS),
    nameOf: (id) => (Object.hasOwn(data.entries, id) ? nameOf(id) : displayName(id.replaceAll("-", "_"))),
    isOncePerGame: (id) => data.entries[id]?.timing === "once-per-game" || data.entries[id]?.limit === "game",
    bonusOf: (id) => bonusIn(data.entries[id]?.description),
    abilityNames: abilityIds.map(nameOf),
  };
}

/** Parts `Impact(3)`, `Blast (3")` or `armored_2` into name and X. A remark in brackets is neither. */
export function splitX(written: string): { bare: string; x?: number; remark?: string } {
  const text = written.trim();
  const numbered = /(?:\(\s*|[ _-])?(?<![\d.])(\d{1,3}(?:\.\d+)?)\s*(?:["”″]|in|inch|inches)?\s*\)?$/i.exec(text);
  if (numbered && !text.slice(0, numbered.index).includes("(")) {
    return { bare: text.slice(0, numbered.index).trim(), x: Number(numbered[1]) };
  }
  const remark = text.endsWith(")") ? text.indexOf("(") : -1;
  return remark > 0
    ? { bare: text.slice(0, remark).trim(), remark: text.slice(remark + 1, -1).trim() }
    : { bare: text };
}
