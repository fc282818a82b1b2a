import type { Action, Game, GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Reminders } from "../game/DueList.tsx";
import { Ending } from "../game/Ending.tsx";
import { Ground } from "../game/Ground.tsx";
import { FullLog } from "../game/Logs.tsx";
import { modelOf, sideName, sideStyle } from "../game/names.ts";
import { Stage } from "../game/Stage.tsx";
import { type GameProps, useControls } from "../game/use-controls.ts";
import { undoStep } from "../session/history.ts";
import { attempt, isBotsTurn, latestFrom, type Step, seenBy, takeStep } from "../session/session.ts";
import { Field } from "./Field.tsx";
import { Goals } from "./Goals.tsx";
import { NO_OFFERS, offersOf } from "./offers.ts";
import { Players } from "./Players.tsx";
import { ProposalPanel } from "./ProposalPanel.tsx";
import { Rosters } from "./Rosters.tsx";
import { subjectOf } from "./subject.ts";
import { ThingPanel } from "./ThingPanel.tsx";
import { ActingPanel, BotPanel, HandOverPanel, PickPanel, QuestionPanel } from "./TurnPanels.tsx";
import { useBot } from "./use-bot.ts";
import { useIntent } from "./use-intent.ts";
import { useViewer } from "./use-viewer.ts";

/** In inches. Less of a Move than this is not waited for. */
const CRUMB = 0.25;

/** Takes an action, and ends the activation if that leaves it nothing to do. */
function play(action: Action): Step {
  return (game) => {
    const side = game.toAct;
    const refusal = attempt(game, action);
    const { active } = game.state;
    const isSpent = (): boolean =>
      game.actions().every(({ type }) => ["end", "reveal", "continue-move"].includes(type));
    const isOwn = modelOf(game.state, active?.model)?.side === side;
    if (!refusal && active && isOwn && !game.choice && active.moveLeft < CRUMB && isSpent())
      game.apply({ type: "end" });
    return refusal;
  };
}

/** The models that may be picked instead of one that has only just been picked, and has rolled and done nothing. */
function switchesIn({ history, events, choice, state, toAct }: Game): Action[] {
  const since = events.slice(events.findLastIndex(({ type }) => type === "activation-began") + 1);
  const isQuiet = since.every(({ type }) => type === "reminder" || type === "changed");
  if (choice || history.at(-1)?.type !== "activate" || !isQuiet) return [];
  return state.models
    .filter(({ side, status, activated }) => side === toAct && status === "in-play" && !activated)
    .map(({ id }) => ({ type: "activate", model: id }));
}

function Score({ state }: { readonly state: GameView }): JSX.Element {
  return (
    <ul class="play-score" aria-label="Victory Points">
      {state.sides.map(({ id, name, points }) => (
        <li key={id} style={sideStyle(state, id)}>
          <span>{name}</span> <b>{points}</b>
        </li>
      ))}
    </ul>
  );
}

/** A game on the drawn board, against the bot or at one screen. */
export function BoardGame(props: GameProps): JSX.Element {
  const { session, keep, onPlayAgain, keeping } = props;
  const { game, briefing, bots, freshFrom } = session;
  const { rules, result, toAct: side } = game;
  const controls = useControls(props);
  const bot = useBot(session, keep);
  const { viewer, isCurtained, sitDown } = useViewer(session);
  const { state, events } = game.view(viewer);
  const seat = result || isCurtained || isBotsTurn(session) ? null : game.seat(side);
  const choice = seat && game.choice;
  const offers = useMemo(() => (seat ? offersOf(seat) : NO_OFFERS), [seat, state, choice]);
  const latest = seenBy(viewer, game.events.slice(latestFrom(session)));
  const active = modelOf(state, state.active?.model);

  function act(action: Action): void {
    const back = action.type === "activate" && active ? undoStep(session) : null;
    const switched = back && takeStep(back, play(action));
    if (back && switched) keep("game" in switched ? switched : back);
    else controls.run(play(action));
  }

  const tappable = useMemo(
    () => ({ ...offers, actions: [...offers.actions, ...(seat ? switchesIn(game) : [])] }),
    [offers, state],
  );
  const intent = useIntent(state, seat, tappable, act, controls);
  const { inspected, proposal, toward, group } = intent;
  const dismiss = (): void => intent.set({});

  function panel(): JSX.Element {
    const turn = { state, rules, side, latest, offers, act };
    const mover = offers.mover ?? active;
    if (proposal && mover)
      return (
        <ProposalPanel
          {...{ state, rules, proposal, toward }}
          model={mover}
          confirm={() => act(proposal.action)}
          cancel={dismiss}
        />
      );
    if (inspected) {
      const mayApproach = offers.mover?.at && seat?.measure.path(offers.mover.id, inspected)?.path.length;
      return (
        <ThingPanel
          {...{ state, rules, offers, act }}
          id={inspected}
          approach={mayApproach ? () => intent.approach(inspected) : undefined}
          close={dismiss}
        />
      );
    }
    if (result) return <Ending state={state} result={result} events={events} onPlayAgain={onPlayAgain} />;
    if (isCurtained) return <HandOverPanel {...turn} sitDown={sitDown} />;
    if (!seat) return <BotPanel {...turn} bot={bot} />;
    if (choice) return <QuestionPanel key={game.history.length} {...turn} choice={choice} />;
    const goal = briefing?.goals.find((known) => known.side === sideName(state, side))?.text;
    if (!active) return <PickPanel {...turn} goal={session.marks.length === 0 ? goal : undefined} />;
    return (
      <ActingPanel
        {...turn}
        model={active}
        opened={group?.label}
        open={(next) => intent.set({ group: next })}
        inspect={(id) => intent.set({ inspected: id })}
      />
    );
  }

  const menu = (close: () => void): JSX.Element => (
    <>
      {keeping}
      {briefing && (
        <details class="card play-fold" open>
          <summary>{briefing.name}</summary>
          <Goals briefing={briefing} />
        </details>
      )}
      <Players
        session={session}
        keep={keep}
        act={(action) => {
          controls.run(() =>
            attempt(game, ...(game.state.active && !game.choice ? [{ type: "end" } as const] : []), action),
          );
          close();
        }}
      />
      <Rosters state={state} rules={rules} />
      <Ground state={state} />
      <Reminders state={state} rules={rules} />
      <FullLog events={events} />
    </>
  );

  return (
    <Stage
      {...{ session, controls, latest, menu }}
      isDiscreet={state.models.length < game.state.models.length && bots.length < state.sides.length - 1}
      bar={<Score state={state} />}
      panel={panel()}
    >
      <Field
        {...{ state, rules, offers, proposal, latest }}
        own={bots.length > 0 || seat ? viewer : undefined}
        picked={inspected ?? choice?.model}
        fresh={seenBy(viewer, game.events.slice(freshFrom))}
        moment={freshFrom}
        subject={subjectOf(state, choice, offers)}
        onTap={intent.onTap}
        onKey={intent.onKey}
      />
    </Stage>
  );
}
