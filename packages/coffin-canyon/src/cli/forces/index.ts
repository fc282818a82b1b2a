import type { Command } from "commander";
import { type CommonOptions, collect, subcommand } from "../shared.ts";
import { wholeNumber } from "./numbers.ts";
import type { RosterCommandOptions } from "./roster.ts";

export function addForceCommands(program: Command): void {
  subcommand(
    program,
    "faction <file>",
    "read a faction file: its units, their options, and what is left to the players",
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
    .option("--answer <n=figure>", "settle the roster's nth question about a doubtful figure (repeatable)", collect)
    .option("--cards", "print each unit's card, with the text of its rules")
    .option("--list", "print it as a list to paste into a message")
    .option("--name <name>", "name the roster")
    .option("--out <file>", "save it as a roster file")
    .action(async (file: string | undefined, options: RosterCommandOptions) => {
      const { showRoster } = await import("./roster.ts");
      await showRoster(file, options);
    });
}
