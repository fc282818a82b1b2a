import {
  advanceMission,
  createMission,
  type GraveRobbers,
  layChoices,
  type Mission,
  type MissionAction,
  type MissionStep,
  missionActions,
  type Rules,
} from "@coffin-canyon/grave-coffins";
import { InputError } from "@coffin-canyon/rulebook/core";
import { createFile, updateFile } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, printResult } from "../shared.ts";
import { loadBoard, loadMission, loadRules, placingChoices, seedOf } from "./inputs.ts";
import type { BoardOptions, DiceOptions, PartyOptions } from "./options.ts";
import { boardLines, choiceLines, eventLines } from "./report.ts";

function textOf(mission: Mission): string {
  return `${JSON.stringify(mission, null, 2)}\n`;
}

function print(options: CommonOptions, step: MissionStep, rules: Rules, shownRoom?: number): void {
  const { mission } = step;
  const board = shownRoom === undefined ? undefined : mission.rooms[shownRoom - 1];
  const choices = board && mission.stage === "laying" ? layChoices(board, { rules }) : [];
  const next = missionActions(mission);
  const standing = `${mission.robbers?.enemyType}: ${mission.stage}. Clues ${mission.rooms.length} of ${rules.clues}, Coffins placed ${mission.coffinsPlaced}.`;
  printResult(options, { ...step, choices, next }, () =>
    [
      ...eventLines(step.events),
      ...(board ? boardLines(board) : []),
      ...choiceLines(choices),
      "",
      standing,
      ...(mission.reward ? [`Reward for each Hero: $${mission.reward.gold} and ${mission.reward.xp} XP.`] : []),
      ...(next.length > 0 ? [`Next: ${next.join(", ")}.`] : []),
    ]
      .join("\n")
      .replace(/^\n+/, ""),
  );
}

async function carriedFrom(file: string): Promise<GraveRobbers> {
  const { carryOver } = await loadMission(file);
  if (!carryOver)
    throw new InputError("not-failed", "This mission was not failed, so it carries nothing over.", { file });
  return carryOver;
}

export async function setUp(file: string | undefined, options: PartyOptions): Promise<void> {
  const rules = await loadRules(options);
  const owned = options.own?.flatMap((names) => names.split(",")).filter((name) => name.trim());
  const carried = options.after === undefined ? null : await carriedFrom(options.after);
  const mission = createMission({ heroes: options.heroes, owned, carried, seed: seedOf(options) }, { rules });
  const step = advanceMission(mission, { type: "set-up", dice: options.dice }, { rules });
  if (file === undefined) return printResult(options, step, () => eventLines(step.events).join("\n"));
  await createFile(file, textOf(step.mission));
  print(options, step, rules);
}

export async function show(file: string, options: CommonOptions): Promise<void> {
  const mission = await loadMission(file);
  print(options, { mission, events: [] }, await loadRules(options), mission.rooms.length);
}

export async function play(file: string, action: MissionAction, options: DiceOptions): Promise<void> {
  const rules = await loadRules(options);
  const { step } = await updateFile(file, async () => {
    const next = advanceMission(await loadMission(file), { ...action, dice: options.dice }, { rules });
    return { step: next, text: textOf(next.mission) };
  });
  const room = (action.type === "scavenge" && action.room) || step.mission.rooms.length;
  print(options, step, rules, ["clue", "lay", "lay-all", "scavenge"].includes(action.type) ? room : undefined);
}

export async function clue(file: string, tile: string, options: BoardOptions): Promise<void> {
  await play(file, { type: "clue", board: await loadBoard(tile, options), ...placingChoices(options) }, options);
}
