import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Companion, Deed, Spot } from "./use-companion.ts";

/** The faces in a field. Each is one digit, so "251" is three dice: a phone's number pad has no space bar. */
export function readFaces(typed: string): number[] {
  const numbers = typed.match(/[^\s,;.]+/g) ?? [];
  const wrong = numbers.find((number) => !(numbers.length === 1 ? /^[1-9]+$/ : /^[1-9]$/).test(number));
  if (wrong) throw new Error(`No die shows "${wrong}". Type one digit for each die, such as 2 5 1.`);
  return [...numbers.join("")].map(Number);
}

interface OwnDice {
  readonly field: JSX.Element;
  /** Does a deed with the typed faces, if any, and empties the field unless it is refused. */
  roll(deed: (dice: number[] | undefined) => Deed): void;
}

/** Lets the players roll real dice in place of the companion's. */
export function useOwnDice(companion: Companion, spot: Spot, label: string, hint: string): OwnDice {
  const [typed, setTyped] = useState("");
  return {
    field: (
      <label class="field">
        {label}
        <input
          inputMode="numeric"
          autocomplete="off"
          maxLength={100}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <span class="hint">{hint}</span>
      </label>
    ),
    roll(deed) {
      const isDone = companion.play(spot, (session) => deed(typed.trim() ? readFaces(typed) : undefined)(session));
      if (isDone) setTyped("");
    },
  };
}
