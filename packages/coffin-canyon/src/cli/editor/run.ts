import { cite, positionOfPath } from "@coffin-canyon/rulebook";
import { type ExampleSource, InputError, type Position } from "@coffin-canyon/rulebook/core";
import { type Game, loadBooks } from "../load-rules.ts";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printResult } from "../shared.ts";
import { rulingsPicked } from "./built-in.ts";
import { GAMES, gameOfExample, type Played } from "./games.ts";
import { gatherExamples } from "./gather-examples.ts";
import { counted } from "./words.ts";

interface RunOptions extends CommonOptions {
  readonly explain?: boolean;
}

interface Report extends Position {
  readonly title: string;
  readonly passed: boolean;
  readonly failures: readonly (Position & { readonly message: string })[];
  /** What happened in each step, with `--explain`. */
  readonly steps?: readonly (readonly string[])[];
}

/** The command `run`. */
export async function run(paths: readonly string[], options: RunOptions): Promise<void> {
  const players = new Map<Game, (data: unknown) => Played>();
  const examples: Report[] = [];
  for (const path of paths) {
    for (const example of await gatherExamples(path)) {
      const game = gameOfExample(example.data);
      const play =
        players.get(game) ??
        GAMES[game].playBy({ books: await loadBooks(options, game), rulings: rulingsPicked(options, game) });
      players.set(game, play);
      examples.push(report(example, play, options));
    }
  }
  const failed = examples.filter(({ passed }) => !passed).length;
  if (failed > 0) process.exitCode = EXIT_PROBLEM_FOUND;
  const summary = `${counted(examples.length, "example")}: ${examples.length - failed} passed, ${failed} failed.`;
  printResult(options, { examples }, () => [...examples.flatMap(describe), summary].join("\n"));
}

function report(example: ExampleSource, play: (data: unknown) => Played, { explain }: RunOptions): Report {
  try {
    const { passed, failures, steps } = play(example.data);
    return {
      title: example.title,
      passed,
      ...example.position,
      failures: failures.map(({ path, message }) => ({ message, ...positionOfPath(example, path) })),
      ...(explain && { steps: steps.map(({ events }) => events.map(({ text }) => text)) }),
    };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const { path } = fault.place;
    throw new InputError(fault.code, fault.reason, { ...positionOfPath(example, path), path });
  }
}

function describe({ title, passed, failures, steps = [] }: Report): string[] {
  return [
    `${passed ? "pass" : "FAIL"}  ${title}`,
    ...steps.flatMap((texts, step) =>
      texts.map((text, at) => `${(at === 0 ? `${step + 1}.` : "").padStart(8)} ${text}`),
    ),
    ...failures.map((failure) => `      ${cite(failure)}: ${failure.message}`),
  ];
}
