import type { Rules } from "@coffin-canyon/engine";
import { replaceExamples } from "@coffin-canyon/rulebook";
import type { Book, ExampleSource, Rule } from "@coffin-canyon/rulebook/core";
import { type Draft, draftOf, sourceOf } from "./drafts.ts";
import { judgeExample, type Verdict } from "./outdated.ts";

/** How one example fares under the drafts. */
export type ExampleReport = Verdict & {
  /** The key and the name of the rule that it stands under. */
  readonly rule: string;
  readonly ruleName: string;
  /** Its place among that rule's examples. */
  readonly index: number;
  readonly title: string;
  readonly data: unknown;
};

export function judgeRule({ key, name, examples }: Rule, rules: Rules): ExampleReport[] {
  return examples.map((example, index) => {
    const { title, data } = example;
    return { rule: key, ruleName: name, index, title, data, ...judgeExample(example, rules) };
  });
}

/** The drafts that hold some outdated examples, rewritten. A built-in rule that had no draft gets one. */
export function acceptInto(drafts: readonly Draft[], book: Book, reports: readonly ExampleReport[]): Draft[] {
  const pending = new Map<string, { draft: Draft; replacements: [ExampleSource, string][] }>();
  for (const report of reports) {
    const rule = book.rules.find(({ key }) => key === report.rule);
    const example = rule?.examples[report.index];
    if (!rule || !example || report.status !== "outdated") continue;
    const own = drafts.find(({ id }) => id === rule.position.file);
    const written = own ?? draftOf(rule.key);
    if (!written) continue;
    // A draft that began as this rule may have become another.
    let draft = written;
    while (!own && drafts.some(({ id }) => id === draft.id)) draft = { ...draft, id: `${draft.id}+` };
    const line = example.position.line - (own ? sourceOf(own).added : rule.position.line - 1);
    const entry = pending.get(draft.id) ?? { draft, replacements: [] };
    entry.replacements.push([{ ...example, position: { ...example.position, line } }, report.yaml]);
    pending.set(draft.id, entry);
  }
  return [...pending.values()].map(({ draft, replacements }) => ({
    ...draft,
    markdown: replaceExamples(draft.markdown, replacements),
  }));
}
