import { facts } from "@coffin-canyon/definitions/facts";
import { type UnitTypeId, unitTypeIds } from "@coffin-canyon/definitions/ids";
import { type CardAbility, compiled, FLAGS, type Flag, type Rules } from "@coffin-canyon/engine";
import { nameKey } from "../names.ts";

/** The rulebook's names. A name matches by its letters or by a listed synonym, never by likeness. */
export interface Vocabulary {
  readonly qualityCap: number;
  ability(written: string): CardAbility | undefined;
  unitType(written: string): UnitTypeId | undefined;
  flag(written: string): Flag | undefined;
}

/** The names that a set of rules defines, its custom abilities among them. */
export function vocabularyOf(rules: Rules | undefined): Vocabulary {
  const { data, numbers, coded, xOf } = compiled(rules);
  const abilityIds = Object.entries(data.entries).flatMap(([id, { kind }]) => (kind === "ability" ? id : []));
  const rows = facts.rulings.find(({ id }) => id === "synonyms")?.tables[0]?.rows ?? [];
  const synonyms = new Map(rows.map(([from = "", to = ""]) => [nameKey(from), nameKey(to)]));
  const finder = <Id extends string>(ids: readonly Id[]) => {
    const byKey = new Map(ids.map((id) => [nameKey(id), id]));
    return (written: string) => byKey.get(nameKey(written)) ?? byKey.get(synonyms.get(nameKey(written)) ?? "");
  };
  const findAbility = finder(abilityIds);

  return {
    qualityCap: numbers.qualityCap.quality,
    ability(written) {
      const { bare, x } = splitX(written);
      const id = findAbility(bare);
      if (id === undefined || x === undefined) return id === undefined ? undefined : { id };
      // A number on an ability that takes none makes it another ability.
      return coded.has(id) && xOf({ id }) === undefined ? undefined : { id, x };
    },
    unitType: finder(unitTypeIds),
    flag: finder(FLAGS),
  };
}

/** Parts `Impact(3)`, `Blast (3")` or `armored_2` into name and X. A remark in brackets is neither. */
export function splitX(written: string): { bare: string; x?: number } {
  const text = written.trim();
  const numbered = /(?:\(\s*|[ _-])?(?<![\d.])(\d{1,3})\s*(?:["”″]|in|inch|inches)?\s*\)?$/i.exec(text);
  if (numbered && !text.slice(0, numbered.index).includes("(")) {
    return { bare: text.slice(0, numbered.index).trim(), x: Number(numbered[1]) };
  }
  const remark = text.endsWith(")") ? text.indexOf("(") : -1;
  return { bare: remark > 0 ? text.slice(0, remark).trim() : text };
}
