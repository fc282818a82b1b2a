import type { GameView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { Badge } from "../game/icons.tsx";
import { ModelCard } from "../game/ModelParts.tsx";
import { sideStyle } from "../game/names.ts";

/** Every model's card, with the badge that it wears on the board. */
export function Rosters({ state, rules }: { readonly state: GameView; readonly rules: Rules }): JSX.Element {
  return (
    <details class="card play-fold">
      <summary>Models</summary>
      <ul class="play-plain play-rosters">
        {state.models.map((model) => (
          <li key={model.id} style={sideStyle(state, model.side)}>
            <Badge model={model} />
            <div>
              <strong>{model.name}</strong>
              <ModelCard state={state} rules={rules} model={model} />
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
