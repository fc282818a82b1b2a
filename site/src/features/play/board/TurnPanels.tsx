import type { Action, Choice, GameEvent, GameView, ModelView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { type ActionGroup, aimOf, groupActions } from "../game/action-groups.ts";
import { ChoicePanel } from "../game/ChoicePanel.tsx";
import { DueNow } from "../game/DueList.tsx";
import { Badge } from "../game/icons.tsx";
import { Conditions } from "../game/ModelParts.tsx";
import { counted, inches, modelOf, nameOf, sideName } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import { Recap } from "../game/Recap.tsx";
import { letterOf, type Offers } from "./offers.ts";
import { chanceWords } from "./ThingPanel.tsx";
import type { BotControls } from "./use-bot.ts";

interface TurnProps {
  readonly state: GameView;
  readonly rules: Rules;
  readonly side: string;
  readonly latest: readonly GameEvent[];
  readonly offers: Offers;
  readonly act: (action: Action) => void;
}

/** The models that may activate, and all that has happened since the player's last turn. */
export function PickPanel({
  state,
  side,
  latest,
  offers,
  act,
  goal,
}: TurnProps & { goal: string | undefined }): JSX.Element {
  return (
    <Panel state={state} side={side} title="Pick a model" note={`${sideName(state, side)} to play. ${goal ?? ""}`}>
      <Recap state={state} events={latest} />
      <div class="play-strip play-last">
        {offers.actions.map((action) => {
          const model = modelOf(state, aimOf(action));
          return (
            model && (
              <button
                key={model.id}
                type="button"
                class="button"
                aria-label={`Activate ${model.name}`}
                onClick={() => act(action)}
              >
                <Badge model={model} /> {model.name}
              </button>
            )
          );
        })}
      </div>
    </Panel>
  );
}

interface ActingProps extends TurnProps {
  readonly model: ModelView;
  /** The heading of the group whose aims are listed. */
  readonly opened: string | undefined;
  readonly open: (group: ActionGroup | undefined) => void;
  readonly inspect: (id: string) => void;
}

const isAtPoint = (action: Action): boolean => action.type === "use" && !!action.at && !action.target;

/** What the active model can do besides moving, which is done on the board. */
export function ActingPanel({
  state,
  rules,
  latest,
  offers,
  act,
  model,
  opened,
  open,
  inspect,
}: ActingProps): JSX.Element {
  const { mover, strikes, actions } = offers;
  const { actionsLeft } = state.activation;
  const groups = groupActions(
    state,
    rules,
    actions.filter(({ type }) => !["move", "continue-move", "attack"].includes(type)),
  );
  const group = groups.find(({ label }) => label === opened);
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button key={label} type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  if (group) {
    return (
      <Panel
        state={state}
        side={model.side}
        model={model}
        title={group.label}
        note={group.items.some(({ action }) => isAtPoint(action)) ? "Tap a spot on the board." : "Pick its target."}
        corner={button("Cancel", () => open(undefined))}
      >
        <div class="play-buttons">
          {group.items.map(
            ({ label, action }) => !isAtPoint(action) && button(label || group.label, () => act(action)),
          )}
        </div>
      </Panel>
    );
  }
  const left =
    actionsLeft === 0 && mover
      ? `${inches(state.active?.moveLeft ?? 0)} of its Move left`
      : `${counted(actionsLeft, "Action")} left`;
  const tip = [
    mover && "Tap the ground to move",
    strikes.length > 0 && `${mover ? "or" : "Tap"} a ringed enemy to attack`,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <Panel
      state={state}
      side={model.side}
      model={model}
      title={model.name}
      note={
        <>
          {left} <Conditions state={state} rules={rules} model={model} linked />
        </>
      }
      corner={
        <button
          type="button"
          class={actionsLeft === 0 ? "button small primary" : "button small"}
          onClick={() => act({ type: "end" })}
        >
          End activation
        </button>
      }
    >
      <Recap state={state} events={latest} />
      {tip && <p class="hint">{tip}.</p>}
      <DueNow state={state} rules={rules} model={model} />
      <div class="play-strip play-last">
        {strikes.map((strike) => (
          <button
            key={`${strike.target} ${strike.action.with}`}
            type="button"
            class="button play-two-lines"
            onClick={() => inspect(strike.target)}
          >
            {strike.action.with === "ranged" ? "Shoot" : "Fight"} {nameOf(state, strike.target)}{" "}
            <small>{chanceWords(strike)}</small>
          </button>
        ))}
        {groups.map((each) => {
          const [only, other] = each.items;
          return only && !other && !isAtPoint(only.action)
            ? button([each.label, only.label].filter(Boolean).join(": "), () => act(only.action))
            : button(`${each.label}…`, () => open(each));
        })}
      </div>
    </Panel>
  );
}

/** A question. The places that it suggests are lettered on the board, in place of their coordinates. */
export function QuestionPanel({ state, offers, act, choice }: TurnProps & { readonly choice: Choice }): JSX.Element {
  const options = choice.options.map((option) => {
    const place = offers.spots.findIndex((spot) => spot.option === option.id);
    if (place < 0) return option;
    return {
      ...option,
      label: /\d, \d/.test(option.label) ? `Spot ${letterOf(place)}` : `${letterOf(place)}: ${option.label}`,
    };
  });
  return (
    <ChoicePanel state={state} choice={{ ...choice, options }} act={act}>
      {offers.mover && <p class="hint">Or tap a spot of your own on the board.</p>}
    </ChoicePanel>
  );
}

const TOLD = ["moved", "attack", "objective", "round", "removed"];

export function BotPanel({ state, side, latest, bot }: TurnProps & { readonly bot: BotControls }): JSX.Element {
  if (bot.failure) {
    return (
      <Panel state={state} side={side} title="The bot has stopped">
        <p role="alert">{bot.failure} Try again, or take its side over under More.</p>
        <button type="button" class="button primary" onClick={bot.retry}>
          Try again
        </button>
      </Panel>
    );
  }
  const model = modelOf(state, state.active?.model);
  return (
    <Panel
      state={state}
      side={side}
      model={model}
      title={`${model?.name ?? sideName(state, side)} is playing`}
      note="The bot’s turn"
      corner={
        <button type="button" class="button small" disabled={bot.isSkipping} onClick={bot.skip}>
          Skip
        </button>
      }
    >
      <p role="status">{latest.findLast(({ type }) => TOLD.includes(type))?.text}</p>
      <Recap state={state} events={latest} />
    </Panel>
  );
}

export function HandOverPanel({ state, side, sitDown }: TurnProps & { readonly sitDown: () => void }): JSX.Element {
  const name = sideName(state, side);
  return (
    <Panel state={state} side={side} title={`Pass the screen to ${name}`} note="Its Hidden models are about to show.">
      <button type="button" class="button primary play-last" onClick={sitDown}>
        Only {name} is looking
      </button>
    </Panel>
  );
}
