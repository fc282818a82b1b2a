import * as campaign from "@coffin-canyon/campaign";
import { facts } from "@coffin-canyon/definitions/facts";
import * as engine from "@coffin-canyon/engine";
import type { CheckOptions } from "@coffin-canyon/rulebook";
import type { Following } from "@coffin-canyon/rulebook/core";

/** What `check`, `diff` and the warnings about house rules know of a game's code. It reads no files. */
export type CodeFacts = Following & Pick<CheckOptions, "coded" | "advisory" | "borrowsTerms">;

/** The rulings that the engine rests on. A provisional one is meant to go, so its loss is no fault. */
function rulingsWithCode(): string[] {
  const used = new Set<string>(Object.values(engine.automation).flatMap((entry) => entry?.rulings ?? []));
  return facts.rulings.filter(({ id, provisional }) => used.has(id) && !provisional).map(({ id }) => `ruling/${id}`);
}

/** A rule that plays from its text has no code to keep in step with it, and nor has a reminder. */
function hasCode(key: string): boolean {
  const rule = facts.rules.find((each) => each.key === key);
  const isHeld = rule?.kind === "ability" || rule?.kind === "trait" || rule?.kind === "unit-type";
  if (!isHeld || engine.following.keepCode?.includes(key)) return true;
  return !rule.description && engine.automation[key]?.level !== "table";
}

export const coffinCanyonCode: CodeFacts = {
  ...engine.following,
  needs: [...engine.needs, ...campaign.needs],
  advisory: engine.scenarioNeeds,
  coded: [...Object.keys(engine.automation).filter(hasCode), ...rulingsWithCode()],
};
