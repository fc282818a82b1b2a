import type { Diagnostic } from "@coffin-canyon/rulebook";
import { type Book, findStated } from "@coffin-canyon/rulebook/core";
import { builtIn, builtInRules } from "./built-in.ts";
import { coffinCanyonCode } from "./game-code.ts";

/** Finds a changed number that the book repeats in a rule with no draft, where `check` has no words to mark. */
export function findEchoes(drafted: Book): Diagnostic[] {
  return (coffinCanyonCode.restated ?? []).flatMap(([first, second]): Diagnostic[] => {
    const [[quantity, number] = [], [, repeated] = []] = [findStated([drafted], first), findStated([builtIn], second)];
    const other = builtInRules.get(second[0]);
    if (!quantity?.position || !other || number === repeated || drafted.rules.some(({ key }) => key === other.key))
      return [];
    const message = `${other.name} gives this number too, and still says ${repeated}.`;
    const fix = `Play follows your ${number}. Add ${other.name} to the set and change it there too, so that players read one number.`;
    return [{ code: "two-numbers", severity: "warning", message, fix, ...quantity.position }];
  });
}
