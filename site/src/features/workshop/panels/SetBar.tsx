import type { JSX } from "preact";
import type { Kept } from "../keeping/keeper.ts";
import { LONGEST_NAME, type RuleSet } from "../keeping/library.ts";

interface SetBarProps {
  readonly set: RuleSet;
  readonly kept: Kept;
  readonly isOn: boolean;
  /** Undefined while there is nothing to switch on. */
  readonly onSwitch: (() => void) | undefined;
  readonly onRename: (name: string) => void;
  /** With no id, a new set is begun. */
  readonly onPick: (id: string | undefined) => void;
  readonly onDelete: () => void;
}

/** The set that is open: its name, its switch, and the way to the others. */
export function SetBar({ set, kept, isOn, onSwitch, onRename, onPick, onDelete }: SetBarProps): JSX.Element {
  const others = kept.library.filter(({ id }) => id !== set.id);
  const isKept = others.length < kept.library.length;
  return (
    <div class="workshop-set no-print">
      <input
        aria-label="The name of these house rules"
        value={set.name}
        maxLength={LONGEST_NAME}
        onInput={({ currentTarget }) => onRename(currentTarget.value)}
      />
      {kept.library.length > 0 && (
        <select
          aria-label="Sets of house rules"
          value=""
          onChange={({ currentTarget }) => {
            const { value } = currentTarget;
            currentTarget.value = "";
            if (value === "delete") onDelete();
            else onPick(value === "new" ? undefined : value);
          }}
        >
          <option value="">Sets…</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              Open {name}
            </option>
          ))}
          <option value="new">Begin a new set</option>
          {isKept && <option value="delete">Delete this set</option>}
        </select>
      )}
      <span class="hint">{isKept && (kept.safety === "unsaved" ? "Not saved" : "Saved")}</span>
      <label class="check workshop-switch">
        <input
          type="checkbox"
          role="switch"
          aria-checked={isOn}
          checked={isOn}
          disabled={!onSwitch}
          onChange={onSwitch}
        />
        Play by these rules
      </label>
    </div>
  );
}
