import { type CampaignSetup, createCampaign, type Ledger } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RulingLink } from "../../ui/RuleLink.tsx";
import { type Choice, Form, NumberField, Select, TextField, type Values } from "./fields.tsx";

/** A Canyon State and the faction that the rulebook lists with it. */
export interface StateChoice {
  readonly id: string;
  readonly name: string;
  readonly faction?: string;
}

interface SetupFormProps {
  readonly states: readonly StateChoice[];
  readonly onBegin: (ledger: Ledger) => void;
}

const NO_STATE = "-";
const rows = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** Names the factions and Territories of a new campaign. */
export function SetupForm({ states, onBegin }: SetupFormProps): JSX.Element {
  const [factionCount, setFactionCount] = useState(2);
  const [territoryCount, setTerritoryCount] = useState(3);
  const stateChoices = states.map(({ id, name }): Choice => [id, name]);

  function setupFrom(values: Values): CampaignSetup {
    const filled = (kind: string, count: number) =>
      rows(count).flatMap((row) => {
        const name = values.text(`${kind}-${row}`);
        return name ? { name, state: values.text(`${kind}-state-${row}`) } : [];
      });
    return {
      name: values.text("name") ?? "Campaign",
      factions: filled("faction", factionCount).map(({ name, state }) => ({
        name,
        state: state === NO_STATE ? null : state,
        budget: values.number("budget"),
      })),
      territories: filled("territory", territoryCount),
      resisting: values.all("resisting"),
      gearPrice: values.number("gear-price"),
    };
  }

  return (
    <section aria-labelledby="campaign-new">
      <h2 id="campaign-new">A new campaign</h2>
      <Form action="Begin campaign" onSubmit={(values) => onBegin(createCampaign(setupFrom(values)))}>
        <div class="campaign-fields">
          <TextField label="Campaign name" name="name" required />
          <NumberField label="Starting credits" name="budget" min={0} initial={0} />
        </div>
        <fieldset class="campaign-form">
          <legend>Factions</legend>
          <datalist id="campaign-factions">
            {states.map(({ faction }) => faction && <option key={faction} value={faction} />)}
          </datalist>
          {rows(factionCount).map((row) => (
            <div key={row} class="campaign-fields">
              <TextField
                label={`Faction ${row}`}
                name={`faction-${row}`}
                list="campaign-factions"
                required={row <= 2}
              />
              <Select
                label={`State of faction ${row}`}
                name={`faction-state-${row}`}
                choices={[["", "By its name"], [NO_STATE, "None"], ...stateChoices]}
              />
            </div>
          ))}
          <div>
            <button type="button" class="button small" onClick={() => setFactionCount(factionCount + 1)}>
              Another faction
            </button>
          </div>
        </fieldset>
        <fieldset class="campaign-form">
          <legend>Territories</legend>
          {rows(territoryCount).map((row) => (
            <div key={row} class="campaign-fields">
              <TextField label={`Territory ${row}`} name={`territory-${row}`} required={row === 1} />
              <Select label={`State of Territory ${row}`} name={`territory-state-${row}`} choices={stateChoices} />
            </div>
          ))}
          <div>
            <button type="button" class="button small" onClick={() => setTerritoryCount(territoryCount + 1)}>
              Another Territory
            </button>
          </div>
        </fieldset>
        <details>
          <summary>What the rulebook leaves open</summary>
          <div class="campaign-form">
            <fieldset>
              <legend>States that resist a shift</legend>
              <p class="hint">
                A first victory only damages these (<RulingLink id="resisting-states" />
                ).
              </p>
              <div class="campaign-checks">
                {states.map(({ id, name }) => (
                  <label key={id} class="check">
                    <input type="checkbox" name="resisting" value={id} /> {name}
                  </label>
                ))}
              </div>
            </fieldset>
            <NumberField label="Price of Gear" name="gear-price" min={0} />
            <p class="hint">
              Left empty, it is the least that the rulebook allows (<RulingLink id="gear-price" />
              ).
            </p>
          </div>
        </details>
      </Form>
    </section>
  );
}
