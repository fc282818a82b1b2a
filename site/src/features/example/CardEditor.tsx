import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface CardEditorProps {
  readonly id: string;
  readonly name: string;
  readonly card: string;
  /** Returns why the card cannot be used, if it cannot. */
  readonly onType: (card: string) => string | undefined;
}

/** One model's card. What is typed stays in the field, even while it cannot be read. */
export function CardEditor({ id, name, card, onType }: CardEditorProps): JSX.Element {
  const [{ text, fault }, setTyped] = useState<{ text: string; fault?: string | undefined }>({ text: card });
  return (
    <div>
      <label class="field">
        Card of {name}
        <input
          value={text}
          maxLength={300}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={fault !== undefined}
          aria-describedby={id}
          onInput={({ currentTarget: { value } }) => setTyped({ text: value, fault: onType(value) })}
        />
      </label>
      <p {...{ id }} class="example-fault" aria-live="polite">
        {fault}
      </p>
    </div>
  );
}
