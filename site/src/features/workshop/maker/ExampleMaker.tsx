import type { Point, Rect } from "coffin-canyon";
import type { Draft, ExampleScript } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { askFirst } from "../../../ui/ask-first.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Board } from "../../example/Board.tsx";
import { reader } from "../remote.ts";
import { useAnswer } from "../use-answer.ts";
import { Placing } from "./Placing.tsx";
import { Playing } from "./Playing.tsx";
import { placed, withLastStep } from "./script-edits.ts";

interface ExampleMakerProps {
  readonly drafts: readonly Draft[];
  readonly script: ExampleScript;
  /** The Terrain Trait that the example is for, if it is for one. */
  readonly trait: string | undefined;
  /** With no script, the example is discarded. */
  readonly onChange: (script: ExampleScript | undefined) => void;
  readonly onKeep: (yaml: string) => void;
}

const NEAR: Rect = [4, 5, 16, 10];
const FAR: Rect = [0, 0, 32, 20];

/** Where on the board a tap fell, to the half inch, so that bases can be made to touch. */
function pointOf({ target, clientX, clientY }: MouseEvent): Point | undefined {
  const toBoard = (target as Element).closest("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return toBoard && [Math.round(x * 2) / 2, Math.round(y * 2) / 2];
}

/** Makes an example by setting up a table and playing on it. What happens is what the example then expects. */
export function ExampleMaker({ drafts, script, trait, onChange, onKeep }: ExampleMakerProps): JSX.Element {
  const [isPlaying, setPlaying] = useState(script.steps.length > 0);
  const [picked, setPicked] = useState(Object.keys(script.models).at(-1) ?? "");
  const [isFar, setFar] = useState(false);
  const section = useRef<HTMLElement>(null);
  const { value: recording, fault, isStale } = useAnswer(() => reader("record", drafts, script), [drafts, script]);
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), [recording !== undefined]);

  const { start, steps = [] } = recording?.result ?? {};
  const state = (isPlaying && steps.at(-1)?.state) || start;
  const last = script.steps.at(-1);
  const wantsPoint =
    !last?.to && recording?.offers.at(-1)?.some(({ entry, needsPoint }) => needsPoint && last?.choose?.includes(entry));

  function tap(event: MouseEvent): void {
    const point = pointOf(event);
    const token = (event.target as Element).closest<SVGElement>("[data-model]")?.dataset.model;
    if (!point) return;
    if (!isPlaying) token && token !== picked ? setPicked(token) : onChange(placed(script, picked, point));
    else if (isStale) return;
    else if (wantsPoint) onChange(withLastStep(script, { to: point }));
    else {
      const aimed = token && recording?.next.find(({ activate, attack }) => (activate ?? attack) === token);
      const step = aimed || (!token && recording?.mayMove && { move: point });
      if (step) onChange({ ...script, steps: [...script.steps, step] });
    }
  }

  async function discard(): Promise<void> {
    if (script.steps.length === 0 || (await askFirst({ title: "Discard this example?", confirm: "Discard" })))
      onChange(undefined);
  }

  const hint = !isPlaying
    ? `Tap the board to place ${picked}, or another model to pick it. A square is an inch.`
    : wantsPoint
      ? "Tap the board where that takes the model."
      : recording?.mayMove
        ? "Tap the board to move there, or choose what happens next."
        : "Choose what happens next.";
  return (
    <section class="card stack workshop-maker" aria-label="New example" aria-busy={isStale} ref={section}>
      <h2>New example</h2>
      <div class="row">
        <button type="button" class="button small" aria-pressed={!isPlaying} onClick={() => setPlaying(false)}>
          1. Set the table
        </button>
        <button type="button" class="button small" aria-pressed={isPlaying} onClick={() => setPlaying(true)}>
          2. Play it
        </button>
        <label class="check small">
          <input type="checkbox" checked={isFar} onChange={() => setFar(!isFar)} /> More room
        </label>
      </div>
      {state && (
        // biome-ignore lint/a11y: the fields and buttons below do all that a tap does
        <div class="workshop-table" onClick={tap}>
          <Board
            {...{ state }}
            viewBox={isFar ? FAR : NEAR}
            before={start}
            events={isPlaying ? steps.flatMap(({ events }) => events) : []}
          />
        </div>
      )}
      <p class="hint">{hint}</p>
      {fault && <Notice tone="warning">{fault}</Notice>}
      {isPlaying ? (
        recording && <Playing {...{ script, recording, onChange }} isStale={isStale || fault !== undefined} />
      ) : (
        <Placing {...{ script, trait, picked, onChange }} onPick={setPicked} />
      )}
      <label class="field">
        What it shows
        <input
          value={script.title}
          maxLength={120}
          onInput={({ currentTarget }) => onChange({ ...script, title: currentTarget.value })}
        />
      </label>
      <p class="row">
        {isPlaying ? (
          <button
            type="button"
            class="button primary"
            disabled={isStale || fault !== undefined || steps.length === 0}
            onClick={() => recording && onKeep(recording.yaml)}
          >
            Keep this example
          </button>
        ) : (
          <button type="button" class="button primary" onClick={() => setPlaying(true)}>
            Start playing
          </button>
        )}
        <button type="button" class="button quiet" onClick={discard}>
          Discard
        </button>
      </p>
    </section>
  );
}
