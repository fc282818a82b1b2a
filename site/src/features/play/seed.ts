import type { Seed } from "coffin-canyon";

/** The seed that was typed, or a fresh one. Digits are a number, as they would be in a program. */
export function seedFrom(typed: string): Seed {
  const seed = typed.trim();
  if (seed === "") return Math.floor(Math.random() * 1e9);
  return /^\d{1,15}$/.test(seed) ? Number(seed) : seed;
}
