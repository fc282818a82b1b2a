import type { Token } from "./tokens.ts";

/** Ends a reading: these words are not understood, or could mean two things. */
export class Stop {
  readonly words: readonly Token[];
  readonly reason: string;

  constructor(words: readonly Token[], reason: string) {
    this.words = words;
    this.reason = reason;
  }
}

export function stop(at: { readonly words: readonly Token[] }, reason: string): never {
  throw new Stop(at.words, reason);
}
