import type { RuleKind } from "../../core/definitions.ts";
import type { Clause, Description, Role } from "../../core/description.ts";
import { toId } from "../../core/names.ts";
import { triggeredText } from "./deeds.ts";
import { standingText } from "./standing.ts";
import { capitalized, limitText, titled, type Voice } from "./words.ts";

/** Whose description it is, and where to find the names of the rules that it mentions. */
export interface EnglishOptions {
  readonly kind?: RuleKind;
  readonly rules?: readonly { readonly name: string; readonly id?: string }[];
}

function voiceOf(clause: Clause, { kind, rules = [] }: EnglishOptions): Voice {
  const watches = clause.when === "always" ? undefined : clause.watches;
  const side = watches ? watches.are.find(({ is }) => is === "friend" || is === "enemy")?.is : "enemy";
  const hasRival = /"(?:choose|attacker|target)"|"who":\{/.test(JSON.stringify(clause));
  const roles: Record<Role, string> = {
    self: kind === "trait" ? "the model in this terrain" : "this model",
    attacker: "the attacker",
    target: "the target",
    chosen: "the chosen model",
    that: hasRival && side !== "friend" ? `the triggering ${side ?? "model"}` : `that ${side ?? "model"}`,
  };
  return {
    role: (role) => roles[role],
    name: (id) => rules.find((rule) => (rule.id ?? toId(rule.name)) === id)?.name ?? titled(id),
  };
}

function clauseText(clause: Clause, options: EnglishOptions): string {
  const voice = voiceOf(clause, options);
  if (clause.when !== "always") return triggeredText(clause, voice);
  const effects = clause.effects.map((effect) => standingText(effect, clause, { voice }));
  return `${capitalized(`${clause.limit ? `${limitText(clause.limit)}, ` : ""}${effects.join(", and ")}`)}.`;
}

/**
 * A description in plain English, a paragraph to each thing that it does. It is made from the description alone, and
 * reads again to the same description.
 */
export function toEnglish({ clauses, limit }: Description, options: EnglishOptions = {}): string {
  const shared = limit ? [`All of this is usable ${limitText(limit)} in all.`] : [];
  return [...clauses.map((clause) => clauseText(clause, options)), ...shared].join("\n\n");
}
