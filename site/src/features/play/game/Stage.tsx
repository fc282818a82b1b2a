import type { GameEvent, GameView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { redoLabel, undoLabel } from "../session/history.ts";
import { type Session, wayOf } from "../session/session.ts";
import { Icon } from "./icons.tsx";
import { Latest } from "./Logs.tsx";
import { Sheet } from "./Sheet.tsx";
import type { Controls } from "./use-controls.ts";

interface StageProps {
  readonly session: Session;
  readonly controls: Controls;
  /** Beside the round. */
  readonly bar: ComponentChildren;
  readonly panel: ComponentChildren;
  /** Takes the panel's place while it is open. */
  readonly sheet?: ComponentChildren;
  readonly latest: readonly GameEvent[];
  /** Another player at this screen has Hidden models, which the words of a tap could name. */
  readonly isDiscreet?: boolean;
  readonly menu: (close: () => void) => ComponentChildren;
  readonly children: ComponentChildren;
}

function roundOf({ round, victory }: GameView): string {
  return round === 0 ? "Deployment" : `Round ${round}${victory.rounds ? ` of ${victory.rounds}` : ""}`;
}

function Message({ controls: { objection, takenBack, object } }: Pick<StageProps, "controls">): JSX.Element {
  return (
    <div class="play-messages">
      <p role="status">
        {takenBack && (
          <span key={takenBack} class="play-toast">
            Took back {takenBack}
          </span>
        )}
      </p>
      {objection && (
        <div class="notice error play-objection" role="alert">
          <span>
            {objection.message} {objection.rule && <RuleLink rule={objection.rule} />}
          </span>
          <button type="button" class="icon-button" aria-label="Dismiss" onClick={() => object(null)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

/** A game fills the screen: the table or board, the panel with what is next, and Undo under the thumb. */
export function Stage(props: StageProps): JSX.Element {
  const { session, controls, bar, panel, sheet, latest, isDiscreet, menu, children } = props;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [back, on, takenBack] = [undoLabel(session), redoLabel(session), controls.takenBack].map((label) =>
    label && isDiscreet ? "the last tap" : label,
  );
  const close = (): void => setMenuOpen(false);
  return (
    <div class="play-stage" data-way={wayOf(session.game)}>
      <div class="play-bar">
        <strong class="play-round">{roundOf(session.game.state)}</strong>
        {bar}
      </div>
      <div class="play-main">
        {children}
        <Message controls={{ ...controls, takenBack }} />
      </div>
      <div class="play-dock">
        {sheet}
        <div class="play-dock-panel" hidden={Boolean(sheet)}>
          {panel}
        </div>
        <Latest events={latest} />
      </div>
      <div class="play-tools">
        <button type="button" class="play-undo" disabled={!back} onClick={controls.undo}>
          <Icon name="undo" />
          <span>
            <b>Undo</b> {back}
          </span>
        </button>
        <button type="button" disabled={!on} aria-label={`Redo ${on ?? ""}`.trim()} onClick={controls.redo}>
          <Icon name="redo" /> Redo
        </button>
        <button type="button" aria-expanded={isMenuOpen} onClick={() => setMenuOpen(!isMenuOpen)}>
          <Icon name="more" /> More
        </button>
      </div>
      {isMenuOpen && (
        <div class="play-menu">
          <Sheet title="This game" onClose={close}>
            {menu(close)}
          </Sheet>
        </div>
      )}
    </div>
  );
}
