import { formatCard, type Rules, type Scenario, type ScenarioUnit } from "@coffin-canyon/engine";
import { counted, indented } from "../editor/words.ts";
import { type CommonOptions, printResult } from "../shared.ts";
import { loadScenario, loadScenarios, loadShelf } from "./load-scenario.ts";
import { toColumns } from "./tables.ts";

function describeForce(force: readonly ScenarioUnit[], rules: Rules): string {
  const rows = force.map(({ id, name = id, count = 1, card }) => [
    count,
    name,
    typeof card === "string" ? card : formatCard(card, rules),
  ]);
  return indented(toColumns(rows));
}

function describe({ name, mode, description, credit, reminders = [], sides, victory }: Scenario, rules: Rules): string {
  return [
    [name, `mode ${mode}`, victory?.rounds && counted(victory.rounds, "round")].filter(Boolean).join(", "),
    description,
    ...sides.map(
      ({ id, name: title = id, goal, force }) =>
        `${title} (${id})${goal ? `: ${goal}` : ""}\n${describeForce(force, rules)}`,
    ),
    ...reminders,
    credit,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The command `scenario`. */
export async function showScenario(name: string | undefined, options: CommonOptions): Promise<void> {
  const shelf = await loadShelf(options);
  if (name !== undefined) {
    const scenario = await loadScenario(name, shelf);
    return printResult(options, scenario, () => describe(scenario, shelf.rules));
  }
  const scenarios = await loadScenarios(shelf);
  const rows = scenarios.map(({ id, name: title, mode, sides }) => [
    id,
    title,
    mode,
    sides.map((side) => side.id).join(", "),
  ]);
  const credits = new Set(scenarios.flatMap(({ credit }) => credit ?? []));
  printResult(options, { scenarios }, () =>
    [toColumns([["Id", "Name", "Mode", "Sides"], ...rows]), ...credits].join("\n\n"),
  );
}
