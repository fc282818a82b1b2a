import type { Action, Correction, ModelView } from "coffin-canyon";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Reminders } from "../game/DueList.tsx";
import { Ending } from "../game/Ending.tsx";
import { Ground } from "../game/Ground.tsx";
import { FullLog, Latest } from "../game/Logs.tsx";
import { modelOf } from "../game/names.ts";
import { Recap } from "../game/Recap.tsx";
import { Stage } from "../game/Stage.tsx";
import { type GameProps, useControls } from "../game/use-controls.ts";
import { attempt, latestFrom } from "../session/session.ts";
import { ActivePanel } from "./ActivePanel.tsx";
import { aimedAt, aimsOf } from "./aims.ts";
import { eventsAsTold, isCounting, withoutFaces } from "./counted-dice.ts";
import { Forces, type Lead } from "./Forces.tsx";
import { IdlePanel } from "./IdlePanel.tsx";
import { ModelSheet } from "./ModelSheet.tsx";
import { RollPanel } from "./RollPanel.tsx";
import { SideSheet } from "./SideSheet.tsx";
import { declare, moveInTheOpen } from "./shortcuts.ts";
import { Warden } from "./Warden.tsx";

/** The tracker for a game with real miniatures. */
export function TableGame(props: GameProps): JSX.Element {
  const { session, keep, onPlayAgain, keeping } = props;
  const { game, isTally } = session;
  const { state, rules, choice, result } = game;
  const controls = useControls(props);
  const [opened, open] = useState<{ model?: string; side?: string }>({});
  const [asked, setAsked] = useState<{ label: string; state: unknown }>();
  const active = modelOf(state, state.active?.model);
  const aims = aimsOf(game, active, asked?.state === state ? asked.label : undefined);
  const events = useMemo(() => eventsAsTold(session), [session]);
  const latest = events.slice(latestFrom(session));

  const close = (): void => open({});
  const record = (order: Correction): void => controls.run(() => attempt(game, { type: "warden", order }));
  function correct(order: Correction): void {
    record(order);
    close();
  }
  function act(action: Action): void {
    controls.run(declare(action));
    close();
  }

  function leadOf(model: ModelView): Lead | undefined {
    const { id, name, side, status, activated } = model;
    const aimed = aimedAt(aims, id);
    if (aimed) return { icon: "aim", label: `${aims.armed?.label} ${name}`, onClick: () => act(aimed) };
    if (status !== "in-play" || result || model === active) return undefined;
    if (isTally) {
      const label = `${name} has ${activated ? "not " : ""}acted`;
      return { icon: "check", label, onClick: () => correct({ do: "correct", model: id, activated: !activated }) };
    }
    if (activated || active || choice || side !== state.turn) return undefined;
    return { icon: "go", label: `Activate ${name}`, onClick: () => act({ type: "activate", model: id }) };
  }

  function panel(): JSX.Element {
    if (result) return <Ending state={state} result={result} events={events} onPlayAgain={onPlayAgain} />;
    if (choice) {
      return (
        <RollPanel
          key={game.history.length}
          game={game}
          choice={isCounting(session) ? { ...choice, prompt: withoutFaces(choice.prompt) } : choice}
          act={(actions, counted) => controls.run(declare(...actions), counted)}
        />
      );
    }
    const recap = <Recap state={state} events={latest} />;
    if (!active) return <IdlePanel {...{ session, act, correct, keep }}>{recap}</IdlePanel>;
    return (
      <ActivePanel
        {...{ game, aims, act }}
        model={active}
        arm={(label) => setAsked({ label, state })}
        moveInTheOpen={(action) => controls.run(moveInTheOpen(action))}
      >
        {recap}
      </ActivePanel>
    );
  }

  const model = modelOf(state, opened.model);
  const side = state.sides.find(({ id }) => id === opened.side);
  const sheet = model ? (
    <ModelSheet {...{ game, model, correct, act }} onClose={close} />
  ) : (
    side && <SideSheet {...{ game, side, act }} correct={record} onClose={close} />
  );
  const modes = (
    <fieldset class="play-modes">
      <legend class="visually-hidden">What this page does</legend>
      {[true, false].map((tally) => (
        <button
          key={`${tally}`}
          type="button"
          aria-pressed={tally === isTally}
          onClick={() => keep({ ...session, isTally: tally })}
        >
          {tally ? "Tally only" : "Play the rules"}
        </button>
      ))}
    </fieldset>
  );
  const menu = (closeMenu: () => void): JSX.Element => (
    <>
      {keeping}
      <Warden
        state={state}
        act={(action) => {
          act(action);
          closeMenu();
        }}
      />
      <FullLog events={events} />
    </>
  );

  return (
    <Stage {...{ session, controls, sheet, latest, menu }} bar={modes} panel={panel()}>
      <div class="play-table">
        <Forces
          {...{ state, rules, leadOf }}
          opened={opened.model}
          onOpen={({ id }) => open(id === opened.model ? {} : { model: id })}
          onSide={(id) => open(id === opened.side ? {} : { side: id })}
          onWound={
            isTally ? ({ id, quality }) => correct({ do: "correct", model: id, quality: quality - 1 }) : undefined
          }
        />
        <Reminders state={state} rules={rules} />
        <Ground state={state} />
        {!isTally && <Latest events={latest} />}
      </div>
    </Stage>
  );
}
