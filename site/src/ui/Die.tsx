import type { JSX } from "preact";

interface DieProps {
  readonly face: number;
  /** The engine says which dice are Successes; the site never works it out. */
  readonly state?: "success" | "discarded" | undefined;
  readonly small?: boolean;
}

/** One six-sided die. Put several in `<span class="dice">`. */
export function Die({ face, state, small }: DieProps): JSX.Element {
  const classes = ["die", state, small && "small"].filter(Boolean).join(" ");
  return <span class={classes} data-face={face} role="img" aria-label={state ? `${face}, ${state}` : `${face}`} />;
}
