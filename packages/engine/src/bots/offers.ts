import type { Deed, Description, TriggeredClause } from "@coffin-canyon/rulebook/core";
import { enemiesOf, nearest } from "../board/space.ts";
import { kitOf } from "../dispatch/holdings.ts";
import { membersOf } from "../effects/facts.ts";
import { sceneOf } from "../effects/scene.ts";
import { type Choice, type ChoiceOption, DECLINE } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { activeModel, areEnemies, byId, type Model } from "../state/state.ts";
import { type Cast, worthOfDeeds } from "./effects.ts";
import type { Mind } from "./stakes.ts";

// A choice names its rule and its options. Which clause asks, and about whom, is worked out from those.

/** Every list of deeds among which some deeds let their player choose, at any depth. */
function eithersIn(value: unknown): (readonly (readonly Deed[])[])[] {
  if (typeof value !== "object" || value === null) return [];
  const own = "do" in value && value.do === "either" ? [(value as Extract<Deed, { do: "either" }>).options] : [];
  return [...own, ...Object.values(value).flatMap(eithersIn)];
}

function castIn({ play }: Mind, clause: TriggeredClause, rule: HeldRule, self: Model): Cast {
  const active = activeModel(play.state);
  const enemy = active && areEnemies(self, active) ? active : nearest(self, enemiesOf(play, self));
  const watched = clause.watches && membersOf(clause.watches, sceneOf("action", self, rule, play, self, self));
  const about = watched ? (watched.find((model) => model === active) ?? nearest(self, watched)) : self;
  const isVictim = /targeted|is-hit|attacked|would-|takes-damage|destroyed/.test(clause.when);
  const other = about && areEnemies(self, about) ? self : enemy;
  const that = !watched && /engaged|destroys/.test(clause.when) ? enemy : about;
  return isVictim ? { that, attacker: other, target: about } : { that, attacker: about, target: other, chosen: enemy };
}

/** How to weigh the options of a choice that a described rule asks. Undefined where it cannot tell which clause asks. */
export function scaleFor(
  mind: Mind,
  self: Model,
  { rule: id, options }: Choice,
): ((option: ChoiceOption) => number) | undefined {
  const { models, terrain } = mind.play.state;
  const held = kitOf(mind.play, self).held.filter(({ rule }) => rule.rule === id);
  const rule = held[0]?.rule;
  const clauses = held
    .flatMap(({ definition }): Description["clauses"] => definition.description?.clauses ?? [])
    .filter((clause) => clause.when !== "always");
  const mayDecline = options[0]?.id === DECLINE.id;
  const isAmongThings = options.some((option) => byId(models, option.id) ?? byId(terrain, option.id));
  for (const clause of rule ? clauses : []) {
    const weigh = (deeds: readonly Deed[], parts?: Cast): number =>
      worthOfDeeds(mind, deeds, rule as HeldRule, self, { ...castIn(mind, clause, rule as HeldRule, self), ...parts });
    if (isAmongThings) {
      if (!clause.choose || clause.when === "action") continue;
      return ({ id: picked }) =>
        picked === DECLINE.id
          ? 0
          : weigh(clause.effects, { chosen: byId(models, picked), ground: byId(terrain, picked) });
    }
    // What shows no cost is taken.
    if (mayDecline && clause.may) return (option) => (option === options[0] ? -0.01 : weigh(clause.effects));
    const lists = mayDecline ? undefined : eithersIn(clause.effects).find(({ length }) => length === options.length);
    if (lists) return (option) => weigh(lists[options.indexOf(option)] ?? []);
  }
  return undefined;
}
