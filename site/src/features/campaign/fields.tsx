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
  readonly onSubmit: (values: Values) => void;
  readonly children: ComponentChildren;
}

export function Form({ action, onSubmit, children }: FormProps): JSX.Element {
  const [error, setError] = useState<string>();

  function submit(form: HTMLFormElement): void {
    const data = new FormData(form);
    const text = (name: string) => String(data.get(name) ?? "").trim() || undefined;
    try {
      onSubmit({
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
        submit(event.currentTarget);
      }}
    >
      {children}
      {error && <Notice tone="error">{error}</Notice>}
      <div>
        <button type="submit" class="button primary">
          {action}
        </button>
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
  readonly value?: string;
  readonly onChoose?: (value: string) => void;
}

export function Select({ label, name, choices, value, onChoose }: SelectProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name} value={value} onChange={(event) => onChoose?.(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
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
  readonly initial?: string | number;
  readonly required?: boolean;
  readonly placeholder?: string;
}

export function TextField({ label, initial, ...input }: InputProps & { readonly list?: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...input} defaultValue={String(initial ?? "")} maxLength={200} autocomplete="off" />
    </label>
  );
}

export function NumberField({ label, initial, ...input }: InputProps & { readonly min?: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...input} type="number" defaultValue={String(initial ?? "")} />
    </label>
  );
}
