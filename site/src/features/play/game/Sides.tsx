import type { GameView, ModelView, Rules } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { ReferenceContext } from "../reference.ts";
import { DueItem } from "./DueList.tsx";
import { leftToPlayers } from "./due.ts";
import { Abilities, Conditions, Quality, Stats } from "./ModelParts.tsx";
import { counted, nameOf, sideName, sideStyle } from "./names.ts";

interface SidesProps {
  readonly state: GameView;
  readonly rules: Rules;
  /** Buttons to show with an opened model. */
  readonly tools?: (model: ModelView) => ComponentChildren;
}

/** Every side's models, a line to each, which opens to its card. */
export function Sides(props: SidesProps): JSX.Element {
  const { state } = props;
  const ids = new Set([...state.sides.map(({ id }) => id), ...state.models.map(({ side }) => side)]);
  return (
    <div class="play-sides">
      {[...ids].map((id) => {
        const models = state.models.filter(({ side }) => side === id);
        const inPlay = models.filter(({ status }) => status === "in-play");
        const parts = state.sides.find((side) => side.id === id)?.spareParts;
        return (
          <section key={id} class="card play-side" style={sideStyle(state, id)} aria-label={sideName(state, id)}>
            <header>
              <h2>{sideName(state, id)}</h2>
              <span class="hint">
                {inPlay.filter(({ activated }) => !activated).length} of {inPlay.length} to go
                {parts ? ` · ${counted(parts, "Spare Part")}` : ""}
              </span>
            </header>
            {models.map((model) => (
              <ModelRow key={model.id} {...props} model={model} />
            ))}
          </section>
        );
      })}
    </div>
  );
}

function ModelRow({ state, rules, tools, model }: SidesProps & { readonly model: ModelView }): JSX.Element {
  const reference = useContext(ReferenceContext);
  const [isOpen, setOpen] = useState(false);
  const isActive = state.active?.model === model.id;
  const progress = model.status !== "in-play" ? "out" : isActive ? "active" : model.activated ? "done" : "ready";
  const names = (ids: readonly string[]): string => ids.map((id) => nameOf(state, id)).join(", ");
  return (
    <details class="play-model" data-progress={progress} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span class="play-progress" role="img" aria-label={progress} />
        <span class="play-model-name">{model.name}</span>
        <Quality model={model} />
        <Conditions state={state} model={model} />
      </summary>
      {isOpen && (
        <div class="play-card">
          <Stats model={model} />
          <Abilities model={model} rules={rules} />
          {model.contacts.length > 0 && <p class="hint">Touching {names(model.contacts)}</p>}
          {model.inside.length > 0 && <p class="hint">Standing in {names(model.inside)}</p>}
          {model.at && <p class="hint">At {model.at.map((place) => place.toFixed(1)).join(", ")}</p>}
          {leftToPlayers(model, rules, reference).map((due) => (
            <DueItem key={due.title} due={due} />
          ))}
          {tools?.(model)}
        </div>
      )}
    </details>
  );
}
