import type { FactionUnit, RosterEntry, RosterPick, UnitOption } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { askFirst } from "../../ui/ask-first.tsx";
import { AbilityPicker } from "./AbilityPicker.tsx";
import { OwnUnitForm } from "./OwnUnitForm.tsx";
import { cardOf, statsOf } from "./picks.ts";
import type { Builder } from "./use-rosters.ts";

interface EntryRowProps {
  readonly entry: RosterEntry;
  readonly builder: Builder;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  /** Puts some lines in place of this one. Gives the cause where that is refused. */
  readonly onReplace: (...picks: RosterPick[]) => string | undefined;
}

/** One line of a roster, which opens to show its options. */
export function EntryRow(props: EntryRowProps): JSX.Element {
  const { entry, builder, isOpen, onToggle, onReplace } = props;
  const { pick, unit, card, count, cost } = entry;
  const name = card.name ?? "Unit";
  const extras = [...(pick.upgrades ?? []), ...(pick.abilities ?? [])];

  async function remove(): Promise<void> {
    if (await askFirst({ title: `Take ${name} out of the roster?`, confirm: "Take out" })) onReplace();
  }

  return (
    <li>
      <div class="forces-head">
        <button type="button" class="forces-opener" aria-expanded={isOpen} onClick={onToggle}>
          <strong>
            {count} × {name}
          </strong>
          <span class="hint">{[`${cost} points`, ...extras].join(" · ")}</span>
        </button>
        <button
          type="button"
          class="button"
          data-repeat={count > 1 || undefined}
          aria-label={`One fewer ${name}`}
          onClick={() => (count > 1 ? onReplace({ ...pick, count: count - 1 }) : remove())}
        >
          −
        </button>
        <button
          type="button"
          class="button"
          data-repeat
          aria-label={`One more ${name}`}
          onClick={() => onReplace({ ...pick, count: count + 1 })}
        >
          +
        </button>
      </div>
      {isOpen && (
        <div class="forces-details stack">
          {unit ? (
            <Options {...props} unit={unit} />
          ) : (
            <OwnUnitForm {...{ builder, pick }} action="Save unit" onSave={onReplace} />
          )}
          <div class="row">
            {count > 1 && (
              <button
                type="button"
                class="button small"
                onClick={() => onReplace({ ...pick, count: count - 1 }, { ...pick, count: 1 })}
              >
                Set one model apart
              </button>
            )}
            <button type="button" class="button small danger" onClick={remove}>
              Take out {count > 1 ? `all ${count}` : ""}
            </button>
          </div>
        </div>
      )}
    </li>
  );
}

function Options({
  entry: { pick, card, count },
  unit,
  builder,
  onReplace,
}: EntryRowProps & { unit: FactionUnit }): JSX.Element {
  const taken = pick.upgrades ?? [];
  const toggled = ({ name }: UnitOption): RosterPick => ({
    ...pick,
    upgrades: taken.includes(name) ? taken.filter((other) => other !== name) : [...taken, name],
  });
  const priceOf = ({ readings }: UnitOption): string => {
    const price = readings.find(({ field }) => field === "cost")?.written ?? 0;
    return price === 0 ? "Free" : `${price > 0 ? "+" : "−"}${Math.abs(price)}`;
  };
  return (
    <>
      <p class="hint">{statsOf(card)}</p>
      {unit.variants.length > 0 && (
        <fieldset>
          <legend>Variant</legend>
          {[undefined, ...unit.variants].map((variant) => (
            <label key={variant?.name ?? ""} class="check">
              <input
                type="radio"
                name="variant"
                checked={pick.variant === variant?.name}
                onChange={() => onReplace({ ...pick, variant: variant?.name })}
              />
              <span>
                <strong>{cardOf({ unit: unit.name, variant: variant?.name }, builder)?.cost} points:</strong>{" "}
                {variant?.name ?? unit.name}
                {variant?.text && <span class="hint">{variant.text}</span>}
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {unit.upgrades.length > 0 && (
        <fieldset>
          <legend>{count > 1 ? `Upgrades, for all ${count} or for one` : "Upgrades"}</legend>
          {unit.upgrades.map((upgrade) => (
            <div key={upgrade.name} class="forces-head">
              <label class="check">
                <input
                  type="checkbox"
                  checked={taken.includes(upgrade.name)}
                  onChange={() => onReplace(toggled(upgrade))}
                />
                <span>
                  <strong>{priceOf(upgrade)}:</strong> {upgrade.name}
                  {upgrade.text && <span class="hint">{upgrade.text}</span>}
                </span>
              </label>
              {count > 1 && !taken.includes(upgrade.name) && (
                <button
                  type="button"
                  class="button small"
                  aria-label={`Just one takes ${upgrade.name}`}
                  onClick={() => onReplace({ ...pick, count: count - 1 }, { ...toggled(upgrade), count: 1 })}
                >
                  Just one
                </button>
              )}
            </div>
          ))}
        </fieldset>
      )}
      <AbilityPicker
        shelf={builder}
        names={pick.abilities ?? []}
        onChange={(abilities) => onReplace({ ...pick, abilities })}
      />
      <label class="field">
        Call it
        <input
          maxLength={100}
          placeholder={unit.name}
          defaultValue={pick.name}
          onInput={(event) => onReplace({ ...pick, name: event.currentTarget.value.trim() || undefined })}
        />
      </label>
    </>
  );
}
