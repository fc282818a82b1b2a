import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import type { BuiltInForGames, RulesOptions } from "./types.ts";

export function chooseRulings(
  open: BuiltInForGames["options"],
  base: Readonly<Record<string, string>>,
  picks: RulesOptions["rulings"] = {},
): Record<string, string> {
  for (const [id, option] of Object.entries(picks)) {
    const options = Object.hasOwn(open, id) ? open[id] : undefined;
    if (!options) {
      const ids = Object.keys(open);
      throw new InputError(
        "unknown-name",
        `No ruling "${id}" has alternatives.${didYouMean(id, ids) || ` These do: ${ids.join(", ")}.`}`,
      );
    }
    if (!options.includes(option)) {
      throw new InputError(
        "unknown-name",
        `The ruling ${id} has no option "${option}". Its options are ${options.join(", ")}.`,
      );
    }
  }
  return { ...base, ...picks };
}
