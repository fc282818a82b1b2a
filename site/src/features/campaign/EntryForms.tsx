import { type Ledger, type LedgerEntry, pricesIn, type Standing } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Choice, Form, NumberField, named, Select, TextField } from "./fields.tsx";

export interface EntryFormProps<Type extends LedgerEntry["type"] = LedgerEntry["type"]> {
  /** The campaign as it is just before this entry. */
  readonly ledger: Ledger;
  readonly standing: Standing;
  /** The name of the faction that is acting. */
  readonly faction: string;
  /** What the fields start with. */
  readonly entry?: Partial<Extract<LedgerEntry, { type: Type }>>;
  /** The buttons of a correction. */
  readonly frame?: { readonly action: string; readonly onCancel: () => void };
  /** Rejects where the entry is refused. */
  readonly onRecord: (entry: LedgerEntry) => Promise<void>;
}

const meansOf = ({ factions }: Standing, faction: string) => factions.find(({ name }) => name === faction);

export function BuyForm({ ledger, standing, faction, entry, frame, onRecord }: EntryFormProps<"buy">): JSX.Element {
  const { resources } = standing.figures;
  const [territory, setTerritory] = useState(entry?.territory ?? "");
  const [resource, setResource] = useState(entry?.resource ?? resources[0]?.name ?? "");
  const lastPlace = meansOf(standing, faction)?.lastBattle?.territory;
  const place = standing.territories.find(({ name }) => name === (territory || lastPlace));
  const prices = pricesIn(ledger, place?.state).map(
    ({ name, credits }): Choice => [name, `${name}: ${Number(credits.toFixed(2))}`],
  );
  const chosen = resources.find(({ name }) => name === resource);
  const asked = resource === entry?.resource ? entry.price : undefined;
  return (
    <Form
      action="Buy resource"
      {...frame}
      onSubmit={({ number }) =>
        onRecord({
          type: "buy",
          faction,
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
        choices={[["", lastPlace ? `Last battle: ${lastPlace}` : "Base prices"], ...named(standing.territories)]}
        initial={territory}
        onChoose={setTerritory}
      />
      <div class="campaign-fields">
        <Select label="Resource" name="resource" choices={prices} initial={resource} onChoose={setResource} />
        <NumberField label="Quantity" name="quantity" min={1} initial={entry?.quantity ?? 1} />
        {(chosen?.orMore || asked !== undefined) && (
          <NumberField label="Base price, if higher" name="price" min={chosen?.credits ?? 0} initial={asked} />
        )}
      </div>
    </Form>
  );
}

export function ClaimForm({ standing, faction, entry, frame, onRecord }: EntryFormProps<"claim">): JSX.Element {
  return (
    <Form
      action="Claim free resource"
      {...frame}
      onSubmit={({ text }) => onRecord({ type: "claim", faction, resource: text("free") ?? "" })}
    >
      <Select
        label="Free, from friendly ground"
        name="free"
        choices={named(standing.figures.resources.filter(({ orMore }) => !orMore))}
        initial={entry?.resource}
      />
    </Form>
  );
}

export function SellForm({ faction, entry, frame, onRecord }: EntryFormProps<"sell">): JSX.Element {
  return (
    <Form
      action="Sell crystals"
      {...frame}
      onSubmit={({ number }) => onRecord({ type: "sell", faction, crystals: number("crystals") ?? 1 })}
    >
      <NumberField label="Crystals to sell" name="crystals" min={1} initial={entry?.crystals ?? 1} />
    </Form>
  );
}

export function RestockForm({ standing, faction, entry, frame, onRecord }: EntryFormProps<"restock">): JSX.Element {
  const fallen = [...new Set(meansOf(standing, faction)?.fallen.map(({ name }) => name))];
  const list = frame ? "campaign-fallen-then" : "campaign-fallen";
  return (
    <Form
      action="Restock unit"
      {...frame}
      onSubmit={({ text, number }) =>
        onRecord({ type: "restock", faction, unit: text("unit") ?? "", count: number("count"), cost: number("cost") })
      }
    >
      <datalist id={list}>
        {fallen.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextField label="Unit" name="unit" list={list} initial={entry?.unit ?? fallen[0]} required />
      <div class="campaign-fields">
        <NumberField label="How many" name="count" min={1} max={1000} initial={entry?.count ?? 1} />
        <NumberField label="Cost of one" name="cost" min={0} step="any" initial={entry?.cost} />
      </div>
      <p class="hint">Leave the cost empty to replace a dead unit at the cost recorded with it.</p>
    </Form>
  );
}

export function AdjustForm({ standing, faction, entry, frame, onRecord }: EntryFormProps<"adjust">): JSX.Element {
  return (
    <Form
      action="Record change"
      {...frame}
      onSubmit={({ text, number }) =>
        onRecord({
          type: "adjust",
          faction,
          credits: number("credits"),
          crystals: number("crystals"),
          resource: text("resource"),
          quantity: number("quantity"),
          reason: text("reason"),
        })
      }
    >
      <div class="campaign-fields">
        <NumberField label="Credits" name="credits" placeholder="-20 for a loss" initial={entry?.credits} />
        <NumberField label="Crystals" name="crystals" initial={entry?.crystals} />
        <Select
          label="Resource"
          name="resource"
          choices={[["", "None"], ...named(standing.figures.resources)]}
          initial={entry?.resource}
        />
        <NumberField label="Quantity" name="quantity" initial={entry?.quantity} />
      </div>
      <TextField label="Reason" name="reason" initial={entry?.reason} />
    </Form>
  );
}

type Bearer = { readonly faction?: string; readonly territory?: string };

export function CarryOverForm({ standing, entry, frame, onRecord }: EntryFormProps<"carry-over">): JSX.Element {
  const bearers = [
    ...standing.factions.map(({ name, carryOver }) => ({ name, carryOver, target: { faction: name } as Bearer })),
    ...standing.territories.map(({ name, carryOver }) => ({ name, carryOver, target: { territory: name } as Bearer })),
  ];
  const [first] = useState(() => {
    const name = entry?.faction ?? entry?.territory;
    const target: Bearer = { faction: entry?.faction, territory: entry?.territory };
    const isListed = bearers.some((one) => JSON.stringify(one.target) === JSON.stringify(target));
    return name === undefined ? undefined : { name, target, isListed };
  });
  const offered = first && !first.isListed ? [first, ...bearers] : bearers;
  const effects = bearers.flatMap(({ name, carryOver, target }) => carryOver.map((text) => ({ name, text, target })));
  return (
    <>
      <Form
        action="Record effect"
        {...frame}
        onSubmit={({ text }) => {
          const { target } = offered.find((one) => JSON.stringify(one.target) === text("bearer")) ?? {};
          return onRecord({ type: "carry-over", ...target, text: text("text") ?? "", ends: entry?.ends });
        }}
      >
        <Select
          label="Faction or Territory"
          name="bearer"
          choices={offered.map(({ name, target }) => [JSON.stringify(target), name])}
          initial={first && JSON.stringify(first.target)}
        />
        <TextField
          label={entry?.ends ? "Effect that ends" : "Lasting effect"}
          name="text"
          placeholder="An injury, corrupted terrain, a debt"
          initial={entry?.text}
          required
        />
      </Form>
      {!frame &&
        effects.map(({ name, text, target }, at) => (
          <div key={at} class="campaign-effect">
            <span>
              <strong>{name}:</strong> {text}
            </span>
            <button
              type="button"
              class="button small"
              onClick={() => onRecord({ type: "carry-over", ...target, text, ends: true })}
            >
              End effect
            </button>
          </div>
        ))}
    </>
  );
}
