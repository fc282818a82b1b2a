import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Shelf } from "./use-shelf.ts";

interface AbilityPickerProps {
  readonly shelf: Shelf;
  /** As card notation writes them. */
  readonly names: readonly string[];
  readonly onChange: (names: string[]) => void;
}

const MOST_OFFERED = 6;

/** Abilities and flags, found by name or by what they do. A number after the name is its X. */
export function AbilityPicker({ shelf: { texts, rules }, names, onChange }: AbilityPickerProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [, words = "", x] = /^(.*?)[\s(]*(\d+)?\)?$/.exec(typed.trim().toLowerCase()) ?? [];
  const rank = (name: string): number => {
    const at = name.toLowerCase().indexOf(words);
    return at < 0 ? 1000 : at * 10 + name.length / 10;
  };
  const offered = Object.entries(words ? texts : {})
    .filter(
      ([, { name, text, timing }]) =>
        !timing?.startsWith("Unit Type") && `${name} ${text}`.toLowerCase().includes(words),
    )
    .sort(([, one], [, other]) => rank(one.name) - rank(other.name))
    .slice(0, MOST_OFFERED)
    .map(([id, { name, text }]) => {
      const usual = rules.xOf({ id });
      return { id, bare: name, name: usual === undefined ? name : `${name}(${x ?? usual})`, text };
    });

  function add({ bare, name }: { bare: string; name: string }): void {
    onChange([...names.filter((held) => held.replace(/\(\d+\)$/, "") !== bare), name]);
    setTyped("");
  }

  return (
    <div class="forces-picker">
      <label class="field">
        Add an ability
        <input
          type="search"
          autocomplete="off"
          placeholder="Dodge, or Armored 2"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (offered[0]) add(offered[0]);
          }}
        />
      </label>
      {words && offered.length === 0 && (
        <p class="hint" role="status">
          No ability has that in its name or text.
        </p>
      )}
      {offered.map((ability) => (
        <button
          key={ability.id}
          type="button"
          class="forces-opener"
          aria-label={`Give it ${ability.name}`}
          onClick={() => add(ability)}
        >
          <strong>{ability.name}</strong>
          <span class="hint forces-clipped">{ability.text}</span>
        </button>
      ))}
      <div class="row">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="button small"
            aria-label={`Take away ${name}`}
            onClick={() => onChange(names.filter((other) => other !== name))}
          >
            {name} ×
          </button>
        ))}
      </div>
    </div>
  );
}
