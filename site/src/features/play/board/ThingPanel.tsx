import type { Action, GameView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { aimOf, headingOf } from "../game/action-groups.ts";
import { standingOf, Traits } from "../game/Ground.tsx";
import { Icon } from "../game/icons.tsx";
import { Abilities, Conditions, statsOf } from "../game/ModelParts.tsx";
import { modelOf, nameOf } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import { type Offers, percent, type Strike } from "./offers.ts";

interface ThingPanelProps {
  readonly state: GameView;
  readonly rules: Rules;
  readonly id: string;
  readonly offers: Offers;
  readonly act: (action: Action) => void;
  /** Previews a move up to it. */
  readonly approach: (() => void) | undefined;
  readonly close: () => void;
}

export function chanceWords({ chance }: Strike): string {
  return chance ? `${percent(chance.hurt)} to hurt · ${percent(chance.removed)} to remove` : "";
}

/** The model, objective or terrain that was tapped, and what can be done to it. */
export function ThingPanel({ state, rules, id, offers, act, approach, close }: ThingPanelProps): JSX.Element {
  const model = modelOf(state, id);
  const objective = state.objectives.find((known) => known.id === id);
  const piece = state.terrain.find((known) => known.id === id);
  const strikes = offers.strikes.filter(({ target }) => target === id);
  const others = offers.actions.filter(
    (action) => action.type !== "attack" && ("option" in action ? action.option : aimOf(action)) === id,
  );
  const verbOf = (action: Action): string =>
    action.type === "choose"
      ? `Choose ${nameOf(state, id)}`
      : action.type === "activate"
        ? "Activate"
        : headingOf(state, rules, action)[0];
  return (
    <Panel
      state={state}
      side={model?.side ?? objective?.controller ?? ""}
      model={model}
      title={nameOf(state, id)}
      note={
        model
          ? statsOf(model)
          : objective
            ? `An objective, ${standingOf(state, objective)}`
            : piece && <Traits piece={piece} />
      }
      corner={
        <button type="button" class="icon-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      }
    >
      {model && (
        <div class="play-card play-inline">
          <Abilities model={model} rules={rules} />
          <Conditions state={state} rules={rules} model={model} linked />
        </div>
      )}
      <div class="play-buttons play-last">
        {strikes.map((strike) => (
          <button
            key={strike.action.with}
            type="button"
            class="button primary play-two-lines"
            onClick={() => act(strike.action)}
          >
            {verbOf(strike.action)}
            {strike.dice > 0 && `, ${strike.dice} ${strike.dice === 1 ? "die" : "dice"}`}{" "}
            <small>{chanceWords(strike)}</small>
          </button>
        ))}
        {others.map((action) => (
          <button key={JSON.stringify(action)} type="button" class="button" onClick={() => act(action)}>
            {verbOf(action)}
          </button>
        ))}
        {approach && (
          <button type="button" class="button" onClick={approach}>
            Move up to it
          </button>
        )}
      </div>
    </Panel>
  );
}
