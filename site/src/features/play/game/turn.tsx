import type { Action, ChoiceOption, Game, GameResult, GameView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { href } from "../../../lib/href.ts";
import { aimOf } from "./action-groups.ts";
import { ChoicePrompt } from "./ChoicePrompt.tsx";
import { Cited } from "./Cited.tsx";
import { ModelButton } from "./ModelButton.tsx";
import { Abilities, Conditions, Stats } from "./ModelParts.tsx";
import { counted, modelOf, sideName } from "./names.ts";

/** What the panel shows at one point in a game. */
export interface Turn {
  readonly side: string;
  readonly eyebrow: string;
  readonly title: string;
  readonly isUrgent?: boolean;
  readonly children?: ComponentChildren;
}

interface TurnOptions {
  readonly game: Game;
  /** As the player may see it. */
  readonly state: GameView;
  readonly actions: readonly Action[];
  readonly act: (action: Action) => void;
  readonly onNewGame: () => void;
  /** The active model's buttons. */
  readonly buttons: JSX.Element;
  readonly describe?: (option: ChoiceOption) => string | undefined;
  /** What to know before answering a choice. */
  readonly reason?: ComponentChildren;
  /** Further ways to answer a choice. */
  readonly ownAnswer?: ComponentChildren;
}

const ENDINGS: Record<GameResult["reason"], string> = {
  "last-round": "time is up",
  "last-side": "one side is left",
  points: "the points were reached",
  objective: "the objective is won",
  withdrawal: "a side withdrew",
  "no-models": "no model is left",
};

function ending(state: GameView, { winner, partial, reason, sides }: GameResult, onNewGame: () => void): Turn {
  return {
    side: winner ?? "",
    eyebrow: `Game over: ${ENDINGS[reason]}`,
    title: winner ? `${partial ? "Partial victory" : "Victory"} for ${sideName(state, winner)}` : "A draw",
    isUrgent: true,
    children: (
      <>
        <ul class="play-plain">
          {sides.map(({ id, name, victoryPoints, lost, survivors }) => (
            <li key={id}>
              <strong>{name}:</strong> {counted(victoryPoints, "Victory Point")}, {lost.length} of{" "}
              {counted(lost.length + survivors.length, "model")} lost
            </li>
          ))}
        </ul>
        <p class="hint">
          To enter it in a <a href={href("/campaign/")}>campaign</a>, export the save below.
        </p>
        <button type="button" class="button primary" onClick={onNewGame}>
          Play again
        </button>
      </>
    ),
  };
}

/** The result, the pending choice, the active model's actions or the models to activate: whichever is next. */
export function turnOf({
  game,
  state,
  actions,
  act,
  onNewGame,
  buttons,
  describe,
  reason,
  ownAnswer,
}: TurnOptions): Turn {
  const { result, choice, toAct: side } = game;
  const player = sideName(state, side);
  if (result) return ending(state, result, onNewGame);
  if (choice) {
    const chooser = modelOf(state, choice.model);
    const isForBoth = ["dice", "question", "select"].includes(choice.kind);
    return {
      side: isForBoth ? "" : side,
      eyebrow: isForBoth
        ? choice.kind === "dice"
          ? "Enter the dice"
          : "Look at the table"
        : `${player} to choose${chooser ? ` for ${chooser.name}` : ""}`,
      title: choice.prompt,
      isUrgent: true,
      children: (
        <>
          {reason}
          <ChoicePrompt state={state} choice={choice} act={act} describe={describe} />
          {ownAnswer}
          {choice.kind !== "dice" && <Cited by={choice} />}
        </>
      ),
    };
  }
  const active = modelOf(state, state.active?.model);
  if (active) {
    return {
      side,
      eyebrow: `${player} · ${counted(state.activation.actionsLeft, "Action")} left`,
      title: active.name,
      children: (
        <>
          <div class="play-card">
            <Stats model={active} />
            <Abilities model={active} rules={game.rules} />
            <Conditions state={state} model={active} linked />
          </div>
          {buttons}
        </>
      ),
    };
  }
  return {
    side,
    eyebrow: `${player} to play`,
    title: "Activate a model",
    children: (
      <div class="play-buttons">
        {actions.map((action) => {
          const model = modelOf(state, aimOf(action));
          return model && <ModelButton key={model.id} state={state} model={model} onClick={() => act(action)} />;
        })}
      </div>
    ),
  };
}
