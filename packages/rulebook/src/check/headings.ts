import { nearestNames, TIMING_LABELS } from "../core/index.ts";
import { type Diagnostic, error, warning } from "../diagnostic.ts";
import { withoutEditorsMarks, withUsualTitle } from "../layout/editors-marks.ts";
import { withoutExportMarks, withoutInlineMarkup } from "../layout/lines.ts";
import { readTitle } from "../layout/title.ts";
import type { Entry } from "../parse/parse-book.ts";
import { USES_X } from "../parse/rule.ts";
import { termKey } from "../parse/terms.ts";
import { isSoundTitle, shareOfCapitals, toTitleCase } from "../text/casing.ts";
import type { Context } from "./context.ts";

const MANY_HEADINGS = 10;

/** A heading as it stands in the file. */
export function writtenHeading({ section: { layout, position } }: Entry): string {
  const line = withUsualTitle(withoutExportMarks(withoutEditorsMarks(layout.kept[position.line - 1] ?? "")));
  return withoutInlineMarkup(line.replace(/^ *#+| #+$/g, "")).trim();
}

/** Finds headings that are neither in Title Case nor, in plain text, in capitals. */
export function checkHeadingCase({ entries }: Context): Diagnostic[] {
  const found = entries.flatMap((entry) => {
    const { title, layout, position } = entry.section;
    const { name } = readTitle(writtenHeading(entry));
    const [stem = name] = name.split(/ ?[–—] ?| -+ /);
    const isShouted = shareOfCapitals(stem) === 1 && (layout.format === "plain" || !/\p{L}{4}/u.test(name));
    const isOwnLine = title && termKey(name) === termKey(title.name);
    if (!isOwnLine || isShouted || isSoundTitle(name) || toTitleCase(name) === name) return [];
    return [
      warning("odd-case", position, `The heading "${name}" is in odd letter case.`, `Write "${toTitleCase(name)}".`),
    ];
  });
  const [first] = found;
  // Where most headings are so, it is the book's style, and one finding says it.
  if (!first || found.length < Math.max(MANY_HEADINGS, entries.length / 2)) return found;
  return [{ ...first, message: `${first.message} So are ${found.length - 1} more.` }];
}

/** Finds abilities whose title and text disagree on whether they take an X. */
export function checkParameters({ entries }: Context): Diagnostic[] {
  return entries.flatMap(({ rule, section }) => {
    if (!rule.timing || USES_X.test(rule.text) === section.title?.declaresX) return [];
    const title = (mark: string): string => `"${rule.name}${mark} — ${TIMING_LABELS[rule.timing ?? "passive"]}"`;
    if (section.title?.declaresX) {
      const message = `${rule.name} declares X in its title, and its text never uses it.`;
      return [warning("unused-x", rule.position, message, `Say what X does, or write ${title("")}.`)];
    }
    const message = `${rule.name} uses X in its text without declaring it in its title.`;
    return [error("undeclared-x", rule.position, message, `Write ${title("(X)")}.`)];
  });
}

/** Finds headings that were meant as abilities but give no timing that the parser knows. */
export function checkTimingLabels({ entries, book, base }: Context): Diagnostic[] {
  const labels = Object.values(TIMING_LABELS);
  const lettered = new Set(book.chapters.filter(({ category }) => category).map(({ id }) => id));
  const repeated = new Set(book.rules.filter(({ key }) => key.includes("~")).map(({ id }) => id));
  return entries.flatMap(({ rule, section }) => {
    const known = rule.kind === "section" && base?.rules.find(({ key }) => key === rule.key)?.timing;
    if (known) {
      const message = `${rule.name} has lost the timing in its title, so it is not read as an ability.`;
      return [error("missing-timing", rule.position, message, `Write "${rule.name} — ${TIMING_LABELS[known]}".`)];
    }
    if (rule.kind !== "section" || rule.depth !== 2 || repeated.has(rule.id)) return [];
    const [, name, label] = /^(.+?) ?(?: -+ |[–—]) ?(.+)$/.exec(rule.name) ?? [];
    const [nearest] = label ? nearestNames(label, labels) : [];
    if (name && (nearest || lettered.has(rule.chapter))) {
      const fix = nearest ? `Write "${name} — ${nearest}".` : `End the title in one of: ${labels.join(", ")}.`;
      return [
        error(
          "unknown-timing",
          rule.position,
          `"${label}" is not a timing, so ${name} is not read as an ability.`,
          fix,
        ),
      ];
    }
    if (!lettered.has(rule.chapter) || section.layout.format === "plain" || repeated.size > 0) return [];
    const message = `${rule.name} stands among the abilities with no timing, so it is not read as one.`;
    return [warning("missing-timing", rule.position, message, `If it is an ability, write "${rule.name} — Passive".`)];
  });
}
