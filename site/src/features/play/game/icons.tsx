import type { ModelView } from "coffin-canyon";
import type { JSX } from "preact";

/** Strokes on a grid of 24. */
export const GLYPHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  more: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  go: "M8 5v14l11-7z",
  aim: "M12 2v6m0 8v6M2 12h6m8 0h6M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  coffin: "M9 2h6l3 6-3 14H9L6 8zm3 5v7m-2.5-4.5h5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
} as const;

export function Icon({ name }: { readonly name: keyof typeof GLYPHS }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

/** Silhouettes on a grid of 24, filled by the even-odd rule. The first that fits a model is its badge. */
const ROLES = {
  leader: "m12 1 3.2 7 7.6.8-5.7 5.2 1.6 7.5L12 17.7l-6.7 3.8L6.9 14 1.2 8.8 8.8 8z",
  hero: "m2 5 5.5 5L12 3l4.5 7L22 5l-2 15H4z",
  titan: "M2 22 5 6h5l1 5h2l1-8h5l3 19z",
  mystic: "M0 12q12-16 24 0-12 16-24 0m12-5a5 5 0 1 0 0 10 5 5 0 0 0 0-10m0 2.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5",
  cavalry: "M3 22v-3.5h2.5C0 10 4 2 12 2s12 8 6.5 16.5H21V22h-7.5v-3.5C18.5 13 17.5 6.5 12 6.5S5.5 13 10.5 18.5V22z",
  brute: "M3 3h18v9h-6.5v11h-5V12H3z",
  shooter:
    "M10.5 0h3v3.1a9 9 0 0 1 7.4 7.4H24v3h-3.1a9 9 0 0 1-7.4 7.4V24h-3v-3.1a9 9 0 0 1-7.4-7.4H0v-3h3.1a9 9 0 0 1 7.4-7.4zM12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12m0 3.3a2.7 2.7 0 1 1 0 5.4 2.7 2.7 0 0 1 0-5.4",
  specialist: "M22 2q0 9-8.5 13l1.5 2-2 2-3-3-5.5 6L2 19.5 8 14l-3-3 2-2 2 1.5z",
  ghost: "M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zM7.5 9v4h3V9zm6 0v4h3V9z",
  monster: "M8 2Q8 13 1 19 2 9 8 2m7-1q0 14-8 22Q7 10 15 1m7 3q0 12-8 18 1-11 8-18",
  grunt: "M0 12q3 2.5 6 2.5L7.5 5l4.5 1.5L16.5 5l1.5 9.5q3 0 6-2.5-1 8-12 8T0 12",
  gunhand: "M1 7h15l2-2 2 1-1 2q3 3 4 12h-6l-1-6h-6v-3H1z",
  fighter: "M12 1 21 4v8q0 7-9 11-9-4-9-11V4z",
} as const;

export function badgeOf({ card, side }: ModelView): string {
  const words: string[] = [...card.types, ...card.flags];
  if (card.flags.includes("incorporeal") || (side === "neutral" && words.length === 0)) words.push("ghost");
  return Object.entries(ROLES).find(([role]) => words.includes(role))?.[1] ?? ROLES[card.range ? "gunhand" : "fighter"];
}

/** A model's badge, as it is on the board. */
export function Badge({ model }: { readonly model: ModelView }): JSX.Element {
  return (
    <svg class="play-badge" viewBox="-6 -6 36 36" aria-hidden="true">
      <circle cx={12} cy={12} r={18} />
      <path d={badgeOf(model)} fill-rule="evenodd" />
    </svg>
  );
}
