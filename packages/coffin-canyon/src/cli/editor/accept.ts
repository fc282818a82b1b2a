import { realpath } from "node:fs/promises";
import { createInterface } from "node:readline/promises";
import { facts as supplement } from "@coffin-canyon/definitions/supplement-facts";
import { createRules, type Rules } from "@coffin-canyon/engine";
import { cite, replaceExamples } from "@coffin-canyon/rulebook";
import { didYouMean, type ExampleSource, InputError, toId } from "@coffin-canyon/rulebook/core";
import { onFile, readTextFile, writeAtomically } from "@coffin-canyon/rulebook/node";
import { judgeExample, type Verdict } from "../../editing/outdated.ts";
import { gameOf, loadBooks, readBooks } from "../load-rules.ts";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printMessage, printResult } from "../shared.ts";
import { rulingsPicked, SOURCE_FOLDER } from "./built-in.ts";
import { gameOfExample } from "./games.ts";
import { examplesInText, gatherExamples } from "./gather-examples.ts";
import { counted } from "./words.ts";

interface AcceptOptions extends CommonOptions {
  readonly all?: boolean;
  readonly only?: readonly string[];
}

interface Case {
  readonly example: ExampleSource;
  readonly verdict: Exclude<Verdict, { status: "holds" }>;
}

/** The rules at the path, where it holds any, with `--rules` on top. */
async function rulesAt(path: string, options: CommonOptions): Promise<Rules> {
  const own = await readBooks(path).catch((fault: unknown) => {
    if (fault instanceof InputError && fault.code === "not-a-rulebook") return [];
    throw fault;
  });
  const games = await Promise.all(own.map(gameOf));
  const books = own.filter((_, index) => games[index] === "coffin-canyon");
  return createRules({
    books: [supplement, ...books, ...(await loadBooks(options, "coffin-canyon"))],
    rulings: rulingsPicked(options, "coffin-canyon"),
  });
}

function describe({ example, verdict }: Case, label: string = verdict.status): string {
  const lines =
    verdict.status === "broken"
      ? [verdict.reason]
      : verdict.changes.map(({ step, what, before, after }) => `step ${step}  ${what}: ${before} → ${after}`);
  return [`${label.padEnd(8)}  ${example.title} (${cite(example.position)})`, ...lines].join(`\n${" ".repeat(10)}`);
}

async function askOneByOne(cases: readonly Case[]): Promise<Case[]> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const chosen: Case[] = [];
  try {
    for (const [index, each] of cases.entries()) {
      printMessage(describe(each));
      const typed = await terminal.question("Accept? y(es), n(o), a(ll the rest), q(uit): ").catch(() => "q");
      const answer = typed.trim().toLowerCase()[0];
      if (answer === "a") return [...chosen, ...cases.slice(index)];
      if (answer === "q") break;
      if (answer === "y") chosen.push(each);
    }
    return chosen;
  } finally {
    terminal.close();
  }
}

async function choose(cases: readonly Case[], { all, only, json }: AcceptOptions): Promise<readonly Case[]> {
  if (all) return cases;
  if (!only) return process.stdin.isTTY && process.stderr.isTTY && !json ? askOneByOne(cases) : [];
  const titles = cases.map(({ example }) => example.title);
  const unknown = only.find((title) => !titles.some((each) => toId(each) === toId(title)));
  if (unknown === undefined)
    return cases.filter(({ example }) => only.some((title) => toId(title) === toId(example.title)));
  throw new InputError("unknown-name", `No outdated example is called "${unknown}".${didYouMean(unknown, titles)}`);
}

/** Every file is rewritten and read back before any is saved, so that a fault leaves them all as they were. */
async function rewrite(chosen: readonly Case[], rules: Rules): Promise<void> {
  const texts = new Map<string, string>();
  for (const file of new Set(chosen.map(({ example }) => example.position.file))) {
    const replacements = chosen.flatMap(({ example, verdict }) =>
      example.position.file === file && verdict.status === "outdated" ? [[example, verdict.yaml] as const] : [],
    );
    const old = await readTextFile(file);
    const text = replaceExamples(old, replacements);
    const holding = (each: string): number =>
      examplesInText(each, file).filter((example) => holds(example, rules)).length;
    if (holding(text) !== holding(old) + replacements.length)
      throw new InputError("unwritable-file", "Its examples could not be rewritten. Nothing was changed.", { file });
    texts.set(file, text);
  }
  for (const [file, text] of texts) await writeAtomically(await onFile(file, realpath(file)), text);
}

function holds(example: ExampleSource, rules: Rules): boolean {
  return judgeExample(example, rules).status === "holds";
}

/** The command `accept`. */
export async function accept(path: string = SOURCE_FOLDER, options: AcceptOptions): Promise<void> {
  const examples = (await gatherExamples(path)).filter(({ data }) => gameOfExample(data) === "coffin-canyon");
  if (examples.length === 0)
    throw new InputError("no-examples", "Only Coffin Canyon's examples can be accepted.", { file: path });
  const rules = await rulesAt(path, options);
  const cases = examples.flatMap((example): Case[] => {
    const verdict = judgeExample(example, rules);
    return verdict.status === "holds" ? [] : [{ example, verdict }];
  });
  const outdated = cases.filter(({ verdict }) => verdict.status === "outdated");
  const chosen = await choose(outdated, options);
  await rewrite(chosen, rules);
  if (chosen.length < cases.length) process.exitCode = EXIT_PROBLEM_FOUND;
  const report = cases.map((each) => ({
    title: each.example.title,
    ...each.example.position,
    accepted: chosen.includes(each),
    ...(each.verdict.status === "broken" ? { reason: each.verdict.reason } : { changes: each.verdict.changes }),
  }));
  const [left, broken] = [outdated.length - chosen.length, cases.length - outdated.length];
  const summary = [
    `${counted(examples.length, "example")}: ${chosen.length} accepted, ${left} outdated, ${broken} to mend by hand.`,
    left > 0 && "Accept them with --all, or with --only and a title.",
    chosen.length > 0 && "Titles and notes are left as they were: see that they still hold.",
  ];
  printResult(options, { examples: report }, () =>
    [...cases.map((each) => describe(each, chosen.includes(each) ? "accepted" : undefined)), ...summary]
      .filter(Boolean)
      .join("\n"),
  );
}
