import { type FactionStanding, type Ledger, type LedgerEntry, pricesIn, type Standing } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Choice, Form, NumberField, named, Select, TextField } from "./fields.tsx";

export interface EntryFormProps {
  readonly ledger: Ledger;
  readonly standing: Standing;
  /** The faction that is acting. */
  readonly faction: FactionStanding;
  /** Throws where the entry is refused. */
  readonly onRecord: (entry: LedgerEntry) => void;
}

export function BuyForm({ ledger, standing, faction, onRecord }: EntryFormProps): JSX.Element {
  const { resources } = standing.figures;
  const [territory, setTerritory] = useState("");
  const [resource, setResource] = useState(resources[0]?.name ?? "");
  const place = standing.territories.find(({ name }) => name === (territory || faction.lastBattle?.territory));
  const prices = pricesIn(ledger, place?.state).map(
    ({ name, credits }): Choice => [name, `${name}: ${Number(credits.toFixed(2))}`],
  );
  const chosen = resources.find(({ name }) => name === resource);
  const usual = faction.lastBattle ? `Last battle: ${faction.lastBattle.territory}` : "Base prices";

  return (
    <>
      <Form
        action="Buy resource"
        onSubmit={({ number }) =>
          onRecord({
            type: "buy",
            faction: faction.name,
            resource,
            quantity: number("quantity"),
            territory: territory || undefined,
            price: number("price"),
          })
        }
      >
        <Select
          label="Where"
          name="territory"
          choices={[["", usual], ...named(standing.territories)]}
          value={territory}
          onChoose={setTerritory}
        />
        <div class="campaign-fields">
          <Select label="Resource" name="resource" choices={prices} value={resource} onChoose={setResource} />
          <NumberField label="Quantity" name="quantity" min={1} initial={1} />
          {chosen?.orMore && <NumberField label="Base price, if higher" name="price" min={chosen.credits} />}
        </div>
      </Form>
      {faction.freeResources > 0 && (
        <Form
          action="Claim free resource"
          onSubmit={({ text }) => onRecord({ type: "claim", faction: faction.name, resource: text("free") ?? "" })}
        >
          <Select
            label="Free, from friendly ground"
            name="free"
            choices={named(resources.filter(({ orMore }) => !orMore))}
          />
        </Form>
      )}
      {faction.crystals > 0 && (
        <Form
          action="Sell crystals"
          onSubmit={({ number }) =>
            onRecord({ type: "sell", faction: faction.name, crystals: number("crystals") ?? 1 })
          }
        >
          <NumberField label="Crystals to sell" name="crystals" min={1} initial={1} />
        </Form>
      )}
    </>
  );
}

export function RestockForm({ faction, onRecord }: EntryFormProps): JSX.Element {
  const fallen = [...new Set(faction.fallen.map(({ name }) => name))];
  return (
    <Form
      action="Restock unit"
      onSubmit={({ text, number }) =>
        onRecord({
          type: "restock",
          faction: faction.name,
          unit: text("unit") ?? "",
          count: number("count"),
          cost: number("cost"),
        })
      }
    >
      <datalist id="campaign-fallen">
        {fallen.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextField key={fallen[0]} label="Unit" name="unit" list="campaign-fallen" initial={fallen[0]} required />
      <div class="campaign-fields">
        <NumberField label="How many" name="count" min={1} initial={1} />
        <NumberField label="Cost of one" name="cost" min={0} />
      </div>
      <p class="hint">Leave the cost empty to replace a dead unit at the cost recorded with it.</p>
    </Form>
  );
}

export function AdjustForm({ standing, faction, onRecord }: EntryFormProps): JSX.Element {
  return (
    <Form
      action="Record change"
      onSubmit={({ text, number }) => {
        const [what, amount] = [text("what"), number("amount")];
        const change =
          what === "credits" || what === "crystals" ? { [what]: amount } : { resource: what, quantity: amount };
        onRecord({ type: "adjust", faction: faction.name, ...change, reason: text("reason") });
      }}
    >
      <div class="campaign-fields">
        <Select
          label="What"
          name="what"
          choices={[["credits", "Credits"], ["crystals", "Crystals"], ...named(standing.figures.resources)]}
        />
        <NumberField label="Amount" name="amount" placeholder="-2 for a loss" required />
      </div>
      <TextField label="Reason" name="reason" />
    </Form>
  );
}

export function CarryOverForm({ standing, onRecord }: EntryFormProps): JSX.Element {
  const bearers = [
    ...standing.factions.map(({ name, carryOver }) => ({ name, carryOver, target: { faction: name } })),
    ...standing.territories.map(({ name, carryOver }) => ({ name, carryOver, target: { territory: name } })),
  ];
  const effects = bearers.flatMap(({ name, carryOver, target }) => carryOver.map((text) => ({ name, text, target })));
  return (
    <>
      <Form
        action="Record effect"
        onSubmit={({ text, number }) =>
          onRecord({ type: "carry-over", ...bearers[number("bearer") ?? 0]?.target, text: text("text") ?? "" })
        }
      >
        <Select
          label="Faction or Territory"
          name="bearer"
          choices={bearers.map(({ name }, index) => [String(index), name])}
        />
        <TextField label="Lasting effect" name="text" placeholder="An injury, corrupted terrain, a debt" required />
      </Form>
      {effects.length > 0 && (
        <Form
          action="End effect"
          onSubmit={({ number }) => {
            const effect = effects[number("effect") ?? 0];
            if (effect) onRecord({ type: "carry-over", ...effect.target, text: effect.text, ends: true });
          }}
        >
          <Select
            label="Effect in force"
            name="effect"
            choices={effects.map(({ name, text }, index) => [String(index), `${name}: ${text}`])}
          />
        </Form>
      )}
    </>
  );
}
