import type { GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { sideStyle } from "./names.ts";
import type { Controls } from "./use-controls.ts";

interface StatusBarProps {
  readonly state: GameView;
  readonly controls: Controls;
  readonly mayUndo: boolean;
}

/** The round, the score and Undo. It stays in sight, so a refusal shows here too. */
export function StatusBar({ state, controls, mayUndo }: StatusBarProps): JSX.Element {
  const { round, victory, sides } = state;
  const { objection } = controls;
  return (
    <div class="play-status">
      <strong class="play-round">
        {round === 0 ? "Deployment" : `Round ${round}`}
        {round > 0 && victory.rounds ? ` of ${victory.rounds}` : ""}
      </strong>
      <ul class="play-score" aria-label="Victory Points">
        {sides.map(({ id, name, points }) => (
          <li key={id} style={sideStyle(state, id)}>
            <span>{name}</span> <b>{points}</b>
          </li>
        ))}
      </ul>
      <button type="button" class="button small" disabled={!mayUndo} onClick={controls.undo}>
        Undo
      </button>
      {objection && (
        <div class="notice error play-objection" role="alert">
          <span>
            {objection.message} {objection.rule && <RuleLink rule={objection.rule} />}
          </span>
          <button type="button" class="button quiet small" aria-label="Dismiss" onClick={() => controls.object(null)}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
