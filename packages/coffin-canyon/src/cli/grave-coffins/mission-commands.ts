import type { Direction, MissionAction } from "@coffin-canyon/grave-coffins";
import type { Command } from "commander";
import { type CommonOptions, collect, commandGroup, subcommand } from "../shared.ts";
import {
  type BoardOptions,
  type DiceOptions,
  numbers,
  type SizeOptions,
  wholeNumber,
  withDice,
  withPlacing,
  withSize,
} from "./options.ts";

async function play(file: string, action: MissionAction, options: DiceOptions): Promise<void> {
  await (await import("./mission.ts")).play(file, action, options);
}

const PLAIN_ACTIONS = [
  ["lay-all", "lay the upright Coffins in some legal way"],
  ["reveal-dread", "say that the Growing Dread cards are revealed"],
  ["enemies-defeated", "win the mission, and work out the Reward"],
  ["fail", "fail the mission, and record what carries over"],
] as const;

/** The commands that carry a saved mission on, each named after its action. */
export function addMissionCommands(parent: Command): void {
  const mission = commandGroup(
    parent,
    "mission",
    "play a mission that set-up saved",
    "grave-coffins mission clue mission.json room.txt",
  );
  const add = (name: string, description: string, example = ""): Command =>
    subcommand(mission, `${name} <file>`, description, `grave-coffins mission ${name} mission.json ${example}`.trim());

  add("show", "show where the mission stands").action(async (file: string, options: CommonOptions) =>
    (await import("./mission.ts")).show(file, options),
  );
  withDice(withSize(add("threat", "roll for Common Enemies when a Threat card is due", "--large"))).action(
    (file: string, options: SizeOptions) =>
      play(file, { type: "threat", large: options.large ?? false, count: options.count }, options),
  );
  withDice(withPlacing(add("clue", "find a Clue and place its stash", "room.txt")))
    .argument("<tile>", "a file with the Room's Map Tile")
    .action(async (file: string, tile: string, options: BoardOptions) =>
      (await import("./mission.ts")).clue(file, tile, options),
    );
  add("lay", "lay one Coffin down", "2 north")
    .argument("<coffin>", "its number", wholeNumber)
    .argument("<direction>", "north, east, south or west")
    .action((file: string, coffin: number, direction: Direction, options: CommonOptions) =>
      play(file, { type: "lay", coffin, direction }, options),
    );
  add("scavenge", "Scavenge a Coffin", "2 C4 5,6,1")
    .argument("<coffin>", "its number", wholeNumber)
    .argument("<space>", "where the Hero's Move ended")
    .argument("<results>", "the dice of the Scavenge roll", numbers)
    .option("--room <number>", "the Clue whose Room it is in; the newest by default", wholeNumber)
    .action(
      (file: string, coffin: number, from: string, results: number[], options: CommonOptions & { room?: number }) =>
        play(file, { type: "scavenge", coffin, from, results, room: options.room }, options),
    );
  withDice(withSize(add("epic-threat", "name the Epic Threat card", "--enemy Bandits")))
    .option("--enemy <type>", "an Enemy Type on the card (repeatable)", collect)
    .option("--threat-cards <number>", "how many Low, Med or High Threat cards it calls for", wholeNumber)
    .action((file: string, options: SizeOptions & { enemy?: string[]; threatCards?: number }) => {
      const { enemy: enemies = [], threatCards, large = false, count } = options;
      return play(file, { type: "epic-threat", card: { enemies, threatCards }, large, count }, options);
    });
  for (const [type, description] of PLAIN_ACTIONS) {
    add(type, description).action((file: string, options: CommonOptions) => play(file, { type }, options));
  }
}
