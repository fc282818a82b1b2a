import { automation } from "coffin-canyon";
import type { Rule } from "coffin-canyon/rules";
import type { Tone } from "./labels.ts";
import type { Game } from "./paths.ts";

export type Automation = (typeof automation)[string];

interface Label {
  readonly label: string;
  readonly tone: Tone;
  readonly meaning: string;
}

const LABELS: Record<Automation["level"], Label> = {
  automated: { label: "Automated", tone: "thyr", meaning: "The engine plays this rule." },
  partly: { label: "Partly automated", tone: "warning", meaning: "The engine plays part of this rule." },
  table: { label: "At the table", tone: "slate", meaning: "The engine leaves this rule to the players." },
};

/** How far the engine plays a rule. Undefined where the engine makes no claim, as for a chapter's opening words. */
export function automationOf(rule: Rule, game: Game): (Automation & Label) | undefined {
  const claim = game === "coffin-canyon" ? automation[rule.key] : undefined;
  return claim && { ...claim, ...LABELS[claim.level] };
}
