import type { Moment } from "@coffin-canyon/rulebook/core";
import { statusName } from "../effects/statuses.ts";
import type { Held } from "../play/hooks.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Party } from "./candidates.ts";
import { attackOf, lingers, OPENINGS } from "./uses.ts";

const PLAIN: Readonly<Record<string, string>> = {
  charge: "A Charge",
  distance: "Inches apart",
  round: "Round",
  "first-melee": "The round's first melee attack",
};

const OF_A_MODEL: Readonly<Record<string, string>> = {
  moved: "has moved",
  charged: "has Charged",
  attacked: "has attacked",
  activated: "has activated",
  revealed: "is just out of hiding",
  displaced: "has been pushed or pulled",
};

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titleOf(id: string): string {
  return id.split("-").map(capital).join(" ");
}

/** What a player calls a circumstance. */
export function circumstanceLabel(id: string, rules: CompiledRules): string {
  const [, who = "", what] = /^(attacker|target)-(.+)$/.exec(id) ?? [];
  if (!what) return PLAIN[id] ?? id;
  const [, company, word] = /^(friends|enemies)(?:-with-(.+))?$/.exec(what) ?? [];
  const [, relation, thing = ""] = /^(in|at|carrying)-(.+)$/.exec(what) ?? [];
  const Who = capital(who);
  if (what === "wounds") return `${Who}'s wounds`;
  if (company) {
    const kind = word ? ` with ${Object.hasOwn(rules.data.entries, word) ? rules.nameOf(word) : titleOf(word)}` : "";
    if (company === "friends") return `${Who}'s allies${kind} beside it`;
    return who === "target" ? `Attacker's allies${kind} touching the target` : `Enemies${kind} touching the attacker`;
  }
  if (relation === "in") return `${Who} is in ${titleOf(thing)} terrain`;
  if (relation) {
    const objective = thing === "marker" || thing === "cargo" ? "an Objective" : `a ${thing}`;
    return `${Who} is ${relation} ${objective}`;
  }
  return `${Who} ${OF_A_MODEL[what] ?? `is ${statusName(what)}`}`;
}

const UNPLAYED: Partial<Record<Moment, string>> = {
  "game-start": "as the game starts",
  "round-start": "as a round starts",
  "activation-start": "as an activation starts",
  engaged: "as the two meet",
  "round-end": "as a round ends",
  "activation-end": "as an activation ends",
};

/** When a rule acts outside the attack: before it, which a switch can play, or after it, which none can. */
export function momentsOf({ definition }: Held, part: "before" | "after"): string {
  const moments = JSON.stringify(definition.description ?? {}).match(/(?<="when":")[^"]+/g) ?? [];
  const wanted = moments.filter((moment) => OPENINGS.includes(moment) === (part === "before"));
  return [...new Set(wanted.flatMap((moment) => UNPLAYED[moment as Moment] ?? []))].join(" and ");
}

export function useLabel(held: Held, party: Party): string {
  const { definition, rule } = held;
  const clauses = definition.description?.clauses ?? [];
  const Who = capital(party);
  if (clauses.some(lingers)) return `${Who}'s ${rule.name} has been set off`;
  if (definition.action) return `${Who} uses ${rule.name}${attackOf(held) ? "" : " first"}`;
  const before = momentsOf(held, "before");
  return before ? `${Who}'s ${rule.name}, ${before}` : `${Who} uses ${rule.name}`;
}
