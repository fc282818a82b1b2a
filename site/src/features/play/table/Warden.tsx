import type { Action, GameView, TerrainTag, TraitId, WardenOrder } from "coffin-canyon";
import type { JSX, TargetedSubmitEvent } from "preact";
import { useContext, useState } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { Select } from "../fields.tsx";
import { ReferenceContext, terrainTags } from "../reference.ts";

type Field = "terrain" | "trait" | "objective" | "name" | "is" | "text";
type Values = Record<Field, string>;

interface Order {
  readonly id: string;
  readonly name: string;
  readonly fields: readonly Field[];
  readonly action: (values: Values) => Action;
}

function order(name: string, fields: Field[], make: (values: Values) => WardenOrder): Order {
  return { id: name, name, fields, action: (values) => ({ type: "warden", order: make(values) }) };
}

const ORDERS: readonly Order[] = [
  order("Give terrain a trait", ["terrain", "trait"], ({ terrain, trait }) => ({
    do: "add-trait",
    terrain,
    trait: trait as TraitId,
  })),
  order("Take a trait away", ["terrain", "trait"], ({ terrain, trait }) => ({
    do: "remove-trait",
    terrain,
    trait: trait as TraitId,
  })),
  order("Collapse terrain", ["terrain"], ({ terrain }) => ({ do: "collapse", terrain })),
  order("Add terrain", ["name", "is"], ({ name, is }) => ({ do: "add-terrain", name, is: [is as TerrainTag] })),
  order("Add a Thyr crystal", [], () => ({ do: "add-crystal" })),
  order("Destroy an objective", ["objective"], ({ objective }) => ({ do: "destroy", objective })),
  order("Raise a Haunt", [], () => ({ do: "haunt" })),
  order("Set off a Spawn trigger", ["name"], ({ name }) => ({ do: "trigger", name })),
  order("Write a note in the log", ["text"], ({ text }) => ({ do: "announce", text })),
];

const LABELS: Values = {
  terrain: "Terrain",
  trait: "Trait",
  objective: "Objective",
  name: "Name",
  is: "It is",
  text: "Note",
};

/** The Game Warden's orders that are not about one model. */
export function Warden({
  state,
  act,
}: {
  readonly state: GameView;
  readonly act: (action: Action) => void;
}): JSX.Element {
  const reference = useContext(ReferenceContext);
  const [chosenId, setChosenId] = useState("");
  const lists: Partial<Record<Field, readonly { id: string; name: string }[]>> = {
    terrain: state.terrain,
    trait: reference.traits,
    objective: state.objectives.filter(({ status }) => status === "in-play"),
    is: terrainTags(reference),
  };
  const possible = ORDERS.filter(({ fields }) => fields.every((field) => lists[field]?.length !== 0));
  const chosen = possible.find(({ id }) => id === chosenId) ?? possible[0];

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (chosen) act(chosen.action(Object.fromEntries(new FormData(event.currentTarget)) as Values));
  }

  return (
    <details class="card play-fold">
      <summary>Game Warden</summary>
      <form class="stack" onSubmit={submit}>
        <p class="hint">
          Change the game as a <RuleLink rule="game-warden" /> would. To change a model or a score, tap its name on the
          table.
        </p>
        <Select label="Order" options={possible} value={chosen?.id} onChange={setChosenId} />
        <div class="play-fields">
          {chosen?.fields.map((field) => {
            const options = lists[field];
            return options ? (
              <Select key={field} label={LABELS[field]} name={field} options={options} />
            ) : (
              <label key={field} class="field">
                {LABELS[field]}
                <input name={field} required maxLength={200} />
              </label>
            );
          })}
        </div>
        <button type="submit" class="button">
          Give the order
        </button>
      </form>
    </details>
  );
}
