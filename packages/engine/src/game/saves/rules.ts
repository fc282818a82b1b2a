import { InputError } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import type { CustomAbility } from "../../abilities/custom.ts";
import { descriptionSchema } from "../../effects/description-schema.ts";
import { compiled } from "../../rules/bind.ts";
import { compileRules } from "../../rules/compile.ts";
import type { CompiledRules, RulesData } from "../../rules/types.ts";
import { parseData } from "../../state/schema-parts.ts";
import { checksum } from "./checksum.ts";

const rulesSchema = v.looseObject({
  numbers: v.record(v.string(), v.record(v.string(), v.number())),
  entries: v.record(
    v.string(),
    v.looseObject({ name: v.string(), kind: v.string(), description: v.optional(descriptionSchema) }),
  ),
  fallout: v.looseObject({ table: v.looseObject({}), provisional: v.boolean() }),
  rulings: v.record(v.string(), v.string()),
});

/** Those of the abilities that the saved rules have code for. */
export function customIn({ entries }: RulesData, abilities: readonly CustomAbility[]): CustomAbility[] {
  return abilities.filter(({ id }) => entries[id]?.custom);
}

/** The saved rules. The built-in ones fill in only what was not yet read from the text when the game was saved. */
export function restoreRules(stored: unknown, abilities: readonly CustomAbility[]): CompiledRules {
  const { data } = compiled();
  if (checksum(stored) === checksum(data)) return compiled();
  parseData(rulesSchema, stored, "damaged-save", ["rules"]);
  const saved = stored as RulesData;
  for (const [id, { name, custom }] of Object.entries(saved.entries)) {
    if (!custom || abilities.some((ability) => ability.id === id)) continue;
    throw new InputError(
      "missing-ability",
      `This game was played with the custom ability ${name}. Pass it to loadGame in "abilities".`,
    );
  }
  const numbers = { ...saved.numbers };
  for (const [key, current] of Object.entries(data.numbers)) numbers[key] = { ...current, ...saved.numbers[key] };
  return compileRules(
    {
      ...saved,
      numbers,
      entries: { ...data.entries, ...saved.entries },
      rulings: { ...data.rulings, ...saved.rulings },
    },
    customIn(saved, abilities),
  );
}
