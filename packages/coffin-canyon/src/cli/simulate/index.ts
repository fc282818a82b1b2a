import { type Command, Option } from "commander";
import { usualWorkers, withThreadStarting } from "../../workers/threads.ts";
import { collect, subcommand } from "../shared.ts";
import type { GameOptions } from "./games.ts";
import { tuneV8 } from "./v8-settings.ts";

const USUAL_GAMES = 1000;

/** Anything but digits, plain or grouped, becomes NaN, which the simulation then refuses, stating its limits. */
function count(text: string): number {
  return /^\s*(\d[\d_]*|\d{1,3}(,\d{3})+)\s*$/.test(text) ? Number(text.replace(/[_,]/g, "")) : Number.NaN;
}

function gamesOption(note: string): Option {
  return new Option("--games <n>", `how many games to play, up to 10000000${note}`).argParser(count);
}

function withGameOptions(command: Command, games?: Option): Command {
  return command
    .addOption(games ?? gamesOption("").default(USUAL_GAMES))
    .option("--seed <seed>", "a whole number or a word; the same seed gives the same games", "0")
    .option("--from <n>", "the number of the first game, to share a run among machines", count, 1)
    .option("--workers <n>", "how many threads to use, up to 64 (default: up to one for each core)", count)
    .option(
      "--bot <[side=]bot>",
      "winning (the default), searching, random, brawler, or a module of yours (repeatable)",
      collect,
    )
    .option("--force <[side=]file>", "a roster, builder export or list of cards for a side (repeatable)", collect)
    .addOption(new Option("--csv", "print the result as CSV").conflicts("json"));
}

function playing({ workers, games = 0 }: Partial<GameOptions>, work: () => Promise<void>): Promise<void> {
  tuneV8(workers ?? usualWorkers(games));
  return withThreadStarting(work);
}

/** Adds the commands that show scenarios and have bots play them. */
export function addSimulateCommands(program: Command): void {
  subcommand(
    program,
    "scenario [scenario]",
    "List the scenarios, or show one by its name or file.",
    "scenario hunt",
  ).action(async (name, options) => (await import("./show-scenario.ts")).showScenario(name, options));

  withGameOptions(
    subcommand(
      program,
      "simulate [scenario]",
      "Have bots play a scenario, by its name or file, many times (by default, the built-in Skirmish).",
      "simulate extraction --games 500 --seed 1 --bot jumpers=random",
    ),
  )
    .option("--round-robin [file...]", "have each of these forces play every other, --games times from each side")
    .addOption(
      new Option("--merge <file...>", "join results saved with --json, in place of playing").conflicts([
        ...["games", "seed", "from", "workers"],
        ...["bot", "force", "roundRobin", "rules", "ruling"],
      ]),
    )
    .action((name, options) => {
      const work = async (): Promise<void> => (await import("./simulate.ts")).simulate(name, options);
      return options.merge ? work() : playing(options, work);
    });

  withGameOptions(
    subcommand(
      program,
      "compare [scenario]",
      "Play the same games before and after the change that --rules or --ruling makes, and test the shift in wins.",
      "compare --ruling natural-six=any-six --games 500 --seed 1",
    ),
  )
    .option("--base-rules <path>", "the rulebook before the change (default: the built-in one)")
    .option("--base-ruling <id=option>", "a ruling's alternative before the change (repeatable)", collect)
    .action((name, options) => playing(options, async () => (await import("./compare.ts")).compare(name, options)));

  withGameOptions(
    subcommand(
      program,
      "worth [ability] [scenario]",
      "Give an ability to every model of a side, and measure what it adds to their win rate, beside +1 Quality.",
      'worth "Armored(1)" holdout --games 300',
    ),
    gamesOption(" (default: 500, or 100 with --all)"),
  )
    .option("--side <side>", "the side that gains it (default: the first)")
    .option("--all", "rank every ability, in place of naming one")
    .action((ability, name, options) =>
      playing(options, async () => (await import("./worth.ts")).worth(ability, name, options)),
    );
}
