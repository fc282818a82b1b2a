import type { Description } from "./description.ts";

/** Why the engine cannot play a description, in an editor's words, if it cannot. */
export function whyUnplayable(
  { clauses }: Description,
  _kind: "ability" | "trait" | "unit-type" = "ability",
): string | undefined {
  return clauses.length === 0 ? "It says nothing that the model does." : undefined;
}
