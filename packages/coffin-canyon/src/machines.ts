/**
 * The XState machines that the engine plays by: an activation, a model's morale, and a device's Thyrburn.
 *
 * @module coffin-canyon/machines
 */
export {
  activationMachine,
  type MachineStates,
  machineStates,
  moraleMachine,
  thyrburnMachine,
} from "@coffin-canyon/engine/machines";
