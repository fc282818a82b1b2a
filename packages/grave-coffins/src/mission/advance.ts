import { type DiceSource, diceFrom, type RandomState } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import { transition } from "xstate";
import { withFaces } from "../rolling.ts";
import { rulesOf, type WithRules } from "../rules/rules.ts";
import { actionTypes, type MissionAction, readAction } from "./actions.ts";
import type { MissionStep } from "./effects.ts";
import { missionMachine } from "./machine.ts";
import type { Mission, Stage } from "./mission.ts";

/** The types of action that a mission's stage takes. Empty once it is over. */
export function missionActions(mission: Mission): MissionAction["type"][] {
  const taken = missionMachine.states[mission.stage]?.ownEvents ?? [];
  return actionTypes.filter((type) => taken.includes(type));
}

/**
 * Plays one action of a mission.
 *
 * @throws InputError for an action that is malformed, illegal or out of turn. Nothing changes, the dice included.
 * @example
 * ```ts
 * import { advanceMission, createMission } from "coffin-canyon/grave-coffins";
 *
 * let mission = createMission({ heroes: 2, owned: ["Bandits", "Hungry Dead"], seed: 7 });
 * mission = advanceMission(mission, { type: "set-up" }).mission;
 * const step = advanceMission(mission, { type: "clue", board: { tile: ["..X..", ".....", "..E.."] } });
 * for (const event of step.events) console.log(event.text);
 * ```
 */
export function advanceMission(mission: Mission, action: MissionAction, options: WithRules = {}): MissionStep {
  const event = readAction(action);
  const open = missionActions(mission);
  if (!open.includes(event.type)) {
    const instead = open.length > 0 ? `It takes ${open.join(", ")}.` : "It is over.";
    throw new InputError("out-of-turn", `The mission cannot take ${event.type} at "${mission.stage}". ${instead}`);
  }
  const random: RandomState = [...mission.random];
  const play = (dice: DiceSource): MissionStep => {
    const context = { mission, rules: rulesOf(options), dice, report: { events: [] } };
    const [next] = transition(missionMachine, missionMachine.resolveState({ value: mission.stage, context }), event);
    if (next.status === "error") throw next.error;
    return { ...next.context.report, mission: { ...next.context.mission, stage: next.value as Stage, random } };
  };
  return event.dice ? withFaces(event.dice, play) : play(diceFrom(random));
}
