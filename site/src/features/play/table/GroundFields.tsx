import type { ObjectiveKind } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Select, TextField } from "../fields.tsx";
import { ReferenceContext, terrainTags } from "../reference.ts";
import type { Draft } from "./draft.ts";

interface GroundProps {
  readonly draft: Draft;
  readonly change: (part: Partial<Draft>) => void;
}

const KINDS: readonly { id: ObjectiveKind; name: string }[] = [
  { id: "marker", name: "Marker" },
  { id: "cargo", name: "Cargo" },
  { id: "crystal", name: "Thyr crystal" },
  { id: "device", name: "Device" },
  { id: "dynamo", name: "Dynamo" },
];

function Remove({ what, onClick }: { readonly what: string; readonly onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={`Remove ${what}`} onClick={onClick}>
      ✕
    </button>
  );
}

export function TerrainFields({ draft: { terrain }, change }: GroundProps): JSX.Element {
  const tags = terrainTags(useContext(ReferenceContext));
  return (
    <fieldset class="stack">
      <legend>Terrain</legend>
      <p class="hint">Name only the pieces with a trait, such as a fire or a bog. Cover is asked about at each shot.</p>
      {terrain.map((piece, place) => {
        const edit = (part: Partial<typeof piece>): void =>
          change({ terrain: terrain.with(place, { ...piece, ...part }) });
        return (
          <div key={place} class="play-piece">
            <TextField
              label={`Terrain ${place + 1}`}
              placeholder="Burning barn"
              value={piece.name}
              onChange={(name) => edit({ name })}
            />
            <Remove what={`terrain ${place + 1}`} onClick={() => change({ terrain: terrain.toSpliced(place, 1) })} />
            <div class="row">
              {tags.map(({ id, name }) => (
                <button
                  key={id}
                  type="button"
                  class="button small"
                  aria-pressed={piece.is.includes(id)}
                  onClick={() =>
                    edit({ is: piece.is.includes(id) ? piece.is.filter((tag) => tag !== id) : [...piece.is, id] })
                  }
                >
                  {name}
                </button>
              ))}
            </div>
          </div>
        );
      })}
      <button type="button" class="button" onClick={() => change({ terrain: [...terrain, { name: "", is: [] }] })}>
        Add terrain
      </button>
    </fieldset>
  );
}

export function ObjectiveFields({ draft: { objectives }, change }: GroundProps): JSX.Element {
  return (
    <fieldset class="stack">
      <legend>Objectives</legend>
      <p class="hint">Whatever a model can claim, carry or Thyrburn.</p>
      {objectives.map((objective, place) => {
        const edit = (part: Partial<typeof objective>): void =>
          change({ objectives: objectives.with(place, { ...objective, ...part }) });
        return (
          <div key={place} class="play-piece">
            <div class="play-fields">
              <TextField
                label={`Objective ${place + 1}`}
                placeholder="Old well"
                value={objective.name}
                onChange={(name) => edit({ name })}
              />
              <Select
                label="Kind"
                options={KINDS}
                value={objective.kind}
                onChange={(kind) => edit({ kind: kind as ObjectiveKind })}
              />
            </div>
            <Remove
              what={`objective ${place + 1}`}
              onClick={() => change({ objectives: objectives.toSpliced(place, 1) })}
            />
          </div>
        );
      })}
      <button
        type="button"
        class="button"
        onClick={() => change({ objectives: [...objectives, { name: "", kind: "marker" }] })}
      >
        Add an objective
      </button>
    </fieldset>
  );
}
