import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { RulingLink } from "../../ui/RuleLink.tsx";
import { Select } from "./fields.tsx";
import { ReferenceContext } from "./reference.ts";

type Picks = Readonly<Record<string, string>>;

/** A choice for each ruling that has alternatives. */
export function RulingFields({
  picks,
  onChange,
}: {
  readonly picks: Picks;
  readonly onChange: (picks: Picks) => void;
}): JSX.Element {
  const { rulings } = useContext(ReferenceContext);
  const changed = rulings.filter(({ id, standard }) => (picks[id] ?? standard) !== standard).length;
  return (
    <details class="card play-fold">
      <summary>Rulings{changed > 0 && ` (${changed} changed)`}</summary>
      <p class="hint">These are this project's readings of unclear rules, and not the author's.</p>
      <div class="grid">
        {rulings.map(({ id, standard, options }) => {
          const value = picks[id] ?? standard;
          return (
            <div key={id}>
              <Select
                label={id}
                value={value}
                options={options.map((option) => ({ id: option.id, name: option.id }))}
                onChange={(option) => onChange({ ...picks, [id]: option })}
              />
              <p class="hint">
                {options.find((option) => option.id === value)?.text} <RulingLink id={id} />
              </p>
            </div>
          );
        })}
      </div>
    </details>
  );
}
