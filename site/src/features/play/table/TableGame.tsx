import type { Action } from "coffin-canyon";
import type { JSX } from "preact";
import { ActionButtons } from "../game/ActionButtons.tsx";
import { DueList } from "../game/DueList.tsx";
import { Ground } from "../game/Ground.tsx";
import { FullLog, Latest } from "../game/Logs.tsx";
import { Panel } from "../game/Panel.tsx";
import { Sides } from "../game/Sides.tsx";
import { StatusBar } from "../game/StatusBar.tsx";
import { turnOf } from "../game/turn.tsx";
import { type GameProps, useControls } from "../game/use-controls.ts";
import { canUndo, latestEvents } from "../session.ts";
import { arrangeActions } from "./arrange-actions.ts";
import { Corrections } from "./Corrections.tsx";
import { RollReason } from "./RollReason.tsx";
import { declare, moveInTheOpen } from "./shortcuts.ts";
import { Warden } from "./Warden.tsx";

/** The tracker for a game with real miniatures. */
export function TableGame(props: GameProps): JSX.Element {
  const { session, onNewGame } = props;
  const { game } = session;
  const { state, rules } = game;
  const controls = useControls(props);
  const act = (action: Action): void => controls.run(declare(action));
  const reason = game.choice?.kind === "dice" ? <RollReason state={state} roll={game.choice} /> : undefined;
  const actions = game.actions();
  const { openMove, groups } = arrangeActions(state, actions);
  const buttons = (
    <ActionButtons
      state={state}
      groups={groups}
      act={act}
      hint="Measure first: your pick is taken to be in reach and in sight."
    >
      {openMove && (
        <button type="button" class="button" onClick={() => controls.run(moveInTheOpen(openMove))}>
          Move in the open
        </button>
      )}
    </ActionButtons>
  );
  return (
    <>
      <StatusBar state={state} controls={controls} mayUndo={canUndo(session)} />
      <div class="play-table">
        <div class="stack">
          <Panel
            state={state}
            moment={game.history.length}
            {...turnOf({ game, state, actions, act, onNewGame, buttons, reason })}
          />
          <Latest events={latestEvents(session, null)} />
          <DueList state={state} rules={rules} />
        </div>
        <div class="stack">
          <Sides state={state} rules={rules} tools={(model) => <Corrections model={model} act={act} />} />
          <Ground state={state} />
          <Warden state={state} act={act} />
          <FullLog events={game.events} />
        </div>
      </div>
    </>
  );
}
