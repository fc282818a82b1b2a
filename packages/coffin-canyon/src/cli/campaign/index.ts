import type { LedgerEntry } from "@coffin-canyon/campaign";
import { type Command, Option } from "commander";
import { integer, wholeNumber } from "../forces/numbers.ts";
import { type CommonOptions, collect, commandGroup, subcommand } from "../shared.ts";
import type { BattleOptions, EntryOptions, NewOptions } from "./arguments.ts";

type Fields<Type extends LedgerEntry["type"]> = EntryOptions & Partial<Extract<LedgerEntry, { type: Type }>>;

const actions = () => import("./actions.ts");

const EXAMPLE_NEW =
  'campaign new war.json --faction "Monster Rangers" --faction "Shine Riders" --territory "Tin Gulch" --territory "Salt Ford=Rusted" --territory "Old Pump"';

export function addCampaignCommands(program: Command): void {
  const campaign = commandGroup(
    program,
    "campaign",
    "keep a campaign's ledger: battles, State shifts, income and purchases",
    EXAMPLE_NEW,
  );
  addLedgerCommands(campaign);
  addBattleCommand(campaign);
  addMarketCommands(campaign);
  addCarryOverCommands(campaign);
}

function entryCommand(campaign: Command, usage: string, description: string, example: string): Command {
  return subcommand(campaign, usage, description, example).option(
    "--replace <number>",
    "put this in place of that entry of the log, and work out the later ones again",
    wholeNumber,
  );
}

function addLedgerCommands(campaign: Command): void {
  subcommand(campaign, "new <file>", "begin a campaign", EXAMPLE_NEW)
    .requiredOption(
      "--faction <name[=state]>",
      "a faction, and its State if the rulebook lists none (repeatable)",
      collect,
    )
    .requiredOption("--territory <name[=state]>", "a Territory, Poisoned unless given (repeatable)", collect)
    .option("--name <name>", "the campaign's name")
    .option("--budget <credits>", "what each faction starts with", wholeNumber)
    .option("--resist <state>", "a State that a first victory only damages (repeatable; by ruling, none)", collect)
    .option("--gear-price <credits>", "the usual price of Gear (by ruling, the rulebook's least)", wholeNumber)
    .action(async (file: string, options: NewOptions) => (await actions()).begin(file, options));

  subcommand(campaign, "show <file>", "show the factions and Territories", "campaign show war.json").action(
    async (file: string, options: CommonOptions) => (await actions()).show(file, options),
  );
  subcommand(campaign, "log <file>", "list every entry with its effects", "campaign log war.json").action(
    async (file: string, options: CommonOptions) => (await actions()).log(file, options),
  );
  subcommand(
    campaign,
    "delete <file>",
    "delete any entry, and work out the later ones again",
    "campaign delete war.json 6",
  )
    .argument("<number>", "the entry's number in the log", wholeNumber)
    .action(async (file: string, number: number, options: CommonOptions) =>
      (await actions()).remove(file, number, options),
    );
  subcommand(campaign, "undo <file>", "take back the last entry", "campaign undo war.json").action(
    async (file: string, options: CommonOptions) => (await actions()).undoLast(file, options),
  );
  subcommand(campaign, "redo <file>", "bring back the entry last undone", "campaign redo war.json").action(
    async (file: string, options: CommonOptions) => (await actions()).redoLast(file, options),
  );
}

function addBattleCommand(campaign: Command): void {
  entryCommand(
    campaign,
    "battle <file> <territory>",
    "record a battle, typed in or from a saved game",
    'campaign battle war.json "Tin Gulch" --vp "Monster Rangers=3" --vp "Shine Riders=1" --crystals "Shine Riders=2" --lost "Shine Riders=Lookout:45"',
  )
    .option("--vp <faction=points>", "a faction that fought, and its Victory Points (repeatable)", collect)
    .option("--crystals <faction=count>", "crystals carried off, which are sold (repeatable)", collect)
    .option("--keep <faction=count>", "how many of those crystals are kept unsold (repeatable)", collect)
    .option("--lost <faction=unit[:cost]>", "a model that died (repeatable)", collect)
    .addOption(
      new Option("--game <save>", "take the result from a finished, saved game").conflicts(["vp", "crystals", "lost"]),
    )
    .option("--side <id=faction>", "the faction that a side of the saved game played for (repeatable)", collect)
    .addOption(
      new Option("--shift <effect>", "overrule what the victory does to the State").choices([
        "replace",
        "damage",
        "none",
      ]),
    )
    .action(async (file: string, territory: string, options: BattleOptions) => {
      const { battleEntry } = await import("./arguments.ts");
      await (await actions()).add(file, await battleEntry(territory, options), options);
    });
}

function addMarketCommands(campaign: Command): void {
  subcommand(
    campaign,
    "prices <file> [place]",
    "list prices in a Territory or a State",
    "campaign prices war.json Rusted",
  ).action(async (file: string, place: string | undefined, options: CommonOptions) =>
    (await actions()).prices(file, place, options),
  );

  entryCommand(
    campaign,
    "buy <file> <faction> <resource>",
    "buy a resource",
    'campaign buy war.json "Shine Riders" Feed 3',
  )
    .argument("[quantity]", "how many", wholeNumber, 1)
    .option("--territory <name>", "where to buy (the place of the faction's last battle, unless given)")
    .option("--price <credits>", "the base price of this piece of Gear", wholeNumber)
    .action(async (file: string, faction: string, resource: string, quantity: number, options: Fields<"buy">) => {
      const { territory, price } = options;
      await (await actions()).add(file, { type: "buy", faction, resource, quantity, territory, price }, options);
    });

  entryCommand(
    campaign,
    "restock <file> <faction> <unit>",
    "replace dead units or recruit new ones",
    'campaign restock war.json "Shine Riders" Lookout',
  )
    .argument("[count]", "how many", wholeNumber, 1)
    .option("--cost <credits>", "the cost of one, for a recruit or a changed price", wholeNumber)
    .action(async (file: string, faction: string, unit: string, count: number, options: Fields<"restock">) =>
      (await actions()).add(file, { type: "restock", faction, unit, count, cost: options.cost }, options),
    );

  entryCommand(
    campaign,
    "claim <file> <faction> <resource>",
    "take the free resource earned in a friendly Territory",
    'campaign claim war.json "Monster Rangers" Coal',
  ).action(async (file: string, faction: string, resource: string, options: EntryOptions) =>
    (await actions()).add(file, { type: "claim", faction, resource }, options),
  );

  entryCommand(
    campaign,
    "sell <file> <faction>",
    "sell crystals kept from earlier battles",
    'campaign sell war.json "Shine Riders" 2',
  )
    .argument("<crystals>", "how many", wholeNumber)
    .action(async (file: string, faction: string, crystals: number, options: EntryOptions) =>
      (await actions()).add(file, { type: "sell", faction, crystals }, options),
    );
}

function addCarryOverCommands(campaign: Command): void {
  entryCommand(
    campaign,
    "adjust <file> <faction>",
    "gain or lose credits, crystals or a resource",
    'campaign adjust war.json "Shine Riders" --resource Water --quantity -2 --reason "the long march"',
  )
    .option("--credits <amount>", "credits gained, or lost if negative", integer)
    .option("--crystals <amount>", "crystals gained or lost", integer)
    .option("--resource <name>", "a resource gained or lost")
    .option("--quantity <amount>", "how much of that resource", integer)
    .option("--reason <text>", "why, for the log")
    .action(async (file: string, faction: string, options: Fields<"adjust">) => {
      const { credits, crystals, resource, quantity, reason } = options;
      await (await actions()).add(
        file,
        { type: "adjust", faction, credits, crystals, resource, quantity, reason },
        options,
      );
    });

  entryCommand(
    campaign,
    "carry-over <file> <text>",
    "note a lasting effect, such as an injury or corrupted terrain",
    'campaign carry-over war.json "The chapel is Tainted" --territory "Tin Gulch"',
  )
    .option("--faction <name>", "the faction that bears it")
    .option("--territory <name>", "the Territory that bears it")
    .option("--ends", "end the effect")
    .action(async (file: string, text: string, options: Fields<"carry-over">) => {
      const { faction, territory, ends } = options;
      await (await actions()).add(file, { type: "carry-over", faction, territory, text, ends }, options);
    });
}
