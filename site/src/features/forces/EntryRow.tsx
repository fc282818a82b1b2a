import { describeReading, type RosterEntry, type RosterPick, type UnitOption } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { StatLine } from "./StatLine.tsx";

interface EntryRowProps {
  readonly entry: RosterEntry;
  /** Without a pick, the line is removed. */
  readonly onChange: (pick: RosterPick | undefined) => void;
}

/** One line of a roster, with its count, variant and upgrades. */
export function EntryRow({ entry: { pick, unit, card, count, cost }, onChange }: EntryRowProps): JSX.Element {
  const name = card.name ?? pick.card ?? "Unit";
  const taken = pick.upgrades ?? [];
  const variant = unit?.variants.find((one) => one.name === pick.variant);
  const setCount = (next: number) => onChange(next > 0 ? { ...pick, count: next } : undefined);
  const toggle = (upgrade: string) =>
    onChange({
      ...pick,
      upgrades: taken.includes(upgrade) ? taken.filter((one) => one !== upgrade) : [...taken, upgrade],
    });

  return (
    <li class="card">
      <div class="forces-head">
        <div>
          <h3>
            {count} × {name}
          </h3>
          <p class="hint">{[`${cost} points`, ...taken].join(" · ")}</p>
        </div>
        <button type="button" class="button" aria-label={`One fewer ${name}`} onClick={() => setCount(count - 1)}>
          −
        </button>
        <button type="button" class="button" aria-label={`One more ${name}`} onClick={() => setCount(count + 1)}>
          +
        </button>
      </div>
      <StatLine of={card} />
      {unit && unit.variants.length + unit.upgrades.length > 0 && (
        <details>
          <summary>Variants and upgrades</summary>
          {unit.variants.length > 0 && (
            <label class="field">
              Variant
              <select
                value={pick.variant ?? ""}
                onChange={(event) => onChange({ ...pick, variant: event.currentTarget.value || undefined })}
              >
                <option value="">None</option>
                {unit.variants.map((one) => (
                  <option key={one.name} value={one.name}>
                    {one.name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {variant && <OptionNotes option={variant} showsReadings />}
          {unit.upgrades.map((upgrade) => (
            <div key={upgrade.name}>
              <label class="check">
                <input type="checkbox" checked={taken.includes(upgrade.name)} onChange={() => toggle(upgrade.name)} />
                {upgrade.name} ({upgrade.readings.find(({ field }) => field === "cost")?.written ?? 0} points)
              </label>
              <OptionNotes option={upgrade} showsReadings={taken.includes(upgrade.name)} />
            </div>
          ))}
        </details>
      )}
    </li>
  );
}

function OptionNotes({ option, showsReadings }: { option: UnitOption; showsReadings: boolean }): JSX.Element {
  return (
    <div class="hint forces-notes">
      {option.text && <p>{option.text}</p>}
      {showsReadings && option.readings.length > 0 && (
        <ul>
          {option.readings.map((reading) => (
            <li key={reading.field}>{describeReading(reading)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
