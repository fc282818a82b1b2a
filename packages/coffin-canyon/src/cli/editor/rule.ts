import { type Book, KIND_NAMES, lookUp, type Rule, type Ruling, TIMING_LABELS } from "@coffin-canyon/rulebook/core";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printMessage, printResult } from "../shared.ts";
import { SUPPLEMENT } from "./books.ts";
import { BUILT_IN, rulingsPicked, withOverlays } from "./built-in.ts";
import { indented } from "./words.ts";

type Picks = Readonly<Record<string, string>>;

/** The command `rule`. The supplement is asked where the rulebook has no such term, and Grave Coffins last. */
export async function showRule(term: string, options: CommonOptions): Promise<void> {
  const suggestions: string[] = [];
  for (const place of ["coffin-canyon", "supplement", "grave-coffins"] as const) {
    const game = place === "supplement" ? "coffin-canyon" : place;
    const picks = rulingsPicked(options, game);
    const book = place === "supplement" ? SUPPLEMENT : await withOverlays(BUILT_IN[game], game, options);
    const { rules, ruling, suggestions: nearest } = lookUp(book, term);
    const [rule, ...namesakes] = rules;
    if (rule) {
      const result = {
        ...asData(rule, book),
        game,
        book: place,
        alsoNamed: namesakes.map((each) => asData(each, book)),
      };
      const apart =
        ruling && !rules.some(({ rulings }) => rulings.includes(ruling.id)) ? [describeRuling(ruling, picks)] : [];
      return printResult(options, result, () =>
        [...rules.map((each) => describeRule(each, book, picks)), ...apart].join("\n\n"),
      );
    }
    if (ruling) {
      const { blocks: _, ...data } = ruling;
      const host = book.rules.find(({ key }) => key === ruling.rule)?.name;
      const result = { ...data, name: `Ruling ${ruling.id}`, kind: "ruling", game };
      return printResult(
        options,
        result,
        () => `${describeRuling(ruling, picks)}\n  It stands beside ${host ?? "no rule"}.`,
      );
    }
    suggestions.push(...nearest);
  }
  process.exitCode = EXIT_PROBLEM_FOUND;
  if (options.json) printResult(options, { term, suggestions }, () => "");
  const hint =
    suggestions.length > 0 ? `Did you mean ${suggestions.join(" or ")}?` : "The command parse lists them all.";
  printMessage(`No rule is named "${term}". ${hint}`);
}

function rulingsBeside(rule: Rule, book: Book): Ruling[] {
  return book.rulings.filter(({ id }) => rule.rulings.includes(id));
}

function asData(rule: Rule, book: Book): object {
  const { blocks: _, examples, ...data } = rule;
  return {
    ...data,
    rulings: rulingsBeside(rule, book).map(({ blocks: __, ...ruling }) => ruling),
    examples: examples.map(({ title, yaml }) => ({ title, yaml })),
  };
}

function describeRule(rule: Rule, book: Book, picks: Picks): string {
  const title = `${rule.name}${rule.takesX ? "(X)" : ""}${rule.timing ? ` — ${TIMING_LABELS[rule.timing]}` : ""}`;
  const what =
    rule.kind === "section" ? book.chapters.find(({ id }) => id === rule.chapter)?.name : KIND_NAMES[rule.kind];
  const edition = book.isSupplement && ["from the author's later edition", rule.qualifier?.toLowerCase()];
  const notes = [what !== rule.name && what, ...(edition || [])].filter(Boolean).join(", ");
  const named = book.rules.filter(({ key }) => rule.references.includes(key)).map(({ name }) => name);
  return [
    notes ? `${title} (${notes})` : title,
    indented(rule.text),
    ...rulingsBeside(rule, book).map((ruling) => indented(describeRuling(ruling, picks))),
    ...(named.length > 0 ? [`  See also: ${named.join(", ")}`] : []),
  ].join("\n\n");
}

function describeRuling({ id, provisional, text, options, reason }: Ruling, picks: Picks): string {
  const choices = options.map((option, index) => {
    const marks = [...(index === 0 ? ["default"] : []), ...(picks[id] === option.id ? ["picked"] : [])];
    return `- ${option.id}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}: ${option.text}`;
  });
  const heading = `${provisional ? "Provisional ruling" : "Ruling"} ${id} (this project's reading, not the author's rule)`;
  return `${heading}\n${indented([text, ...choices, `Why: ${reason}`].join("\n"))}`;
}
