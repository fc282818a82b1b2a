import type { Action, Correction, Game, ModelView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { DueNow } from "../game/DueList.tsx";
import { Icon } from "../game/icons.tsx";
import { modelOf, sideName } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import type { Session } from "../session/session.ts";

interface IdlePanelProps {
  readonly session: Session;
  readonly act: (action: Action) => void;
  readonly correct: (order: Correction) => void;
  readonly keep: (session: Session) => void;
  readonly children: ComponentChildren;
}

/** The model whose activation was last ticked off by hand. */
function lastTicked({ history, state }: Game): ModelView | undefined {
  const isTurn = (action: Action): boolean =>
    action.type !== "warden" || action.order.do === "end-round" || "activated" in action.order;
  const last = history.findLast((action) => action.type !== "choose" && isTurn(action));
  const order = last?.type === "warden" ? last.order : undefined;
  return order?.do === "correct" && order.activated ? modelOf(state, order.model) : undefined;
}

/** The model whose activation has just ended by itself. */
function endedByItself({ game: { history, state, events }, marks }: Session): ModelView | undefined {
  const isUnasked = history.at(-1)?.type === "end" && (marks.at(-1)?.actions ?? history.length) < history.length - 1;
  const model = isUnasked
    ? modelOf(state, events.findLast(({ type }) => type === "activation-ended")?.model)
    : undefined;
  return model?.status === "in-play" ? model : undefined;
}

/** Between activations: whose turn it is, and what the last one left to do. */
export function IdlePanel({ session, act, correct, keep, children }: IdlePanelProps): JSX.Element {
  const { game, isTally } = session;
  const { state, rules, toAct } = game;
  const [ticked, ended] = [lastTicked(game), endedByItself(session)];
  return (
    <Panel
      state={state}
      side={toAct}
      title={`${sideName(state, toAct)} to play`}
      note={
        <span class="play-tip">
          Tap <Icon name={isTally ? "check" : "go"} /> {isTally ? "when a model has acted" : "to activate"}, or a name
          to change it.
        </span>
      }
      corner={
        <button type="button" class="button small" onClick={() => act({ type: "warden", order: { do: "end-round" } })}>
          End round
        </button>
      }
    >
      {children}
      {ticked && <DueNow state={state} rules={rules} model={ticked} correct={correct} />}
      {ended && (
        <div class="play-asides">
          <button
            type="button"
            class="button quiet small"
            onClick={() => game.undo() && keep({ ...session, undone: [] })}
          >
            {ended.name} is not done yet
          </button>
        </div>
      )}
    </Panel>
  );
}
