import type { JSX } from "preact";
import { type Entry, LONGEST_CARD } from "./question.ts";

/** Units to choose from, under a heading. */
export interface Shelf {
  readonly title: string;
  readonly units: readonly (Entry & { readonly name: string })[];
}

interface CardFieldProps {
  readonly name: "Attacker" | "Target";
  readonly entry: Entry;
  readonly fault: string | undefined;
  readonly shelves: readonly Shelf[];
  /** The abilities that bear on this side of an attack. */
  readonly abilities: readonly string[];
  readonly onChange: (entry: Entry) => void;
}

const ONLY_STATS = /^(\s*[qdmr]\s*[\d.]+"?)*\s*$/i;

/** An ability as it may be typed, with its X and the comma after it. */
function patternOf(ability: string): RegExp {
  return new RegExp(String.raw`\b${ability.replace(/\W+/g, "[\\W_]*")}\b(\s*\([^)]*\)|\s*\d+)?\s*,?\s*`, "i");
}

function toggled(text: string, ability: string): string {
  const without = text.replace(patternOf(ability), "");
  const rest = without.replace(/[\s,]+$/, "");
  return without === text ? `${rest}${ONLY_STATS.test(rest) ? "" : ","} ${ability}` : rest;
}

/** One model: chosen from a list, typed, or built up with a tap on each ability. */
export function CardField({ name, entry, fault, shelves, abilities, onChange }: CardFieldProps): JSX.Element {
  const faultId = `${name.toLowerCase()}-fault`;
  const units = shelves.flatMap((shelf) => shelf.units);
  const chosen = units.findIndex(({ text, card }) => text === entry.text && card === entry.card);
  return (
    <fieldset class="odds-card stack" data-side={name}>
      <legend>{name}</legend>
      <div>
        <input
          aria-label={`${name}'s card`}
          value={entry.text}
          maxLength={LONGEST_CARD}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={fault !== undefined}
          aria-describedby={faultId}
          onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
        />
        <p id={faultId} class="odds-fault" aria-live="polite">
          {fault}
        </p>
      </div>
      <select
        aria-label={`Choose the ${name.toLowerCase()}`}
        value={chosen}
        onChange={({ currentTarget }) => onChange(units[Number(currentTarget.value)] ?? entry)}
      >
        <option value={-1}>Or choose a unit…</option>
        {shelves.map(({ title, units: own }, index) => (
          <optgroup key={index} label={title}>
            {own.map((unit) => (
              <option key={units.indexOf(unit)} value={units.indexOf(unit)}>
                {unit.name}: {unit.text}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <div class="row odds-abilities">
        {abilities.map((ability) => (
          <button
            key={ability}
            type="button"
            class="button small"
            aria-pressed={patternOf(ability).test(entry.text)}
            onClick={() => onChange({ text: toggled(entry.text, ability) })}
          >
            {ability}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
