import type { GameView, ModelView } from "coffin-canyon";
import type { JSX } from "preact";
import { conditionsOf } from "./conditions.ts";
import { sideStyle } from "./names.ts";

interface ModelButtonProps {
  readonly state: GameView;
  readonly model: ModelView;
  readonly onClick: () => void;
}

/** A model to pick, with enough about it to choose by. */
export function ModelButton({ state, model, onClick }: ModelButtonProps): JSX.Element {
  const notes = [
    `Q${model.quality}`,
    `D${model.card.defense}`,
    ...conditionsOf(state, model).map(({ label }) => label),
  ];
  return (
    <button type="button" class="button play-model-button" style={sideStyle(state, model.side)} onClick={onClick}>
      <span>{model.name}</span> <span class="hint">{notes.join(" · ")}</span>
    </button>
  );
}
