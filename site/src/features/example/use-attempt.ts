import { InputError } from "coffin-canyon";
import type { ExampleResult } from "coffin-canyon/examples";
import { useState } from "preact/hooks";
import { writeAddress } from "./address.ts";
import { playEdited } from "./play-edited.ts";
import { type Attempt, type ExampleData, isEdited } from "./script.ts";

export interface Played extends Attempt {
  readonly result: ExampleResult;
  /** What went wrong with the link that the page was opened by. */
  readonly fault?: string | undefined;
}

/** The attempt played out, or why the engine refuses it. */
export function attempt({ script }: ExampleData, tried: Attempt): Played | string {
  try {
    return { ...tried, result: playEdited(script, tried.edits) };
  } catch (error) {
    if (error instanceof InputError) return error.reason;
    throw error;
  }
}

/** An example's state, kept in the address. A change that the engine refuses changes nothing, and returns why. */
export function useAttempt(data: ExampleData, first: Played): [Played, (next: Attempt) => string | undefined] {
  const [played, setPlayed] = useState(first);
  function change(next: Attempt): string | undefined {
    const outcome = attempt(data, next);
    if (typeof outcome === "string") return outcome;
    setPlayed(outcome);
    writeAddress(data.id, isEdited(next.edits) || next.step !== undefined ? next : null);
    return undefined;
  }
  return [played, change];
}
