import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../lib/files.ts";
import { href } from "../../../lib/href.ts";
import { askFirst } from "../../../ui/ask-first.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { loadSavedRosters } from "../../forces/saved-rosters.ts";
import { ForceField } from "../ForceField.tsx";
import { Check, CountField, Select, TextField } from "../fields.tsx";
import { replace } from "../forces.ts";
import { RulingFields } from "../RulingFields.tsx";
import { type SetupProps, useForm } from "../use-form.ts";
import {
  type Draft,
  draftStore,
  FRESH_DRAFT,
  nameOfSide,
  newSide,
  SIDE_NAMES,
  type SideDraft,
  tableSession,
} from "./draft.ts";
import { ObjectiveFields, TerrainFields } from "./GroundFields.tsx";

const DICE = [
  { id: "own", name: "We roll and enter them" },
  { id: "phone", name: "This page rolls them" },
];

/** The form that starts a game at a real table. It keeps what was typed, for a reload or a rematch. */
export function TableSetup({ brought, onStart }: SetupProps): JSX.Element {
  const [saved] = useState(loadSavedRosters);
  const {
    value: draft,
    unsaved,
    change: keep,
  } = useForm(draftStore, FRESH_DRAFT, (kept) => ({
    ...kept,
    sides: kept.sides.map((side, place) =>
      brought && place === 0 ? { ...side, force: replace(side.force, brought) } : side,
    ),
  }));
  const [error, setError] = useState("");
  const { sides } = draft;

  function change(part: Partial<Draft>): void {
    keep(part);
    setError("");
  }

  async function removeSide(side: SideDraft, place: number): Promise<void> {
    const question = { title: `Remove ${nameOfSide(side, place)}?`, detail: "Its roster goes too.", confirm: "Remove" };
    if (await askFirst(question)) change({ sides: sides.toSpliced(place, 1), first: "" });
  }

  function start(event: Event): void {
    event.preventDefault();
    try {
      onStart(tableSession(draft));
    } catch (fault) {
      setError(messageOf(fault));
    }
  }

  return (
    <form class="stack play-setup" onSubmit={start}>
      <p class="lede">
        You move the miniatures and measure. This page keeps the tally, and plays the rules if you want it to.
      </p>
      <div class="play-pair">
        {sides.map((side, place) => {
          const edit = (part: Partial<SideDraft>): void => change({ sides: sides.with(place, { ...side, ...part }) });
          return (
            <fieldset key={place} class="stack">
              <legend>Side {place + 1}</legend>
              <div class="play-fields">
                <TextField
                  label="Name"
                  placeholder={SIDE_NAMES[place]}
                  value={side.name}
                  onChange={(name) => edit({ name })}
                />
                <CountField
                  label="Spare Parts"
                  value={side.spareParts}
                  onChange={(spareParts) => edit({ spareParts })}
                />
              </div>
              <ForceField force={side.force} saved={saved.rosters} onChange={(force) => edit({ force })} />
              {sides.length > 2 && (
                <button type="button" class="button quiet" onClick={() => removeSide(side, place)}>
                  Remove this side
                </button>
              )}
            </fieldset>
          );
        })}
      </div>
      <p class="row hint">
        {sides.length < SIDE_NAMES.length && (
          <button
            type="button"
            class="button small"
            onClick={() => change({ sides: [...sides, newSide(sides.length)] })}
          >
            Add a side
          </button>
        )}
        <a href={href("/forces/")}>Build a roster from a faction file</a>
      </p>
      <div class="play-pair">
        <TerrainFields draft={draft} change={change} />
        <ObjectiveFields draft={draft} change={change} />
      </div>
      <fieldset class="stack">
        <legend>The game</legend>
        <div class="grid">
          <Select
            label="Dice"
            options={DICE}
            value={draft.ownDice ? "own" : "phone"}
            onChange={(id) => change({ ownDice: id === "own" })}
          />
          <Select
            label="First to activate"
            options={[
              { id: "", name: "As the rules say" },
              ...sides.map((side, place) => ({ id: `${place}`, name: nameOfSide(side, place) })),
            ]}
            value={draft.first}
            onChange={(first) => change({ first })}
          />
        </div>
        <div class="play-fields">
          <CountField label="Last round" value={draft.rounds} onChange={(rounds) => change({ rounds })} />
          <TextField label="Dice seed" placeholder="Any" value={draft.seed} onChange={(seed) => change({ seed })} />
          <CountField
            label="Points an objective"
            value={draft.objectivePoints}
            onChange={(objectivePoints) => change({ objectivePoints })}
          />
          <CountField
            label="Points a kill"
            value={draft.killPoints}
            onChange={(killPoints) => change({ killPoints })}
          />
        </div>
        <p class="hint">
          With no points, the last side standing wins. An objective scores if it is held at the end or carried off.
        </p>
        <div class="grid">
          <Check label="Cascading Fear" value={draft.cascade} onChange={(cascade) => change({ cascade })} />
          <Check
            label="Carriers may leave the table"
            value={draft.extraction}
            onChange={(extraction) => change({ extraction })}
          />
        </div>
      </fieldset>
      <RulingFields picks={draft.rulings} onChange={(rulings) => change({ rulings })} />
      {[...new Set([unsaved, ...saved.messages])].map(
        (message) =>
          message && (
            <Notice key={message} tone="warning">
              {message}
            </Notice>
          ),
      )}
      <div class="play-start">
        {error && <Notice tone="error">{error}</Notice>}
        <button type="submit" class="button primary">
          Start the game
        </button>
      </div>
    </form>
  );
}
