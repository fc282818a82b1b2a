import type { Command } from "commander";
import { type CommonOptions, collect, subcommand } from "../shared.ts";
import { wholeNumber } from "./numbers.ts";
import type { RosterCommandOptions } from "./roster.ts";

export function addForceCommands(program: Command): void {
  subcommand(
    program,
    "faction <file>",
    "read a faction file: its units, what the rulebook does not define, and how each variant was read",
    "faction faction-monsters.json",
  ).action(async (file: string, options: CommonOptions) => {
    const { showFaction } = await import("./faction.ts");
    await showFaction(file, options);
  });

  subcommand(
    program,
    "roster [file]",
    "build a roster, or check one against its budget and its units' limits",
    'roster --faction diggers.json --budget 300 --add "3x Mucker + Gas Mask" --add Foreman --out crew.json',
  )
    .option("--faction <file>", "the faction file that the roster's units come from")
    .option("--budget <points>", "the budget to check against (0 for none)", wholeNumber)
    .option("--add <unit>", 'add "2x UNIT + VARIANT + UPGRADE" or a unit in card notation (repeatable)', collect)
    .option("--name <name>", "name the roster")
    .option("--out <file>", "save it as a roster file")
    .action(async (file: string | undefined, options: RosterCommandOptions) => {
      const { showRoster } = await import("./roster.ts");
      await showRoster(file, options);
    });
}
