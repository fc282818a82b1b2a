import type { Action, Game, ModelView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { aimOf } from "../game/action-groups.ts";
import { DueNow } from "../game/DueList.tsx";
import { Icon } from "../game/icons.tsx";
import { counted, modelOf, nameOf } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import type { Aims } from "./aims.ts";

interface ActivePanelProps {
  readonly game: Game;
  readonly model: ModelView;
  readonly aims: Aims;
  readonly arm: (label: string) => void;
  readonly act: (action: Action) => void;
  readonly moveInTheOpen: (action: Action) => void;
  readonly children: ComponentChildren;
}

/** What the active model can do. Its targets are picked on the models' own lines. */
export function ActivePanel({ game, model, aims, arm, act, moveInTheOpen, children }: ActivePanelProps): JSX.Element {
  const { state, rules } = game;
  const { moves, groups, armed } = aims;
  const [move, rest] = ["move", "continue-move"].map((kind) => moves.find(({ type }) => type === kind));
  const things = armed?.items.filter(({ action }) => !modelOf(state, aimOf(action))) ?? [];
  const button = (label: string, onClick: () => void, isArmed?: boolean): JSX.Element => (
    <button key={label} type="button" class="button" aria-pressed={isArmed} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Panel
      state={state}
      side={model.side}
      model={model}
      title={model.name}
      note={`${counted(state.activation.actionsLeft, "Action")} left`}
      corner={
        <button type="button" class="button small" onClick={() => act({ type: "end" })}>
          End activation
        </button>
      }
    >
      <div class="play-buttons">
        {move &&
          button(model.inside[0] ? `Move out of ${nameOf(state, model.inside[0])}` : "Move", () => moveInTheOpen(move))}
        {move && button(state.terrain.length > 0 ? "Move to…" : "Move to contact", () => act(move))}
        {rest && button("Finish the Move", () => act(rest))}
        {groups.map((group) => {
          const [only, other] = group.items;
          return only && !other && !modelOf(state, aimOf(only.action))
            ? button([group.label, only.label].filter(Boolean).join(": "), () => act(only.action))
            : button(group.label, () => arm(group.label), group === armed);
        })}
      </div>
      {armed && things.length < armed.items.length && (
        <p class="hint play-tip">
          {armed.label}: measure, then tap <Icon name="aim" /> beside the target.
        </p>
      )}
      <div class="play-buttons">{things.map(({ label, action }) => button(label || "Use it", () => act(action)))}</div>
      {children}
      <DueNow state={state} rules={rules} model={model} />
    </Panel>
  );
}
