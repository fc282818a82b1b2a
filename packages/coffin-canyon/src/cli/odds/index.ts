import { type Command, Option } from "commander";
import { subcommand } from "../shared.ts";
import type { OddsCommandOptions } from "./odds.ts";

const MORE_EXAMPLES = `  coffin-canyon odds "crew.json#Foreman" "Q4 D1 Grit" --ranged --cover --attacks 2
  coffin-canyon odds "Q4 Impact, Backstab" "Q5 D1" --charge --also "Q3" --given target-wounds=1
  coffin-canyon odds "Q2 Grunt" --test morale`;

const gather = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function addOddsCommands(program: Command): void {
  subcommand(
    program,
    "odds <attacker> [target]",
    "give the exact odds of an attack or a test; a model is card notation, or ROSTER#UNIT",
    `odds "Q4 Brutal Blow" "Q3 D1 Dodge"\n${MORE_EXAMPLES}`,
  )
    .option("--ranged", "shoot, in place of a melee attack")
    .option("--cover", "give the target Cover (it never helps in melee)")
    .option("--attacks <n>", "repeat the attack, with all state carried along (1 to 100)")
    .option("--use <name>", "take an optional effect, such as Aim or Deadeye (repeatable)", gather)
    .option("--charge", "come into melee by a Charge")
    .option("--also <card>", "a further attacker on the same target (up to 5)", gather)
    .option("--given <what[=n]>", "a circumstance, such as attacker-shaken or distance=6 (repeatable)", gather)
    .addOption(
      new Option("--test <kind>", "the odds of one model's test, in place of an attack")
        .choices(["morale", "hazardous", "unstable", "fallout"])
        .conflicts(["ranged", "cover", "attacks", "use", "charge", "also", "given"]),
    )
    .action(async (attacker: string, target: string | undefined, options: OddsCommandOptions) => {
      const { showOdds } = await import("./odds.ts");
      await showOdds(attacker, target, options);
    });
}
