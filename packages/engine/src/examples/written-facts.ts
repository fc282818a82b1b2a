import type { State } from "../state/state.ts";
import { factsAbout } from "./expectations.ts";

const hundredths = (inches: number): number => Math.round(inches * 100) / 100;

/** An id or a key as words with capitals: `gas-mask` and `spareParts`. */
export function inWords(id: string): string {
  return id.replace(/(?<=[a-z])(?=[A-Z])|-/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** What holds of something in a state, in the form that an example's `expect` writes it. */
export function writtenFacts(state: State, id: string): Record<string, unknown> | undefined {
  const facts = factsAbout(state, id)?.facts;
  if (!facts) return undefined;
  const { at, is } = facts;
  return {
    ...facts,
    ...(Array.isArray(at) && { at: at.map(hundredths) }),
    ...(Array.isArray(is) && { is: is.map(inWords) }),
  };
}
