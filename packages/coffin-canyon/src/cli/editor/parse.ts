import { type Book, type Rule, type RuleKind, TIMING_LABELS } from "@coffin-canyon/rulebook/core";
import { gameOf, readBooks } from "../load-rules.ts";
import { type CommonOptions, printResult } from "../shared.ts";
import { BUILT_IN, rulingsPicked, withOverlays } from "./built-in.ts";
import { counted, indented } from "./words.ts";

const LISTS: readonly (readonly [kind: RuleKind, field: string, one: string, many?: string])[] = [
  ["ability", "abilities", "ability", "abilities"],
  ["trait", "traits", "Terrain Trait"],
  ["unit-type", "unitTypes", "Unit Type"],
  ["canyon-state", "canyonStates", "Canyon State"],
  ["game-mode", "gameModes", "game mode"],
  ["section", "sections", "other section"],
];

/** The command `parse`. */
export async function parse(path: string | undefined, options: CommonOptions): Promise<void> {
  const [read = BUILT_IN["coffin-canyon"]] = path === undefined ? [] : await readBooks(path);
  const game = (await gameOf(read)) ?? "coffin-canyon";
  rulingsPicked(options, game);
  const book = await withOverlays(read, game, options);
  const result = {
    format: book.format,
    ...Object.fromEntries(
      LISTS.map(([kind, field]) => [field, ofKind(book, kind).map(({ blocks: _, examples: __, ...rule }) => rule)]),
    ),
    rulings: book.rulings.map(({ blocks: _, ...ruling }) => ruling),
  };
  printResult(options, result, () => describe(book));
}

/** A name that is defined twice is listed once; `check` tells of the other. */
function ofKind(book: Book, kind: RuleKind): Rule[] {
  return book.rules.filter(
    (rule) => rule.kind === kind && (kind === "section" ? rule.text !== "" : !rule.key.includes("~")),
  );
}

function describe(book: Book): string {
  const lists = LISTS.flatMap(([kind, , one, many]) => {
    const rules = ofKind(book, kind);
    const names = kind === "ability" ? rules.map(describeAbility).join("\n") : rules.map(({ name }) => name).join(", ");
    return rules.length > 0 ? [`${counted(rules.length, one, many)}\n${indented(names)}`] : [];
  });
  const rulings = `${counted(book.rulings.length, "ruling")}\n  ${book.rulings.map(({ id }) => id).join(", ")}`;
  return [...lists, ...(book.rulings.length > 0 ? [rulings] : [])].join("\n");
}

function describeAbility({ category = " ", name, takesX, timing = "passive" }: Rule): string {
  return `${category}  ${`${name}${takesX ? "(X)" : ""}`.padEnd(24)} ${TIMING_LABELS[timing]}`;
}
