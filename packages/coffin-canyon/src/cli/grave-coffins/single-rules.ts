import { coverFor, layAllCoffins, layChoices, placeCoffins, rollCommonEnemies } from "@coffin-canyon/grave-coffins";
import { printResult } from "../shared.ts";
import { loadBoard, loadRules, placingChoices, rolled } from "./inputs.ts";
import type { BoardOptions, SizeOptions } from "./options.ts";
import { boardLines, choiceLines, eventLines } from "./report.ts";

export async function threat(options: SizeOptions & { heroes: number }): Promise<void> {
  const rules = await loadRules(options);
  const robbers = { enemyType: "Grave Robbers", eliteAbilities: 0 };
  const { heroes, large = false, count } = options;
  const result = rolled(options, (dice) => rollCommonEnemies(robbers, { heroes, large, count, rules, dice }));
  printResult(options, result, () => eventLines(result.events).join("\n"));
}

export async function place(file: string, options: BoardOptions & { lay?: boolean }): Promise<void> {
  const rules = await loadRules(options);
  const room = await loadBoard(file, options);
  const stash = rolled(options, (dice) => placeCoffins(room, { ...placingChoices(options), rules, dice }));
  const { board, events: laying } = options.lay ? layAllCoffins(stash.board, { rules }) : { ...stash, events: [] };
  const result = { ...stash, board, events: [...stash.events, ...laying], choices: layChoices(board, { rules }) };
  printResult(options, result, () =>
    [...eventLines(result.events), ...boardLines(board), ...choiceLines(result.choices)].join("\n"),
  );
}

export async function cover(file: string, target: string, options: BoardOptions & { shooter?: string }): Promise<void> {
  const rules = await loadRules(options);
  const result = coverFor(await loadBoard(file, options), { target, shooter: options.shooter, rules });
  printResult(options, result, () => eventLines(result.events).join("\n"));
}
