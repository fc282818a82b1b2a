import { assertEvent, assign, setup } from "xstate";
import { canLayAny } from "../board/laying.ts";
import type { MissionAction } from "./actions.ts";
import type { MissionStep, Table } from "./effects.ts";
import * as effect from "./effects.ts";

/** The table, and what the action under way has done so far. */
export interface MissionContext extends Table {
  readonly report: Omit<MissionStep, "mission">;
}

function record({ report }: MissionContext, { mission, ...step }: MissionStep): Partial<MissionContext> {
  return { mission, report: { ...report, ...step, events: [...report.events, ...step.events] } };
}

/** The order of the mission. An action that no state here takes is refused. */
export const missionMachine = setup({
  types: {} as { context: MissionContext; input: MissionContext; events: MissionAction },
  guards: {
    stashIsDown: ({ context: { mission, rules } }) =>
      !mission.rooms.slice(-1).some((room) => canLayAny(room, { rules })),
    isObjectiveRoom: ({ context: { mission, rules } }) => mission.rooms.length >= rules.clues,
  },
  actions: {
    setUp: assign(({ context }) => record(context, effect.setUp(context))),
    threat: assign(({ context, event }) => {
      assertEvent(event, "threat");
      return record(context, effect.threat(context, event));
    }),
    clue: assign(({ context, event }) => {
      assertEvent(event, "clue");
      return record(context, effect.clue(context, event));
    }),
    lay: assign(({ context, event }) => {
      assertEvent(event, "lay");
      return record(context, effect.lay(context, event));
    }),
    layAll: assign(({ context }) => record(context, effect.layAll(context))),
    scavenge: assign(({ context, event }) => {
      assertEvent(event, "scavenge");
      return record(context, effect.scavenge(context, event));
    }),
    resolveToken: assign(({ context }) => record(context, effect.resolveToken(context))),
    ignoreToken: assign(({ context }) => record(context, effect.ignoreToken(context))),
    revealDread: assign(({ context }) => record(context, effect.revealDread(context))),
    epicThreat: assign(({ context, event }) => {
      assertEvent(event, "epic-threat");
      return record(context, effect.epicThreat(context, event));
    }),
    win: assign(({ context }) => record(context, effect.win(context))),
    fail: assign(({ context }) => record(context, effect.fail(context))),
  },
}).createMachine({
  id: "grave-robbers",
  context: ({ input }) => input,
  initial: "set-up",
  states: {
    "set-up": { on: { "set-up": { target: "exploring", actions: "setUp" } } },
    exploring: {
      on: {
        threat: { actions: "threat" },
        clue: { target: "laying", actions: "clue" },
        scavenge: { actions: "scavenge" },
        fail: "failed",
      },
    },
    laying: {
      always: { guard: "stashIsDown", target: "stash-down" },
      on: { lay: { actions: "lay" }, "lay-all": { actions: "layAll" }, fail: "failed" },
    },
    "stash-down": {
      always: [
        { guard: "isObjectiveRoom", target: "growing-dread", actions: "ignoreToken" },
        { target: "exploring", actions: "resolveToken" },
      ],
    },
    // A Growing Dread card may itself call for a Threat card.
    "growing-dread": {
      on: {
        threat: { actions: "threat" },
        "reveal-dread": { target: "epic-threat", actions: "revealDread" },
        fail: "failed",
      },
    },
    "epic-threat": {
      on: {
        threat: { actions: "threat" },
        "epic-threat": { target: "final-fight", actions: "epicThreat" },
        fail: "failed",
      },
    },
    "final-fight": {
      on: {
        threat: { actions: "threat" },
        scavenge: { actions: "scavenge" },
        "enemies-defeated": "won",
        fail: "failed",
      },
    },
    won: { type: "final", entry: "win" },
    failed: { type: "final", entry: "fail" },
  },
});
