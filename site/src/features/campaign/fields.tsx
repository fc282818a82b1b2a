import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { Notice } from "../../ui/Notice.tsx";

/** What a form holds, by field name. A field left empty is undefined. */
export interface Values {
  text(name: string): string | undefined;
  number(name: string): number | undefined;
  all(name: string): string[];
}

interface FormProps {
  readonly action: string;
  /** What it throws is shown, and the form keeps what was typed. */
  readonly onSubmit: (values: Values) => void | Promise<void>;
  readonly onCancel?: () => void;
  readonly children: ComponentChildren;
}

export function Form({ action, onSubmit, onCancel, children }: FormProps): JSX.Element {
  const [error, setError] = useState<string>();

  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    const text = (name: string) => String(data.get(name) ?? "").trim() || undefined;
    try {
      await onSubmit({
        text,
        number: (name) => (text(name) === undefined ? undefined : Number(text(name))),
        all: (name) => data.getAll(name).map(String),
      });
      setError(undefined);
    } catch (fault) {
      setError(messageOf(fault));
    }
  }

  return (
    <form
      class="campaign-form"
      aria-label={action}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
      {error && <Notice tone="error">{error}</Notice>}
      <div class="row campaign-submit">
        <button type="submit" class="button primary">
          {action}
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

/** A value and what it is called. */
export type Choice = readonly [value: string, label: string];

export const named = (items: readonly { readonly name: string }[]): Choice[] => items.map(({ name }) => [name, name]);

interface SelectProps {
  readonly label: string;
  readonly name: string;
  readonly choices: readonly Choice[];
  readonly initial?: string;
  readonly required?: boolean;
  readonly onChoose?: (value: string) => void;
}

export function Select({ label, choices, initial, onChoose, ...select }: SelectProps): JSX.Element {
  const [value, setValue] = useState(initial ?? choices[0]?.[0] ?? "");
  // An entry made with the command keeps a name as it was typed there.
  const offered = choices.some(([choice]) => choice === value) ? choices : [[value, value], ...choices];
  return (
    <label class="field">
      {label}
      <select
        {...select}
        value={value}
        onChange={({ currentTarget }) => {
          setValue(currentTarget.value);
          onChoose?.(currentTarget.value);
        }}
      >
        {offered.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface InputProps {
  readonly label: string;
  readonly name: string;
  /** Read once, so that a change in another tab leaves the field alone. */
  readonly initial?: string | number;
  readonly required?: boolean;
  readonly placeholder?: string;
}

const LARGEST = 1_000_000;

export function TextField({ label, initial, ...input }: InputProps & { readonly list?: string }): JSX.Element {
  const [first] = useState(String(initial ?? ""));
  return (
    <label class="field">
      {label}
      <input {...input} defaultValue={first} maxLength={200} pattern=".*\S.*" autocomplete="off" />
    </label>
  );
}

interface NumberProps extends InputProps {
  readonly min?: number;
  readonly max?: number;
  readonly step?: "any";
}

export function NumberField({ label, initial, min = -LARGEST, max = LARGEST, ...input }: NumberProps): JSX.Element {
  const [first] = useState(String(initial ?? ""));
  // A phone's number pad has no minus sign.
  const inputMode = min < 0 ? undefined : "decimal";
  return (
    <label class="field">
      {label}
      <input {...input} {...{ min, max, inputMode }} type="number" defaultValue={first} autocomplete="off" />
    </label>
  );
}
