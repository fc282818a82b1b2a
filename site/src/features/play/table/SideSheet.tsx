import type { Action, Correction, Game, SideView } from "coffin-canyon";
import type { JSX } from "preact";
import { Icon } from "../game/icons.tsx";
import { counted, sideStyle } from "../game/names.ts";
import { Sheet } from "../game/Sheet.tsx";
import { Withdrawal } from "../game/Withdrawal.tsx";

interface SideSheetProps {
  readonly game: Game;
  readonly side: SideView;
  readonly correct: (order: Correction) => void;
  readonly act: (action: Action) => void;
  readonly onClose: () => void;
}

/** A side's score, and the objectives that it holds. */
export function SideSheet({ game, side, correct, act, onClose }: SideSheetProps): JSX.Element {
  const { id, name, points, spareParts } = side;
  const objectives = game.state.objectives.filter(({ status }) => status === "in-play");
  const score = (change: number) => () => correct({ do: "correct-score", side: id, points: points + change });
  return (
    <Sheet title={name} style={sideStyle(game.state, id)} onClose={onClose}>
      <div class="play-stepper">
        <button type="button" class="button" aria-label="Take a point away" onClick={score(-1)}>
          <Icon name="minus" />
        </button>
        <output>{counted(points, "Victory Point")}</output>
        <button type="button" class="button" aria-label="Add a point" onClick={score(1)}>
          <Icon name="plus" />
        </button>
      </div>
      <div class="play-toggles">
        {objectives.map(({ id: objective, name: called, controller }) => (
          <button
            key={objective}
            type="button"
            class="button small"
            aria-pressed={controller === id}
            onClick={() => correct({ do: "correct-objective", objective, controller: controller === id ? null : id })}
          >
            Holds {called}
          </button>
        ))}
      </div>
      <p class="row hint">
        <Withdrawal game={game} side={side} act={act} />
        {spareParts > 0 && counted(spareParts, "Spare Part")}
      </p>
    </Sheet>
  );
}
