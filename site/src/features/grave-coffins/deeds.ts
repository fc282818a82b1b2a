import {
  advanceMission,
  createMission,
  type EnemySize,
  type MissionAction,
  type MissionSetup,
  rollCommonEnemies,
  seededDice,
} from "coffin-canyon/grave-coffins";
import { newId } from "../forces/saved-texts.ts";
import { EMPTY_ROOM, type Session } from "./session.ts";
import type { Deed } from "./use-companion.ts";

export function sizeOf({ large, count }: Session): EnemySize {
  return { large, ...(count.trim() && { count }) };
}

export function acting(action: MissionAction): Deed {
  return ({ mission, log }) => {
    if (!mission) return {};
    const step = advanceMission(mission, action);
    return { mission: step.mission, log: [...log, step.events], ...(action.type === "clue" && { draft: EMPTY_ROOM }) };
  };
}

export function starting(setup: MissionSetup, dice?: readonly number[]): Deed {
  return (session) => {
    const mission = createMission({ ...setup, seed: newId() });
    // After a failure, the log runs on into the next attempt.
    return {
      ...acting({ type: "set-up", dice })({ ...session, mission }),
      ...(setup.carried && { draft: EMPTY_ROOM }),
    };
  };
}

export const rollingCarriedOver: Deed = (session) => {
  const { mission, log } = session;
  if (!mission?.carryOver) return {};
  const options = { heroes: mission.heroes, dice: seededDice(newId()), ...sizeOf(session) };
  return { log: [...log, rollCommonEnemies(mission.carryOver, options).events] };
};
