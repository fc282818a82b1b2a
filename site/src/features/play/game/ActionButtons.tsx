import type { Action, GameView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { type ActionGroup, aimOf } from "./action-groups.ts";
import { ModelButton } from "./ModelButton.tsx";
import { modelOf } from "./names.ts";

interface ActionButtonsProps {
  readonly state: GameView;
  readonly groups: readonly ActionGroup[];
  readonly act: (action: Action) => void;
  readonly hint?: string;
  /** Further buttons, which come first. */
  readonly children?: ComponentChildren;
}

/** A button for each kind of action. One with several aims opens to list them. */
export function ActionButtons({ state, groups, act, hint, children }: ActionButtonsProps): JSX.Element {
  const [openLabel, setOpenLabel] = useState<string>();
  const open = groups.find(({ label, items }) => label === openLabel && items.length > 1);
  return (
    <>
      <div class="play-buttons">
        {children}
        {groups.map(({ label, items: [only, ...others] }) =>
          only && others.length === 0 ? (
            <button key={label} type="button" class="button" onClick={() => act(only.action)}>
              {only.label ? `${label}: ${only.label}` : label}
            </button>
          ) : (
            <button
              key={label}
              type="button"
              class="button play-opener"
              aria-expanded={label === openLabel}
              onClick={() => setOpenLabel(label === openLabel ? undefined : label)}
            >
              {label}
            </button>
          ),
        )}
      </div>
      {open && (
        <fieldset class="play-aims">
          <legend>
            <RuleLink rule={open.rule}>{open.label}</RuleLink>
          </legend>
          <div class="play-buttons">
            {open.items.map(({ label, action }) => {
              const model = modelOf(state, aimOf(action));
              return model?.name === label ? (
                <ModelButton key={model.id} state={state} model={model} onClick={() => act(action)} />
              ) : (
                <button key={JSON.stringify(action)} type="button" class="button" onClick={() => act(action)}>
                  {label || open.label}
                </button>
              );
            })}
          </div>
          {hint && <p class="hint">{hint}</p>}
        </fieldset>
      )}
      <button
        type="button"
        class={groups.length === 0 || state.activation.actionsLeft === 0 ? "button primary" : "button"}
        onClick={() => act({ type: "end" })}
      >
        End activation
      </button>
    </>
  );
}
