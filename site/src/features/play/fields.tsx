import type { JSX } from "preact";

interface SelectProps {
  readonly label: string;
  readonly options: readonly { readonly id: string; readonly name: string }[];
  readonly name?: string;
  readonly value?: string | undefined;
  readonly onChange?: (id: string) => void;
}

export function Select({ label, options, name, value, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name} value={value} onChange={({ currentTarget }) => onChange?.(currentTarget.value)}>
        {options.map(({ id, name: text }) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function TextField({
  label,
  value,
  onChange,
  placeholder,
}: FieldProps<string> & { readonly placeholder?: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        maxLength={60}
        placeholder={placeholder}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** A whole number, held as typed. Left empty, it means none. */
export function CountField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={0}
        max={100}
        placeholder="None"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Check({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}
