import { and, assign, setup, stateIn } from "xstate";
import { COUNTS } from "./counts.ts";

export type ActivationEvent =
  | { type: "ACTIVATE"; actions: number }
  | { type: "ACTIVATE_PANICKED"; actions: number; lost: number }
  | { type: "BEGUN" | "ACT" | "MOVE" | "CONTINUE_MOVE" | "MOVE_SPENT" | "END" | "ENDED" | "ASK" | "ANSWER" };

const notWaiting = stateIn({ input: "free" });

const effects = { startEffects: (): void => {}, endEffects: (): void => {}, passTurn: (): void => {} };

/** What the machine leaves for the engine to carry out. */
export type ActivationEffect = keyof typeof effects;

/** One model's activation. `input` runs beside `phase`, since a choice can hold up any part of it. */
export const activationMachine = setup({
  types: { context: {} as { actionsLeft: number }, events: {} as ActivationEvent },
  guards: { hasAction: ({ context }) => context.actionsLeft > 0 },
  actions: {
    grantActions: assign({ actionsLeft: ({ context, event }) => COUNTS.grantActions(context.actionsLeft, event) }),
    spendAction: assign({ actionsLeft: ({ context }) => COUNTS.spendAction(context.actionsLeft) }),
    forfeitActions: assign({ actionsLeft: COUNTS.forfeitActions }),
    ...effects,
  },
}).createMachine({
  id: "activation",
  context: { actionsLeft: 0 },
  type: "parallel",
  states: {
    phase: {
      initial: "idle",
      states: {
        idle: {
          description: "No model is activating.",
          on: {
            ACTIVATE: { guard: notWaiting, target: "starting", actions: "grantActions" },
            ACTIVATE_PANICKED: { guard: notWaiting, target: "starting", actions: "grantActions" },
          },
        },
        starting: {
          description: "Terrain and abilities that act at the start take effect.",
          entry: "startEffects",
          on: { BEGUN: { guard: notWaiting, target: "ready" } },
        },
        ready: {
          description: "The model may take an Action, or end its activation.",
          on: {
            ACT: { guard: and([notWaiting, "hasAction"]), actions: "spendAction" },
            MOVE: { guard: and([notWaiting, "hasAction"]), target: "moving", actions: "spendAction" },
            END: { guard: notWaiting, target: "ending" },
          },
        },
        moving: {
          description: "A Move has inches left, which may be used after the other Action.",
          on: {
            ACT: { guard: and([notWaiting, "hasAction"]), actions: "spendAction" },
            MOVE: { guard: and([notWaiting, "hasAction"]), actions: "spendAction" },
            CONTINUE_MOVE: { guard: notWaiting, target: "moving" },
            MOVE_SPENT: { guard: notWaiting, target: "ready" },
            END: { guard: notWaiting, target: "ending" },
          },
        },
        ending: {
          description: "Burning, Poison and recovery take effect.",
          entry: ["forfeitActions", "endEffects"],
          on: { ENDED: { guard: notWaiting, target: "idle", actions: "passTurn" } },
        },
      },
    },
    input: {
      initial: "free",
      states: {
        free: { description: "Nobody is being asked anything.", on: { ASK: "waiting" } },
        waiting: { description: "A player must choose before play goes on.", on: { ANSWER: "free" } },
      },
    },
  },
});
