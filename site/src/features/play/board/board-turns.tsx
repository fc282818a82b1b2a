import type { Action, ChoiceOption, Game, GameView, Point } from "coffin-canyon";
import type { ComponentChildren } from "preact";
import { ActionButtons } from "../game/ActionButtons.tsx";
import { groupActions } from "../game/action-groups.ts";
import { modelOf, sideName } from "../game/names.ts";
import { type Turn, turnOf } from "../game/turn.tsx";
import type { Offers } from "./offers.ts";
import { describePath, letterOf } from "./paths.ts";

interface PlayerTurnOptions {
  readonly game: Game;
  readonly state: GameView;
  readonly actions: readonly Action[];
  readonly offers: Offers;
  readonly ownPath: ComponentChildren;
  readonly act: (action: Action) => void;
  readonly onNewGame: () => void;
}

export function playerTurn({ offers: { mover, suggestions }, ownPath, ...options }: PlayerTurnOptions): Turn {
  const { state, actions, act } = options;
  const lettered = (path: readonly Point[], words: string): string =>
    `${letterOf(suggestions.findIndex((suggestion) => suggestion.path === path))}: ${words}`;
  const describeAction = (action: Action): string | undefined =>
    mover && "path" in action && action.path
      ? lettered(action.path, describePath(state, mover, action.path))
      : undefined;
  const describe = ({ path, label }: ChoiceOption): string | undefined => path && lettered(path, label);
  const ownAnswer = ownPath && (
    <div>
      <p class="hint">Tap a letter on the board, or any spot of your own.</p>
      {ownPath}
    </div>
  );
  const buttons = (
    <>
      <ActionButtons state={state} groups={groupActions(state, actions, describeAction)} act={act} />
      {ownAnswer}
    </>
  );
  return turnOf({ ...options, buttons, describe, ownAnswer });
}

export function botTurn(state: GameView, side: string, { failure, retry }: { failure: string; retry(): void }): Turn {
  const eyebrow = `${sideName(state, side)} · the bot`;
  if (!failure)
    return { side, eyebrow, title: `${modelOf(state, state.active?.model)?.name ?? "The bot"} is playing…` };
  return {
    side,
    eyebrow,
    title: "The bot has stopped",
    children: (
      <>
        <p role="alert">{failure} Try again, or take its side over under Goals and players.</p>
        <button type="button" class="button primary" onClick={retry}>
          Try again
        </button>
      </>
    ),
  };
}

export function handOver(state: GameView, side: string, sitDown: () => void): Turn {
  const name = sideName(state, side);
  return {
    side,
    eyebrow: "Hidden models",
    title: `Pass the screen to ${name}`,
    isUrgent: true,
    children: (
      <button type="button" class="button primary" onClick={sitDown}>
        Only {name} is looking
      </button>
    ),
  };
}
