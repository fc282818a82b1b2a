import type { Lock } from "@coffin-canyon/rulebook";
import { type Book, type BookFacts, packFacts, type Quantity, type RuleKind } from "@coffin-canyon/rulebook/core";

export const HEADER = "// Generated from rules-source by `npm run generate`. Do not edit.\n";

const FAMILIES: readonly (readonly [kind: RuleKind, type: string, list: string, what: string])[] = [
  ["ability", "AbilityId", "abilityIds", "ability"],
  ["trait", "TraitId", "traitIds", "Terrain Trait"],
  ["unit-type", "UnitTypeId", "unitTypeIds", "Unit Type"],
  ["canyon-state", "CanyonStateId", "canyonStateIds", "Canyon State"],
  ["game-mode", "GameModeId", "gameModeIds", "game mode"],
];

function union(names: readonly string[]): string {
  return [...new Set(names)].map((name) => JSON.stringify(name)).join(" | ") || "never";
}

/**
 * The module that gives a book's ids as union types and as lists. The types go on naming a rule that the `lock` holds
 * and an editor has deleted, so that no program stops compiling.
 */
export function idsModule(book: Book, lock: Lock = new Map()): string {
  const gone = [...lock].filter(([key]) => !key.startsWith("ruling/") && !book.rules.some((rule) => rule.key === key));
  const families = FAMILIES.map(([kind, type, list, what]) => {
    const ids = [...new Set(book.rules.filter((rule) => rule.kind === kind).map(({ id }) => id))];
    const named = [...ids, ...gone.filter(([, each]) => each.kind === kind).map(([key]) => key.replace(/^.*\//, ""))];
    const listType = named.length > ids.length ? `unknown as readonly ${JSON.stringify(named)}` : "const";
    return [
      `/** The id of each ${what}, in the book's order. */`,
      `export const ${list} = ${JSON.stringify(ids)} as ${listType};`,
      `/** The id of any ${what}. */`,
      `export type ${type} = ${union(named)};`,
    ].join("\n");
  });
  const goneRulings = [...lock.keys()]
    .flatMap((key) => /^ruling\/(.+)/.exec(key)?.[1] ?? [])
    .filter((id) => !book.rulings.some((ruling) => ruling.id === id));
  const options = book.rulings
    .filter((ruling) => ruling.options.length > 0)
    .map((ruling) => `  ${JSON.stringify(ruling.id)}: ${union(ruling.options.map(({ id }) => id))};\n`)
    .concat(goneRulings.map((id) => `  ${JSON.stringify(id)}: string;\n`));
  return [
    HEADER,
    ...families,
    `/** The key of any rule. */\nexport type RuleKey = ${union([...book.rules.map(({ key }) => key), ...gone.map(([key]) => key)])};`,
    `/** The id of any ruling. */\nexport type RulingId = ${union([...book.rulings.map(({ id }) => id), ...goneRulings])};`,
    `/** The alternatives of each ruling that has some. */\nexport interface RulingOptions {\n${options.join("")}}\n`,
  ].join("\n");
}

/** A book without prose and positions, small enough to ship with the engine. */
export function toFacts(book: Book): BookFacts {
  const bare = (quantities: readonly Quantity[]): Quantity[] => quantities.map(({ position: _, ...rest }) => rest);
  return {
    format: book.format,
    rules: book.rules.map(
      ({
        id,
        key,
        name,
        kind,
        timing,
        category,
        limit,
        takesX,
        qualifier,
        formerNames,
        wording,
        description,
        quantities,
        tables,
        rulings,
      }) => ({
        ...(rulings.length > 0 && /ability|trait|unit-type/.test(kind) && { rulings }),
        ...{ id, key, name, kind, timing, category, limit, takesX, qualifier, formerNames, wording, description },
        ...{ quantities: bare(quantities), tables },
      }),
    ),
    rulings: book.rulings.map(({ id, options, provisional, wording, quantities, tables }) => ({
      ...{ id, provisional, wording, options: options.map((option) => ({ id: option.id })) },
      ...{ quantities: bare(quantities), tables },
    })),
  };
}

/** A string of JSON loads faster than a literal, and costs the type checker nothing. */
export function parsed(value: unknown): string {
  return `/* @__PURE__ */ JSON.parse('${JSON.stringify(value).replace(/[\\']/g, "\\$&")}')`;
}

export function bookModule(book: Book): string {
  return `${HEADER}import type { Book } from "@coffin-canyon/rulebook/core";

export const book: Book = ${parsed(book)};
`;
}

/** The book's Markdown, for the workshop to open a rule as it is written. */
export function sourcesModule(sources: readonly { readonly file: string; readonly text: string }[]): string {
  return `${HEADER}export const sources: readonly { readonly file: string; readonly text: string }[] = ${parsed(sources)};\n`;
}

/** Only what play needs of the supplement: no code reads its numbers or its sections. */
function toSupplementFacts(book: Book): BookFacts {
  const rules = toFacts(book)
    .rules.filter(({ kind }) => kind !== "section")
    .map((rule) => ({ ...rule, wording: "", quantities: [], tables: [] }));
  return { format: book.format, isSupplement: true, rules, rulings: [] };
}

export function factsModule(book: Book): string {
  return `${HEADER}import { type BookFacts, unpackFacts } from "@coffin-canyon/rulebook/core";

export const facts: BookFacts = /* @__PURE__ */ unpackFacts(${parsed(packFacts(book.isSupplement ? toSupplementFacts(book) : toFacts(book)))});
`;
}
