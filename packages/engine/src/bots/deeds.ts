import type { Deed, Standing, TriggeredClause } from "@coffin-canyon/rulebook/core";
import type { Action, AttackAction, InteractAction, UseAction } from "../actions/action.ts";
import { isIn } from "../board/space.ts";
import { kitOf } from "../dispatch/holdings.ts";
import { carriedBy } from "../objectives/objectives.ts";
import type { Errand } from "../play/hints.ts";
import type { HeldRule } from "../play/hooks.ts";
import { byId, type Model } from "../state/state.ts";
import { meanOf, worthOfDeeds } from "./effects.ts";
import { HASTE } from "./goals.ts";
import { bountyOn, cargoWorth, claimWorth, isCarriable, type Mind, worthOf } from "./stakes.ts";
import { strikeWorth } from "./strikes.ts";
import { keptShare } from "./timing.ts";
import { worthByTrial } from "./trials.ts";

// What each Action other than a Move is worth, in points of Quality.

/** A developer's ability that shows no effect is used only when there is nothing else to do. */
const UNTRIED = 0.05;
/** Less than this is rounding. */
const NOTHING = 1e-9;

function worthOfAttack(mind: Mind, self: Model, action: AttackAction, dice = 0): number {
  const target = byId(mind.play.state.models, action.target);
  return target ? strikeWorth(mind, self, target, action.with ?? "melee", dice) : -1;
}

export function worthOfInteract(mind: Mind, self: Model, { target, deposit }: InteractAction): number {
  const { models, objectives } = mind.play.state;
  const captive = byId(models, target);
  if (captive) return captive.quality + bountyOn(mind, captive);
  const objective = byId(objectives, target);
  if (!objective || objective.heldBy === self.id) return -1;
  const claim = objective.controller === self.side ? 0 : claimWorth(mind, objective) * keptShare(mind, self, objective);
  if (deposit)
    return worthOf(mind, "deposit", target, self.side) && claim + worthOf(mind, "deposit", target, self.side);
  if (!isCarriable(objective)) return claim;
  return byId(objectives, objective.heldBy) ? 0 : Math.max(claim, cargoWorth(mind, self, objective));
}

function worthOfErrand(mind: Mind, self: Model, { sites, scores }: Errand, { target }: UseAction): number {
  const here = sites(mind.play, self).filter((site) => ("shape" in site ? isIn(self, site) : site.id === target));
  return Math.max(0, ...here.map(({ id }) => worthOf(mind, scores, id, self.side)));
}

/** Whether a deed is a gift to the model itself that ends with this activation, and so is worth only what follows it. */
function isPreparation(deed: Deed): deed is Extract<Deed, { do: "grant" }> {
  return deed.do === "grant" && (deed.who ?? "self") === "self" && deed.lasts.until === "activation";
}

/** What preparations add to the best attack that the model could make next, by the exact odds of so many more dice. */
function worthOfPreparing(
  mind: Mind,
  self: Model,
  deeds: readonly Deed[],
  rule: HeldRule,
  open: readonly Action[],
): number {
  const gifts: Standing[] = [];
  for (const deed of deeds)
    if (isPreparation(deed))
      for (const clause of deed.gives) if (clause.when === "always") gifts.push(...clause.effects);
  if (gifts.length === 0 || self.effects.some((effect) => effect.rule === rule.rule)) return 0;
  const diceOn = ({ with: kind }: AttackAction): number =>
    gifts.reduce((dice, gift) => {
      if (gift.do === "dice" && [kind, "attack", "action", "all"].includes(gift.rolls))
        return dice + meanOf(mind, gift.amount, rule, self);
      // Any other gift that bears on an attack is weighed as dice.
      if (gift.do === "modify" && gift.stat === "damage") return dice + 2 * meanOf(mind, gift.amount, rule, self);
      return dice + Number(gift.do === "reroll" || gift.do === "has" || gift.do === "ignore");
    }, 0);
  const attacks = open.filter((action) => action.type === "attack");
  const best = (dice: (attack: AttackAction) => number): number =>
    Math.max(0, ...attacks.map((attack) => worthOfAttack(mind, self, attack, Math.round(dice(attack)))));
  return best(diceOn) - best(() => 0);
}

function worthOfClause(
  mind: Mind,
  self: Model,
  clause: TriggeredClause,
  rule: HeldRule,
  use: UseAction,
  open: readonly Action[],
): number {
  const { models, terrain, activation } = mind.play.state;
  const chosen = byId(models, use.target);
  const cast = { chosen, that: chosen, target: chosen, ground: byId(terrain, use.target) };
  const hasActionAfter = activation.actionsLeft > Number(!clause.free);
  const deeds = clause.effects.filter((deed) => !isPreparation(deed));
  return (
    worthOfDeeds(mind, deeds, rule, self, cast) +
    (hasActionAfter ? worthOfPreparing(mind, self, clause.effects, rule, open) : 0)
  );
}

function worthOfUse(mind: Mind, self: Model, use: UseAction, open: readonly Action[]): number {
  const { play } = mind;
  const held = kitOf(play, self).held.find(({ rule, definition }) => rule.rule === use.ability && definition.action);
  if (!held) return 0;
  const { description, action } = held.definition;
  const clause = description?.clauses.findLast((each): each is TriggeredClause => each.when === "action");
  if (clause) return worthOfClause(mind, self, clause, held.rule, use, open);
  if (action?.costs === "move") return 0;
  const worth = worthByTrial(mind, use) + (action?.errand ? worthOfErrand(mind, self, action.errand, use) : 0);
  return Math.abs(worth) > NOTHING ? worth : play.rules.data.entries[use.ability]?.custom ? UNTRIED : 0;
}

/** Whether taking the action leaves the model's Actions as they are. */
export function isFree({ play }: Mind, self: Model, action: Action): boolean {
  if (action.type !== "use") return false;
  return kitOf(play, self).actions.some(
    ({ rule, action: { costs } }) => rule.rule === action.ability && costs === "nothing",
  );
}

/** @param open - All that the model could do besides moving. */
export function worthOfDeed(mind: Mind, self: Model, action: Action, open: readonly Action[]): number {
  switch (action.type) {
    case "attack":
      return worthOfAttack(mind, self, action);
    case "interact":
      return worthOfInteract(mind, self, action);
    case "extract":
      return (
        HASTE * carriedBy(mind.play, self).reduce((sum, { id }) => sum + worthOf(mind, "extracted", id, self.side), 0)
      );
    case "use":
      return worthOfUse(mind, self, action, open);
    case "repair":
      return 1;
    case "befriend":
      return (byId(mind.play.state.models, action.target)?.quality ?? 0) / 2;
    default:
      return 0;
  }
}
