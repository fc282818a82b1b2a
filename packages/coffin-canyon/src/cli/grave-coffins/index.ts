import type { Command } from "commander";
import { collect, commandGroup, subcommand } from "../shared.ts";
import { addMissionCommands } from "./mission-commands.ts";
import {
  type BoardOptions,
  type PartyOptions,
  type SizeOptions,
  withDice,
  withHeroes,
  withPlacing,
  withSeedOrDice,
  withSize,
} from "./options.ts";

const TILE_HELP = `
A tile file has a line for each row: . floor, # no floor, E entrance, X exit, M model.
Spaces are named from A1 at the top left.`;

export function addGraveCoffinsCommands(program: Command): void {
  const game = commandGroup(
    program,
    "grave-coffins",
    "play the Grave Robbers mission of another game, Shadows of Brimstone",
    "grave-coffins place room.txt --seed 7 --lay",
  );
  const add = (usage: string, description: string, example: string): Command =>
    subcommand(game, usage, description, `grave-coffins ${example}`);

  const setUp = add(
    "set-up [file]",
    "roll for the Grave Robbers, and save the new mission if a file is named",
    'set-up mission.json --heroes 2 --own "Bandits, Hungry Dead"',
  );
  withDice(withHeroes(setUp))
    .option("--seed <seed>", "make the whole mission's dice repeatable")
    .option("--own <types>", "the Enemy Types that the group owns; all by default (repeatable)", collect)
    .option("--after <file>", "the failed mission that this one follows")
    .action(async (file: string | undefined, options: PartyOptions) =>
      (await import("./mission.ts")).setUp(file, options),
    );

  const threat = add("threat", "roll for Common Enemies when a Threat card is due", "threat --heroes 2");
  withSeedOrDice(withSize(withHeroes(threat))).action(async (options: SizeOptions & { heroes: number }) =>
    (await import("./single-rules.ts")).threat(options),
  );

  withSeedOrDice(
    withPlacing(add("place <tile>", "place a stash of Coffins on a Map Tile", "place room.txt --seed 7 --lay")),
  )
    .option("--lay", "lay the Coffins down too, in place of listing the choices")
    .addHelpText("after", TILE_HELP)
    .action(async (tile: string, options: BoardOptions) => (await import("./single-rules.ts")).place(tile, options));

  add("cover <board> <target>", "give the Cover save on a space", "cover room.txt E2 --coffin D2,D3 --shooter A2")
    .option("--coffin <spaces>", "add a Coffin, such as D2,D3 (repeatable)", collect)
    .option("--shooter <space>", "where a Ranged Attack comes from")
    .addHelpText("after", `${TILE_HELP}\nThe board may also be a saved mission, or what place --json printed.`)
    .action(async (board: string, target: string, options: BoardOptions) =>
      (await import("./single-rules.ts")).cover(board, target, options),
    );

  addMissionCommands(game);
}
