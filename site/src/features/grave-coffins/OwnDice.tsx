import type { JSX } from "preact";
import type { Companion } from "./use-companion.ts";

/** Lets the players roll real dice in place of the companion's. */
export function OwnDice({ companion, order }: { readonly companion: Companion; readonly order: string }): JSX.Element {
  return (
    <label class="field">
      Your own dice (optional)
      <input
        inputMode="numeric"
        autocomplete="off"
        maxLength={100}
        value={companion.faces}
        onInput={({ currentTarget }) => companion.setFaces(currentTarget.value)}
      />
      <span class="hint">{order}</span>
    </label>
  );
}
