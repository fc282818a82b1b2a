import { type AnyMachineSnapshot, type AnyStateMachine, transition } from "xstate";
import { activationMachine } from "./activation.ts";
import { activationKey, COUNTS } from "./counts.ts";
import { moraleMachine } from "./morale.ts";
import { thyrburnMachine } from "./thyrburn.ts";

/** For each state and each event that it accepts: where that leads, and then the names of the actions on the way. */
export type Transitions = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

function pathOf({ value }: AnyMachineSnapshot): string {
  return typeof value === "string" ? value : Object.entries(value).flat().join(".");
}

function rowOf(machine: AnyStateMachine, from: AnyMachineSnapshot, name = pathOf): Transitions[string] {
  const accepted = machine.events.filter((type: string) => from.can({ type }));
  return Object.fromEntries(
    accepted.map((type: string) => {
      const [next, actions] = transition(machine, from, { type });
      return [type, [name(next), ...actions.map((action) => action.type)]];
    }),
  );
}

function tableOf(machine: AnyStateMachine): Transitions {
  const values = Object.entries(machine.states).flatMap(([state, { states }]): unknown[] => {
    const stages = Object.keys(states);
    return stages.length > 0 ? stages.map((stage) => ({ [state]: stage })) : [state];
  });
  const snapshots = values.map((value) => machine.resolveState({ value, context: {} } as never));
  return Object.fromEntries(snapshots.map((snapshot) => [pathOf(snapshot), rowOf(machine, snapshot)]));
}

function activationTable(): Transitions {
  // With plain actions in place of the assignments, XState names them instead of carrying them out.
  const machine = activationMachine.provide({
    actions: Object.fromEntries(Object.keys(COUNTS).map((name) => [name, () => {}])),
  });
  const name = ({ value }: AnyMachineSnapshot): string => activationKey(value.phase, value.input === "waiting", false);
  const rows = Object.keys(machine.states.phase?.states ?? {}).flatMap((phase) =>
    ["free", "waiting"].flatMap((input) =>
      [0, 1].map((actionsLeft) => [
        activationKey(phase, input === "waiting", actionsLeft > 0),
        rowOf(machine, machine.resolveState({ value: { phase, input }, context: { actionsLeft } } as never), name),
      ]),
    ),
  );
  return Object.fromEntries(rows);
}

/** Has XState work out every transition of every machine. The build does this, so that play needs only the answers. */
export function tabulate(): Record<"activation" | "morale" | "thyrburn", Transitions> {
  return { activation: activationTable(), morale: tableOf(moraleMachine), thyrburn: tableOf(thyrburnMachine) };
}
