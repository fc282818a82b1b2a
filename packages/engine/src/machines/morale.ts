import { setup } from "xstate";
import type { Morale } from "../state/view.ts";

export interface MoraleEvent {
  type: "SHAKE" | "FAIL_TEST" | "BREAK" | "CORNERED" | "CALM" | "RECOVER" | "ACTIVATION_BEGAN" | "ACTIVATION_ENDED";
}

/** `recovering` means that the model began its activation in that state, so the state ends with it. */
export type MoraleState = "steady" | `${Exclude<Morale, "steady">}.${"fresh" | "recovering"}`;

const wearingOff = {
  initial: "fresh",
  states: {
    fresh: { description: "It lasts through the model's next activation.", on: { ACTIVATION_BEGAN: "recovering" } },
    recovering: { description: "It ends with this activation.", on: { ACTIVATION_ENDED: "#morale.steady" } },
  },
} as const;

const effects = { flee: (): void => {} };

/** What the machine leaves for the engine to carry out. */
export type MoraleEffect = keyof typeof effects;

/** One model's nerve. SHAKE is a rule that names the result; BREAK is a Grunt's Critical Failure; RECOVER is a rule that ends a Panic. */
export const moraleMachine = setup({
  types: { events: {} as MoraleEvent },
  actions: effects,
}).createMachine({
  id: "morale",
  initial: "steady",
  states: {
    steady: { description: "No penalty.", on: { SHAKE: "shaken", FAIL_TEST: "shaken", BREAK: "panicked" } },
    shaken: { ...wearingOff, on: { FAIL_TEST: "panicked", BREAK: "panicked", CALM: "steady" } },
    panicked: { ...wearingOff, entry: "flee", on: { CORNERED: "shaken", RECOVER: "steady" } },
  },
});
