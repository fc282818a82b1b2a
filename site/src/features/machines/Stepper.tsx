import { activationMachine, moraleMachine, thyrburnMachine } from "coffin-canyon/machines";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  initialTransition,
  type StateValue,
  transition,
} from "xstate";
import { MachineChart } from "./MachineChart.tsx";

const MACHINES = { activation: activationMachine, morale: moraleMachine, thyrburn: thyrburnMachine };

export type MachineName = keyof typeof MACHINES;

interface StepperProps {
  readonly name: MachineName;
  /** The numbers that each event carries, as the rulebook gives them. */
  readonly numbers: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

interface Step {
  readonly snapshot: AnyMachineSnapshot;
  readonly event?: string;
  readonly effects?: readonly string[];
}

function pathsOf(value: StateValue): string[] {
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([key, inner]) => pathsOf(inner ?? "").map((path) => `${key}.${path}`));
}

const inWords = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** One machine, to send events to by hand. XState itself works out each step. */
export function Stepper({ name, numbers }: StepperProps): JSX.Element {
  const machine: AnyStateMachine = MACHINES[name];
  const [first] = useState<Step>(() => ({ snapshot: initialTransition(machine)[0] }));
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const { snapshot, event, effects = [] } = steps.at(-1) ?? first;
  const events: string[] = machine.events;
  const open = events.filter((type) => snapshot.status === "active" && snapshot.can({ type, ...numbers[type] }));
  const paths = pathsOf(snapshot.value);
  const { actionsLeft } = snapshot.context as { actionsLeft?: number };
  const note = actionsLeft === undefined ? "" : `${actionsLeft} ${actionsLeft === 1 ? "Action" : "Actions"} left`;
  const nodeAt = (path: string): AnyStateNode => machine.getStateNodeById(`${machine.id}.${path}`);

  function send(type: string): void {
    if (!open.includes(type)) return;
    const [next, actions] = transition(machine, snapshot, { type, ...numbers[type] });
    setSteps([...steps, { snapshot: next, event: type, effects: actions.map((action) => inWords(action.type)) }]);
  }

  return (
    <div class="card stepper" data-machine={name}>
      <div class="stack stepper-controls">
        <div class="stepper-now" role="status">
          <p>
            {event ? <code>{event}</code> : "It starts in"} {event && "leads to"} <strong>{paths.join(" and ")}</strong>
            . {paths.map((path) => nodeAt(path).description).join(" ")}
          </p>
          {effects.length > 0 && <p class="hint">The engine's work: {effects.join(", ")}.</p>}
        </div>
        <fieldset class="row needs-js no-print">
          <legend>Send an event</legend>
          {events.map((type) => (
            <button
              key={type}
              type="button"
              class="button small"
              aria-disabled={!open.includes(type)}
              onClick={() => send(type)}
            >
              {type}
            </button>
          ))}
        </fieldset>
        <p class="row needs-js no-print">
          <button
            type="button"
            class="button small"
            aria-disabled={steps.length === 0}
            onClick={() => setSteps(steps.slice(0, -1))}
          >
            Back
          </button>
          <button
            type="button"
            class="button small quiet"
            aria-disabled={steps.length === 0}
            onClick={() => setSteps([])}
          >
            Start again
          </button>
        </p>
      </div>
      <MachineChart {...{ machine, open }} lit={paths.map((path, index) => [path, index === 0 ? note : ""])} />
    </div>
  );
}
