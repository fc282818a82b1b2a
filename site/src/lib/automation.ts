import { automation } from "coffin-canyon";
import type { Rule } from "coffin-canyon/rules";
import type { Game } from "./paths.ts";

export type Automation = (typeof automation)[string];

const MEANINGS: Record<Automation["level"], string> = {
  automated: "The engine plays this rule.",
  partly: "The engine plays part of this rule.",
  table: "The engine leaves this rule to the players.",
};

/** How far the engine plays a rule. Undefined where the engine makes no claim, as for a chapter's opening words. */
export function automationOf(rule: Rule, game: Game): (Automation & { meaning: string }) | undefined {
  const claim = game === "coffin-canyon" ? automation[rule.key] : undefined;
  return claim && { ...claim, meaning: MEANINGS[claim.level] };
}
