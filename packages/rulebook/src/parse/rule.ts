import { type Rule, type RuleKind, toId, type UsageLimit } from "../core/index.ts";
import { wordingOf } from "../diff/wording.ts";
import { BUILT_IN_NAMES } from "../generated/names.ts";
import { familyUnder, readFormerNames } from "../layout/title.ts";
import { isSoundTitle, toTitleCase } from "../text/casing.ts";
import { blocksText, isAside, tablesIn, withoutAsides } from "./blocks.ts";
import type { Body } from "./body.ts";
import { quantitiesIn } from "./passages.ts";
import type { Section } from "./sections.ts";

/** The name given to text that stands above a file's first heading. */
const UNTITLED = "Preamble";
const LIMIT =
  /\b(?:once|one time|1 time|one use)\b(?: [\p{L}'’]+){0,4}? (?:per|a|an|each|every) (activation|round|game)\b/giu;

/** A house rule is read by itself, and may use the new name of a built-in rule that was renamed. */
const RENAMED: ReadonlyMap<string, string> = new Map(
  BUILT_IN_NAMES.flatMap(({ name, formerNames: [first] = [] }: { name: string; formerNames?: readonly string[] }) =>
    first ? [[toId(name), first] as const] : [],
  ),
);

/** The letter X where it stands for a number. */
export const USES_X = /(?<![\p{L}\d'’-]|\d )x(?![\p{L}\d]| ?\d|-(?!inch))/iu;

/** What each section is, told from its title and from the heading that it stands under. */
export function kindsOf(sections: readonly Section[]): RuleKind[] {
  const above: Section[] = [];
  const parents = sections.map((section) => {
    while ((above.at(-1)?.depth ?? 0) >= section.depth) above.pop();
    above.push(section);
    return above.at(-2);
  });
  const familyOf = (section?: Section): RuleKind | undefined => section?.title && familyUnder(section.title.name);
  // A chapter may share its name with the heading that holds the family.
  const outer = new Set(
    parents.filter((parent, index) => familyOf(parent) && familyOf(parent) === familyOf(sections[index])),
  );
  return sections.map((section, index) => {
    const parent = parents[index];
    if (section.title?.timing) return "ability";
    return (parent && parent.depth > 1 && !outer.has(parent) && familyOf(parent)) || "section";
  });
}

/** A section as a rule, before it has a place in a chapter and links to other rules. */
export function toRule(section: Section, body: Body, kind: RuleKind): Rule {
  const { name: written = UNTITLED, timing, qualifier, declaresX = false, category } = section.title ?? {};
  const name = isSoundTitle(written) ? written : toTitleCase(written);
  const formerNames = body.passages.flatMap(({ spans, text }) => (isAside(spans) ? readFormerNames(text) : []));
  const first = formerNames[0] ?? RENAMED.get(toId(name)) ?? name;
  const id = toId(category ? `${category} ${first}` : first) || "untitled";
  const stated = blocksText(withoutAsides(body.blocks));
  const text = blocksText(body.blocks);
  const limit = timing === "once-per-game" ? "game" : limitIn(stated, kind);
  return {
    id,
    key: kind === "canyon-state" || kind === "game-mode" ? `${kind}/${id}` : id,
    name,
    kind,
    ...(timing && { timing }),
    ...(category && { category }),
    ...(limit && { limit }),
    ...(kind === "ability" && { takesX: declaresX || USES_X.test(stated) }),
    ...(qualifier && { qualifier }),
    ...(formerNames.length > 0 && { formerNames }),
    wording: wordingOf(body),
    quantities: quantitiesIn(withoutAsides(body.passages)),
    tables: tablesIn(body.blocks),
    chapter: id,
    depth: section.depth,
    text,
    blocks: body.blocks,
    references: [],
    rulings: body.rulings.map(({ ruling }) => ruling.id),
    examples: body.examples,
    position: section.position,
  };
}

/** A section that names several limits explains them, and has none of its own. */
function limitIn(text: string, kind: RuleKind): UsageLimit | undefined {
  const limits = [...text.matchAll(LIMIT)].map(([, span]) => span?.toLowerCase() as UsageLimit);
  return kind === "section" && new Set(limits).size > 1 ? undefined : limits[0];
}
