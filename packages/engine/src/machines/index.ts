export { activationMachine } from "./activation.ts";
export { moraleMachine } from "./morale.ts";
export { type MachineStates, machineStates } from "./states.ts";
export { thyrburnMachine } from "./thyrburn.ts";
