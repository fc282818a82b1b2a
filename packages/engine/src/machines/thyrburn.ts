import { setup } from "xstate";

export interface ThyrburnEvent {
  type: "FEED" | "TAKE_DICE" | "TAKE_MOVEMENT" | "TAKE_QUALITY" | "DESTROY" | "ROUND_ENDED" | "RESOLVE" | "OVERLOAD";
}

const effects = {
  chooseBenefit: (): void => {},
  grantDice: (): void => {},
  grantMovement: (): void => {},
  grantQuality: (): void => {},
  rollFallout: (): void => {},
  applyFallout: (): void => {},
};

/** What the machine leaves for the engine to carry out. */
export type ThyrburnEffect = keyof typeof effects;

/** One device, from its one feeding to its Fallout. */
export const thyrburnMachine = setup({
  types: { events: {} as ThyrburnEvent },
  actions: effects,
}).createMachine({
  id: "thyrburn",
  initial: "dormant",
  states: {
    dormant: { description: "The device has not been fed.", on: { FEED: "feeding", DESTROY: "spent" } },
    feeding: {
      description: "A crystal is on the device, and its controller picks the benefit.",
      entry: "chooseBenefit",
      on: {
        TAKE_DICE: { target: "burning", actions: "grantDice" },
        TAKE_MOVEMENT: { target: "burning", actions: "grantMovement" },
        TAKE_QUALITY: { target: "burning", actions: "grantQuality" },
      },
    },
    burning: {
      description: "Fallout is due at the end of the round.",
      on: { DESTROY: "wrecked", ROUND_ENDED: "fallout" },
    },
    wrecked: { description: "The device is gone, and Fallout is still due.", on: { ROUND_ENDED: "fallout" } },
    fallout: {
      description: "The Fallout dice are rolled.",
      entry: "rollFallout",
      on: { RESOLVE: { target: "spent", actions: "applyFallout" }, OVERLOAD: "spent" },
    },
    spent: { description: "The device cannot be fed again.", type: "final" },
  },
});
