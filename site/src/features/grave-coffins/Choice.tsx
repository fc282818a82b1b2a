import type { JSX } from "preact";

interface ChoiceProps<Option extends string> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly onChange: (option: Option) => void;
}

/** A row of buttons, one of them pressed. */
export function Choice<Option extends string>({ label, options, value, onChange }: ChoiceProps<Option>): JSX.Element {
  return (
    <fieldset class="row gc-plain">
      <legend>{label}</legend>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          class="button small"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {option}
        </button>
      ))}
    </fieldset>
  );
}

interface NumberSelectProps {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function NumberSelect({ label, from, to, value, onChange }: NumberSelectProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {Array.from({ length: to - from + 1 }, (_, at) => (
          <option key={at} value={from + at}>
            {from + at}
          </option>
        ))}
      </select>
    </label>
  );
}
