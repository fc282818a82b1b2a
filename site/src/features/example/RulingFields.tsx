import { rulingOptions } from "virtual:ruling-options";
import type { JSX } from "preact";
import { rulingName } from "../../lib/links.ts";
import { RulingLink } from "../../ui/RuleLink.tsx";
import type { OpenRulings } from "./script.ts";

interface RulingFieldsProps {
  readonly openRulings: OpenRulings;
  readonly picked: Readonly<Record<string, string>>;
  readonly onPick: (id: string, option: string) => void;
}

/** A menu for each ruling that has alternatives. A menu cuts a long sentence short, so the chosen one stands below. */
export function RulingFields({ openRulings, picked, onPick }: RulingFieldsProps): JSX.Element {
  return (
    <div class="grid" style={{ "--column": "12rem" }}>
      {Object.entries(openRulings).map(([id, options]) => {
        const chosen = picked[id] ?? options[0] ?? "";
        return (
          <div key={id} class="field">
            <RulingLink {...{ id }}>{rulingName(id)}</RulingLink>
            <select
              aria-label={`Ruling: ${rulingName(id)}`}
              style={{ width: "100%" }}
              onChange={({ currentTarget }) => onPick(id, currentTarget.value)}
            >
              {options.map((option, index) => (
                <option key={option} value={option} selected={option === chosen}>
                  {index === 0 && "Default: "}
                  {rulingOptions[id]?.[option]}
                </option>
              ))}
            </select>
            <span class="hint">{rulingOptions[id]?.[chosen]}</span>
          </div>
        );
      })}
    </div>
  );
}
