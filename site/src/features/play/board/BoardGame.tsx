import type { Action, GameEvent, GameView, Point } from "coffin-canyon";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { DueList } from "../game/DueList.tsx";
import { Ground } from "../game/Ground.tsx";
import { FullLog, Latest } from "../game/Logs.tsx";
import { modelOf } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import { Sides } from "../game/Sides.tsx";
import { StatusBar } from "../game/StatusBar.tsx";
import { type GameProps, useControls } from "../game/use-controls.ts";
import { attempt, canUndo, isBotsTurn, latestEvents, type Session, type Step } from "../session.ts";
import { botTurn, handOver, playerTurn } from "./board-turns.tsx";
import { Field } from "./Field.tsx";
import { Inspector } from "./Inspector.tsx";
import { Overlay } from "./Overlay.tsx";
import { OwnPath } from "./OwnPath.tsx";
import { followPath, NO_OFFERS, offersOf, withoutNearTwins } from "./offers.ts";
import { Players } from "./Players.tsx";
import { contactWith } from "./paths.ts";
import { readTap } from "./taps.ts";
import { useBot } from "./use-bot.ts";
import { useViewer } from "./use-viewer.ts";

/** What a player has begun on the board and not yet done. It lapses when play moves on. */
interface Scratch {
  readonly session?: Session;
  readonly inspected?: string;
  readonly waypoints?: readonly Point[] | null;
}

/** The view that each tap was made on, by the first event that it caused. */
const viewsBefore = new WeakMap<GameEvent, GameView>();

function middleOf(state: GameView, ids: readonly string[]): Point | undefined {
  const points = state.models.flatMap(({ id, at }) => (at && ids.includes(id) ? [at] : []));
  const mean = (axis: 0 | 1): number => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  return points.length > 0 ? [mean(0), mean(1)] : undefined;
}

/** A game on the drawn board, against the bot or at one screen. */
export function BoardGame(props: GameProps): JSX.Element {
  const { session, keep, onNewGame } = props;
  const { game } = session;
  const controls = useControls(props);
  const bot = useBot(session, keep);
  const { viewer, isCurtained, sitDown } = useViewer(session);
  const layout = useRef<HTMLDivElement>(null);
  const [scratch, setScratch] = useState<Scratch>({});
  const { inspected, waypoints = null } = scratch.session === session ? scratch : {};

  const { state, events } = game.view(viewer);
  const mayPlay = !isCurtained && !isBotsTurn(session);
  const actions = useMemo(() => (mayPlay ? withoutNearTwins(state, game.actions()) : []), [session, mayPlay]);
  const offers = mayPlay ? offersOf(state, game.choice, actions) : NO_OFFERS;
  const latest = latestEvents(session, viewer);

  function run(step: Step): void {
    const next = game.events.length;
    controls.run(step);
    const first = game.events[next];
    if (first) viewsBefore.set(first, state);
    // The button may lie far down the page, and what it does shows on the board.
    layout.current?.scrollIntoView();
  }

  const act = (action: Action): void => run(() => attempt(game, action));
  const go = (path: readonly Point[]): void => run(followPath(path));
  const setWaypoints = (laid: readonly Point[] | null): void => setScratch({ session, waypoints: laid });
  const onPoint = (at: Point): void => (waypoints ? setWaypoints([...waypoints, at]) : go([at]));

  function onTap(at: Point, slack: number): void {
    const tap = waypoints ? { ground: at } : readTap(state, offers, at, slack);
    if ("action" in tap) act(tap.action);
    else if ("inspect" in tap) setScratch({ session, inspected: tap.inspect });
    else if (offers.mover && !inspected) onPoint(at);
    else setScratch({});
  }

  const ownPath = (offers.suggestions.length > 0 || (game.choice && offers.mover)) && (
    <OwnPath
      from={offers.mover?.at ?? null}
      waypoints={waypoints}
      onPoint={onPoint}
      setWaypoints={setWaypoints}
      go={go}
    />
  );
  const turn = mayPlay
    ? playerTurn({ game, state, actions, act, onNewGame, offers, ownPath })
    : isCurtained
      ? handOver(state, game.toAct, sitDown)
      : botTurn(state, game.toAct, bot);
  const contact = offers.reach > 0 ? contactWith(offers.mover, modelOf(state, inspected)) : undefined;
  const focus =
    (offers.mover ?? modelOf(state, state.active?.model))?.at ??
    offers.suggestions[0]?.path.at(-1) ??
    middleOf(state, [...offers.aimed.keys()]);

  return (
    <>
      <StatusBar state={state} controls={controls} mayUndo={canUndo(session)} />
      <div ref={layout} class="play-board">
        <Field
          state={state}
          before={latest[0] && viewsBefore.get(latest[0])}
          events={latest}
          focus={focus}
          onTap={onTap}
        >
          <Overlay state={state} offers={offers} waypoints={waypoints} />
        </Field>
        <div class="stack">
          {inspected && (
            <Inspector
              state={state}
              rules={game.rules}
              id={inspected}
              actions={offers.aimed.get(inspected) ?? []}
              act={act}
              closeIn={contact && (() => go([contact]))}
              close={() => setScratch({})}
            />
          )}
          <Panel state={state} moment={`${game.history.length} ${viewer}`} {...turn} />
          <Latest events={latest} />
          <DueList state={state} rules={game.rules} />
          <Players session={session} keep={keep} act={act} />
        </div>
      </div>
      <Sides state={state} rules={game.rules} />
      <Ground state={state} />
      <FullLog events={events} />
    </>
  );
}
