import type { BattleEntry, BattleSide, FallenUnit } from "coffin-canyon/campaign";
import { readModelList } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { EntryFormProps } from "./EntryForms.tsx";
import { listFallen } from "./fallen.ts";
import { Form, NumberField, named, Select, type Values } from "./fields.tsx";

const CHOOSE = ["", "Choose…"] as const;

const SHIFTS = [
  ["", "As the rules say"],
  ["replace", "Replaces the State"],
  ["damage", "Only damages the State"],
  ["none", "Changes nothing"],
] as const;

function writeFallen(units: readonly FallenUnit[] = []): string {
  return listFallen(units).join("\n");
}

interface Row extends BattleSide {
  /** What a saved game calls this side. */
  readonly playedAs?: string;
}

interface BattleFormProps extends EntryFormProps<"battle"> {
  /** Counts the picks on the map. Each sets the Territory, and leaves the other fields as they are. */
  readonly picks?: number;
}

/** A battle's result, typed in or filled in from a saved game. */
export function BattleForm({ standing, entry, frame, picks, onRecord }: BattleFormProps): JSX.Element {
  const { factions, territories } = standing;
  const blank = factions.slice(0, 2).map(({ name }) => ({ faction: name, victoryPoints: 0 }));
  const [sides, setSides] = useState<readonly Row[]>(entry?.sides ?? blank);
  // A new key makes the fields take their initial values again.
  const [fillings, setFillings] = useState(0);
  const [error, setError] = useState<string>();

  function fill(next: readonly Row[]): void {
    setSides(next);
    setFillings(fillings + 1);
    setError(undefined);
  }

  async function fillFromGame(text: string): Promise<void> {
    const { sidesOfSavedGame } = await import("./saved-game.ts");
    const fought = sidesOfSavedGame(text);
    const known = fought.map(({ faction }) =>
      factions.find(({ name }) => name.toLowerCase() === faction.toLowerCase()),
    );
    const spare = factions.filter((faction) => !known.includes(faction));
    // A guess would pay the wrong faction, so a side that could be either is left to choose.
    const only = spare.length === 1 && known.filter((faction) => !faction).length === 1 ? spare[0] : undefined;
    fill(fought.map((side, row) => ({ ...side, playedAs: side.faction, faction: (known[row] ?? only)?.name ?? "" })));
  }

  function lostBy({ lost }: BattleSide, typed = ""): readonly FallenUnit[] {
    // A name from a saved game, such as "Rider 2", might not read back as it was written.
    return lost && typed === writeFallen(lost) ? lost : readModelList(typed);
  }

  function submit(values: Values): Promise<void> {
    const battle: BattleEntry = {
      type: "battle",
      territory: values.text("territory") ?? "",
      shift: SHIFTS.find(([value]) => value === values.text("shift"))?.[0] || undefined,
      sides: sides.map((side, row) => ({
        faction: values.text(`faction-${row}`) ?? "",
        victoryPoints: values.number(`points-${row}`) ?? 0,
        crystals: values.number(`crystals-${row}`),
        keepCrystals: values.number(`kept-${row}`),
        lost: lostBy(side, values.text(`lost-${row}`)),
      })),
    };
    return onRecord(battle);
  }

  const nextFaction = factions.find(({ name }) => !sides.some(({ faction }) => faction === name));
  const choose = (row: number, faction: string) =>
    setSides(sides.map((side, at) => (at === row ? { ...side, faction } : side)));

  return (
    <Form action="Record battle" {...frame} onSubmit={submit}>
      <div class="campaign-fields">
        <Select
          key={picks}
          label="Territory"
          name="territory"
          choices={[CHOOSE, ...named(territories)]}
          initial={entry?.territory}
          required
        />
        <Select label="The victory" name="shift" choices={SHIFTS} initial={entry?.shift} />
      </div>
      {sides.map((side, row) => (
        <fieldset key={`${fillings} ${row}`} class="campaign-form">
          <legend>
            Side {row + 1}
            {side.playedAs && `, played as ${side.playedAs}`}
          </legend>
          <div class="campaign-fields">
            <Select
              label="Faction"
              name={`faction-${row}`}
              choices={[...(side.faction ? [] : [CHOOSE]), ...named(factions)]}
              required
              initial={side.faction}
              onChoose={(name) => choose(row, name)}
            />
            <NumberField
              label="Victory Points"
              name={`points-${row}`}
              min={0}
              placeholder="0"
              initial={side.victoryPoints || undefined}
            />
            <NumberField label="Crystals taken" name={`crystals-${row}`} min={0} initial={side.crystals} />
            <NumberField label="Of those, kept" name={`kept-${row}`} min={0} initial={side.keepCrystals} />
          </div>
          <label class="field">
            Dead, one a line with its cost
            <textarea
              name={`lost-${row}`}
              rows={2}
              placeholder="2x Lookout: 45"
              defaultValue={writeFallen(side.lost)}
            />
          </label>
        </fieldset>
      ))}
      <div class="row">
        <FilePicker label="Fill in from a saved game" onText={fillFromGame} onError={setError} />
        {nextFaction && sides.length < factions.length && (
          <button
            type="button"
            class="button"
            onClick={() => setSides([...sides, { faction: nextFaction.name, victoryPoints: 0 }])}
          >
            Another side
          </button>
        )}
        {sides.length > 2 && (
          <button type="button" class="button" onClick={() => setSides(sides.slice(0, -1))}>
            One side fewer
          </button>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </Form>
  );
}
