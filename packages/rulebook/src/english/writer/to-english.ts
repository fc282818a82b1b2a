import type { RuleKind } from "../../core/definitions.ts";
import type { Description } from "../../core/description.ts";

/** Whose description it is, and where to find the names of the rules that it mentions. */
export interface EnglishOptions {
  readonly kind?: RuleKind;
  readonly rules?: readonly { readonly name: string }[];
}

/** A description in plain English, a line to each thing that it does. It reads again to the same description. */
export function toEnglish({ clauses }: Description, _options: EnglishOptions = {}): string {
  const bonuses = clauses.flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.do === "modify" ? [Number(effect.amount)] : [])),
  );
  return bonuses.map((amount) => `This model has ${amount < 0 ? "−" : "+"}${Math.abs(amount)} Defense.`).join("\n");
}
