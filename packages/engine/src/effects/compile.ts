import type { Description, Standing, StandingClause } from "@coffin-canyon/rulebook/core";
import type { AbilityAction, Behaviour, Binding } from "../play/hooks.ts";
import { actionOf } from "./action.ts";
import { gateOf } from "./gate.ts";
import { RECORDERS } from "./history.ts";
import { standingsOf } from "./standing.ts";
import { partsOf } from "./survey.ts";
import { triggersOf } from "./triggers.ts";

type Given = NonNullable<Behaviour["grants"]>[number];

function givenBy({ ability, x }: Extract<Standing, { do: "has" }>): Given {
  return { id: ability, x: typeof x === "object" ? "x" : x };
}

function isFixed({ who = "self" }: Standing, clause: StandingClause): boolean {
  return who === "self" && !clause.if?.length;
}

const compiled = new WeakMap<Description, Behaviour>();

/** Turns a description into functions. `within` names the lasting effect that holds it, if one does. */
export function compileDescription(description: Description, within?: string): Behaviour {
  const known = compiled.get(description);
  if (known) return known;
  // First, so that the rule's own clauses find what has just happened written down.
  const bindings: Binding[] = [...partsOf(description).doings].map((doing) => RECORDERS[doing]);
  const [grants, lends, immuneTo]: [Given[], Given[], string[]] = [[], [], []];
  const lacks: string[] = [];
  let action: AbilityAction | undefined;
  for (const clause of description.clauses) {
    const gate = gateOf(description, clause, within);
    if (clause.when === "action") action = actionOf(clause, gate);
    else if (clause.when !== "always") bindings.push(...triggersOf(clause, gate));
    else {
      for (const effect of clause.effects) {
        if (effect.do === "lacks") lacks.push(effect.ability);
        if (effect.do === "has") (isFixed(effect, clause) ? grants : lends).push(givenBy(effect));
        const isImmunity = effect.do === "immune" && effect.to !== "difficult" && effect.to !== "cover";
        if (isImmunity && isFixed(effect, clause)) immuneTo.push(effect.to);
        else if (effect.do !== "has" || !isFixed(effect, clause)) bindings.push(...standingsOf(effect, clause, gate));
      }
    }
  }
  const behaviour = { bindings, action, immuneTo, grants, lacks, ...(lends.length > 0 && { lends }), description };
  compiled.set(description, behaviour);
  return behaviour;
}
