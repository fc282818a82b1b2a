import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { RulingLink } from "../../ui/RuleLink.tsx";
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
        {rulings.map(({ id, title, standard, options }) => (
          <fieldset key={id} class="play-ruling">
            <legend>
              <RulingLink id={id}>{title}</RulingLink>
            </legend>
            {options.map((option) => (
              <label key={option.id} class="check">
                <input
                  type="radio"
                  name={id}
                  checked={option.id === (picks[id] ?? standard)}
                  onChange={() => onChange({ ...picks, [id]: option.id })}
                />
                {option.text}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </details>
  );
}
