import type { GameView } from "coffin-canyon";
import { activationMachine, machineStates, moraleMachine, thyrburnMachine } from "coffin-canyon/machines";
import type { JSX } from "preact";
import { href } from "../../lib/href.ts";
import { MachineChart } from "./MachineChart.tsx";

/** The machines of a game, each lit where the game has it. */
export function GameMachines({ state }: { readonly state: GameView }): JSX.Element {
  const { activation, morale, thyrburn } = machineStates(state);
  const nameOf = (id?: string): string =>
    [...state.models, ...state.objectives].find((item) => item.id === id)?.name ?? "";
  const named = (states: Readonly<Record<string, string>>): [string, string][] =>
    Object.entries(states).map(([id, path]) => [path, nameOf(id)]);
  const acting = activation.map((path, index): [string, string] => [
    path,
    index === 0 ? nameOf(state.active?.model) : "",
  ]);
  const charts = [
    { title: "Activation", machine: activationMachine, lit: acting },
    { title: "Morale", machine: moraleMachine, lit: named(morale) },
    { title: "Thyrburn", machine: thyrburnMachine, lit: named(thyrburn) },
  ];
  return (
    <div class="grid">
      {charts.map(
        ({ title, machine, lit }) =>
          lit.length > 0 && (
            <div key={title}>
              <p>
                <a href={href(`/machines/#${machine.id}`)}>{title}</a>
              </p>
              <MachineChart {...{ machine, lit }} />
            </div>
          ),
      )}
    </div>
  );
}
