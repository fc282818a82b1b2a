import type { Action, GameView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { groupActions } from "../game/action-groups.ts";
import { Abilities, Conditions, Stats } from "../game/ModelParts.tsx";
import { modelOf, nameOf, sideStyle } from "../game/names.ts";

interface InspectorProps {
  readonly state: GameView;
  readonly rules: Rules;
  readonly id: string;
  /** The legal actions that aim at it. */
  readonly actions: readonly Action[];
  readonly act: (action: Action) => void;
  /** Tries a move into base contact with it. */
  readonly closeIn: (() => void) | undefined;
  readonly close: () => void;
}

/** The model or objective that was tapped, and what can be done to it. */
export function Inspector({ state, rules, id, actions, act, closeIn, close }: InspectorProps): JSX.Element {
  const model = modelOf(state, id);
  const items = groupActions(state, actions).flatMap((group) =>
    group.items.map((item) => ({ ...item, label: `${group.label}: ${item.label}` })),
  );
  return (
    <section class="card play-side play-inspector" style={sideStyle(state, model?.side ?? "")} aria-label="Tapped">
      <header>
        <h2>{nameOf(state, id)}</h2>
        <button type="button" class="button quiet small" aria-label="Close" onClick={close}>
          ✕
        </button>
      </header>
      <div class="play-card">
        {model && (
          <>
            <Stats model={model} />
            <Abilities model={model} rules={rules} />
            <Conditions state={state} model={model} linked />
          </>
        )}
        <div class="play-buttons">
          {closeIn && (
            <button type="button" class="button" onClick={closeIn}>
              Move into contact
            </button>
          )}
          {items.map(({ label, action }) => (
            <button key={label} type="button" class="button" onClick={() => act(action)}>
              {label}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
