import type { JSX } from "preact";
import { RulingLink } from "../../ui/RuleLink.tsx";
import type { OpenRulings } from "./script.ts";

interface RulingFieldsProps {
  readonly openRulings: OpenRulings;
  readonly picked: Readonly<Record<string, string>>;
  readonly onPick: (id: string, option: string) => void;
}

/** A menu for each ruling that has alternatives. */
export function RulingFields({ openRulings, picked, onPick }: RulingFieldsProps): JSX.Element {
  return (
    <div class="grid" style={{ "--column": "12rem" }}>
      {Object.entries(openRulings).map(([id, options]) => (
        <div key={id} class="field">
          <RulingLink {...{ id }} />
          <select aria-label={`Ruling ${id}`} onChange={({ currentTarget }) => onPick(id, currentTarget.value)}>
            {options.map((option, index) => (
              <option key={option} value={option} selected={option === (picked[id] ?? options[0])}>
                {index === 0 ? `${option} (default)` : option}
              </option>
            ))}
          </select>
        </div>
      ))}
    </div>
  );
}
