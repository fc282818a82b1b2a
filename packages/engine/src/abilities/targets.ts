import { canSee, isWithin } from "../board/space.ts";
import { formatInches } from "../geometry/points.ts";
import type { AbilityAction, Aim, HeldRule } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { areEnemies, byId, inSight, type Model, type Piece, type Spot } from "../state/state.ts";

export function aimsAt(items: readonly { readonly id: string }[]): Aim[] {
  return items.map(({ id }) => ({ target: id }));
}

export function beyondX(play: Play, self: Model, target: Spot | Piece, rule: HeldRule): Refusal | null {
  if (isWithin(play, self, target, rule.x, rule.rule)) return null;
  return refusal("out-of-range", `${target.name} is not within ${formatInches(rule.x)}.`, rule.rule);
}

export function misaimed(rule: HeldRule, wants: string): Refusal {
  return refusal("bad-target", `${rule.name} needs ${wants}.`, rule.rule);
}

/** An action that takes one target within X inches. */
export interface Targeting<Item extends Spot | Piece, Name extends string> {
  /** What it takes, for the refusal: "an enemy model". */
  readonly wants: string;
  readonly among: (play: Play, self: Model) => readonly Item[];
  readonly needsSight?: boolean;
  /** Leaves legal but pointless targets out of the list of actions. */
  readonly isWorthListing?: (target: Item, play: Play, rule: HeldRule<Name>) => boolean;
  readonly perform: (target: Item, rule: HeldRule<Name>, play: Play, self: Model) => void;
}

export function targeting<Item extends Spot | Piece, Name extends string = never>({
  wants: kind,
  among,
  needsSight,
  isWorthListing = () => true,
  perform,
}: Targeting<Item, Name>): AbilityAction<Name> {
  const wants = `${kind} as its target`;
  return {
    wants,
    suggest: (self, rule, play) => aimsAt(among(play, self).filter((item) => isWorthListing(item, play, rule))),
    plan(aim, rule, play, self) {
      const target = byId(among(play, self), aim.target);
      if (!target) return misaimed(rule, wants);
      const tooFar = beyondX(play, self, target, rule);
      if (tooFar) return tooFar;
      const model = byId(play.state.models, target.id);
      if (needsSight && model && !canSee(play, self, model)) {
        return refusal("no-line-of-sight", `${self.name} cannot see ${target.name}.`, rule.rule);
      }
      return () => perform(target, rule, play, self);
    },
  };
}

export function friendsAndSelf(play: Play, self: Model): Model[] {
  return play.state.models.filter((model) => inSight(model) && !areEnemies(self, model));
}
