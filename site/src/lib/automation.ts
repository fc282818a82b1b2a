import { automation } from "coffin-canyon";
import type { Rule } from "coffin-canyon/rules";
import type { Game } from "./paths.ts";

export type Automation = (typeof automation)[string];

const MEANINGS: Record<Automation["level"], string> = {
  automated: "The engine plays this rule.",
  partly: "The engine plays part of this rule.",
  table: "The engine leaves this rule to the players.",
};

/** What the players must do of a supplement's rule, if anything. */
export function leftToPlayers({ description, text }: Rule): string | undefined {
  if (!description) return "Players apply all of it.";
  return /^At the table:/m.test(text) ? "Players apply what is marked “At the table”." : undefined;
}

function claimFor(rule: Rule): Automation | undefined {
  if (rule.kind !== "ability" && rule.kind !== "unit-type") return undefined;
  const note = leftToPlayers(rule);
  if (!rule.description) return { level: "table", rulings: [] };
  return note ? { level: "partly", rulings: [], note } : { level: "automated", rulings: [] };
}

/** How far the engine plays a rule. Undefined where the engine makes no claim, as for a chapter's opening words. */
export function automationOf(rule: Rule, game: Game): (Automation & { meaning: string }) | undefined {
  const claim = game === "coffin-canyon" ? automation[rule.key] : game === "supplement" ? claimFor(rule) : undefined;
  return claim && { ...claim, meaning: MEANINGS[claim.level] };
}
