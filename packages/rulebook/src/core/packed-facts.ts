import type { BookFacts, RuleFacts } from "./definitions.ts";
import { toId } from "./names.ts";

type Derivable = "id" | "key" | "quantities" | "tables";

/** A book's facts without what follows from the rest, since every browser that plays must download them. */
export interface PackedFacts extends Omit<BookFacts, "rules"> {
  readonly rules: readonly (Omit<RuleFacts, Derivable> & Partial<Pick<RuleFacts, Derivable>>)[];
}

export function packFacts(facts: BookFacts): PackedFacts {
  const rules = facts.rules.map(({ id, key, quantities, tables, ...rest }) => ({
    ...rest,
    ...(id !== toId(rest.name) && { id }),
    ...(key !== id && { key }),
    ...(quantities.length > 0 && { quantities }),
    ...(tables.length > 0 && { tables }),
  }));
  return { ...facts, rules };
}

export function unpackFacts(packed: PackedFacts): BookFacts {
  const rules = packed.rules.map((rule) => {
    const { id = toId(rule.name), key = id, quantities = [], tables = [] } = rule;
    return { ...rule, id, key, quantities, tables };
  });
  return { ...packed, rules };
}
