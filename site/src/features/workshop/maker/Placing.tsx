import { ruleIndex } from "virtual:rule-index";
import type { Rect } from "coffin-canyon";
import type { ExampleScript } from "coffin-canyon/workshop";
import type { ComponentChildren, JSX } from "preact";
import { withModel, withNewModel, withNewPiece, without, withPiece } from "./script-edits.ts";

interface PlacingProps {
  readonly script: ExampleScript;
  /** A trait to offer besides those of the book. */
  readonly trait: string | undefined;
  /** The model or piece that a tap on the board places. */
  readonly picked: string;
  readonly onPick: (id: string) => void;
  readonly onChange: (script: ExampleScript) => void;
}

const GROUNDS = [
  ...["Cover", "Difficult", "Impassable", "Solid"],
  ...Object.values(ruleIndex["coffin-canyon"]).flatMap(([name, kind]) => (kind === "trait" ? [name] : [])),
];

interface MeasureProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly step?: number;
  readonly placeholder?: string;
  readonly onChange: (value: number | undefined) => void;
}

export function Measure({ label, value, step = 0.5, placeholder, onChange }: MeasureProps): JSX.Element {
  return (
    <label class="field workshop-measure">
      {label}
      <input
        type="number"
        inputMode="decimal"
        min={0}
        {...{ step, placeholder }}
        value={value ?? ""}
        onChange={({ currentTarget: { valueAsNumber } }) =>
          onChange(Number.isNaN(valueAsNumber) ? undefined : valueAsNumber)
        }
      />
    </label>
  );
}

/** The models and the terrain of an example that is being made. */
export function Placing({ script, trait, picked, onPick, onChange }: PlacingProps): JSX.Element {
  const { models, terrain = [] } = script;
  const add = (label: string, added: [ExampleScript, string] | undefined): JSX.Element => (
    <button
      type="button"
      class="button small"
      disabled={!added}
      onClick={() => {
        if (!added) return;
        onChange(added[0]);
        onPick(added[1]);
      }}
    >
      {label}
    </button>
  );
  const row = (id: string, colour: string, mayGo: boolean, fields: ComponentChildren): JSX.Element => (
    <fieldset key={id} class="row workshop-thing" style={{ borderLeftColor: colour }} onFocusIn={() => onPick(id)}>
      <legend>
        <label class="check">
          <input type="radio" name="placing" checked={id === picked} onChange={() => onPick(id)} /> {id}
        </label>
      </legend>
      {fields}
      {mayGo && (
        <button type="button" class="button small quiet" onClick={() => onChange(without(script, id))}>
          Remove
        </button>
      )}
    </fieldset>
  );
  return (
    <div class="stack">
      {Object.entries(models).map(([id, { side, card, at, quality }]) =>
        row(
          id,
          `var(--side-${side})`,
          Object.values(models).filter((model) => model.side === side).length > 1,
          <>
            <label class="field workshop-card">
              Card
              <input
                value={card}
                maxLength={300}
                spellcheck={false}
                onInput={({ currentTarget }) => onChange(withModel(script, id, { card: currentTarget.value }))}
              />
            </label>
            <Measure
              label="Across"
              value={at[0]}
              onChange={(x = 0) => onChange(withModel(script, id, { at: [x, at[1]] }))}
            />
            <Measure
              label="Down"
              value={at[1]}
              onChange={(y = 0) => onChange(withModel(script, id, { at: [at[0], y] }))}
            />
            <Measure
              label="Quality left"
              value={quality}
              step={1}
              placeholder="All"
              onChange={(left) => onChange(withModel(script, id, { quality: left }))}
            />
          </>,
        ),
      )}
      {terrain.map(({ id, is: [ground = ""], rect }) =>
        row(
          id,
          "var(--line-strong)",
          true,
          <>
            <label class="field workshop-card">
              Ground
              <select
                value={ground}
                onChange={({ currentTarget }) => onChange(withPiece(script, id, { is: [currentTarget.value] }))}
              >
                {[...new Set([...GROUNDS, trait ?? ground, ground])].map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
            {["Across", "Down", "Width", "Depth"].map((label, index) => (
              <Measure
                key={label}
                {...{ label }}
                value={rect[index]}
                onChange={(inches = 1) =>
                  onChange(withPiece(script, id, { rect: rect.with(index, inches) as unknown as Rect }))
                }
              />
            ))}
          </>,
        ),
      )}
      <p class="row">
        {add("+ Friend", withNewModel(script, "a"))}
        {add("+ Enemy", withNewModel(script, "b"))}
        {add("+ Terrain", withNewPiece(script))}
      </p>
    </div>
  );
}
