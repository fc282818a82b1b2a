import { formatCard, type GameView, type ModelView } from "coffin-canyon";
import type { JSX } from "preact";
import { sideColour } from "./Board.tsx";
import { pageRules } from "./page-rules.ts";

const CONDITIONS: readonly string[] = ["pinned", "poisoned", "exposed"];

function marksOf({ status, morale, hidden, effects }: ModelView): string[] {
  if (status !== "in-play") return [status];
  const conditions = effects.map(({ kind }) => kind).filter((kind) => CONDITIONS.includes(kind));
  return [...(morale === "steady" ? [] : [morale]), ...(hidden ? ["hidden"] : []), ...conditions];
}

/** Each model's card, and how it stands. */
export function Roster({ state }: { readonly state: GameView }): JSX.Element {
  return (
    <ul class="example-roster">
      {state.models.map((model) => (
        <li key={model.id} data-model={model.id} style={{ borderColor: sideColour(state, model.side) }}>
          <span>
            <strong>{model.name}</strong> <span class="muted">{formatCard(model.card, pageRules())}</span>
          </span>{" "}
          <span>
            {model.status !== "removed" && `Quality ${model.quality} `}
            {marksOf(model).map((mark) => (
              <span key={mark} class={`badge tone-${mark === "removed" || mark === "panicked" ? "danger" : "warning"}`}>
                {mark}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
