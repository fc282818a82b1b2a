import type { GameView, ModelView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { Icon } from "../game/icons.tsx";
import { Conditions } from "../game/ModelParts.tsx";
import { sideName, sideStyle } from "../game/names.ts";

/** What the button at the head of a model's line does just now. */
export interface Lead {
  readonly icon: "go" | "aim" | "check";
  readonly label: string;
  readonly onClick: () => void;
}

interface ForcesProps {
  readonly state: GameView;
  readonly rules: Rules;
  /** The id of the model whose sheet is open. */
  readonly opened: string | undefined;
  readonly leadOf: (model: ModelView) => Lead | undefined;
  readonly onOpen: (model: ModelView) => void;
  readonly onSide: (side: string) => void;
  /** With it, a model's Quality is a button that takes one off. */
  readonly onWound: ((model: ModelView) => void) | undefined;
}

function progressOf(state: GameView, { id, status, activated }: ModelView): string {
  if (status !== "in-play") return "out";
  return state.active?.model === id ? "active" : activated ? "done" : "ready";
}

function Line({ model, ...props }: ForcesProps & { readonly model: ModelView }): JSX.Element {
  const { state, rules, opened, leadOf, onOpen, onWound } = props;
  const { name, quality, card } = model;
  const lead = leadOf(model);
  const progress = progressOf(state, model);
  const die = { class: "play-quality", "data-hurt": quality < card.quality || undefined };
  const isWoundable = onWound && progress !== "out";
  return (
    <li class="play-model" data-progress={progress}>
      {lead ? (
        <button type="button" class="play-lead" data-does={lead.icon} aria-label={lead.label} onClick={lead.onClick}>
          <Icon name={lead.icon} />
        </button>
      ) : (
        <span class="play-lead">
          {progress !== "ready" && <Icon name={progress === "out" ? "coffin" : progress === "done" ? "check" : "go"} />}
        </span>
      )}
      <button type="button" class="play-model-face" aria-expanded={opened === model.id} onClick={() => onOpen(model)}>
        <span class="play-model-words">
          <span class="play-model-name">{name}</span>
          <span class="visually-hidden">
            , Quality {quality} of {card.quality}
            {progress === "done" && ", has acted"}
          </span>
          <span class="play-pips">
            {Array.from({ length: Math.min(10, Math.max(quality, card.quality)) }, (_, place) => (
              <i key={place} class={place < quality ? "left" : undefined} />
            ))}
          </span>
          <Conditions state={state} rules={rules} model={model} />
        </span>
        {!isWoundable && (
          <b {...die} aria-hidden="true">
            {quality}
          </b>
        )}
      </button>
      {isWoundable && (
        <button
          type="button"
          class="play-wound"
          aria-label={`Take 1 Quality from ${name}`}
          onClick={() => onWound(model)}
        >
          <b {...die}>{quality}</b>
        </button>
      )}
    </li>
  );
}

/** Every force side by side, a line to each model. */
export function Forces(props: ForcesProps): JSX.Element {
  const { state, onSide } = props;
  const ids = new Set([...state.sides.map(({ id }) => id), ...state.models.map(({ side }) => side)]);
  return (
    <div class="play-forces">
      {[...ids].map((id) => {
        const side = state.sides.find((known) => known.id === id);
        const name = sideName(state, id);
        return (
          <section key={id} style={sideStyle(state, id)} aria-label={name} data-turn={state.turn === id || undefined}>
            <h2>
              <button type="button" disabled={!side} onClick={() => onSide(id)}>
                <span>{name}</span> {side && <b>{side.points} VP</b>}
              </button>
            </h2>
            <ul>
              {state.models
                .filter((model) => model.side === id)
                .map((model) => (
                  <Line key={model.id} {...props} model={model} />
                ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
