import type { CardEffect } from "../cards/card.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Effect, Model } from "../state/state.ts";
import type { Citation } from "./events.ts";
import type { Held } from "./hooks.ts";
import type { Play } from "./play.ts";
import type { Movement } from "./subjects.ts";

/**
 * What a lower layer sets off in a higher one. The rules themselves go round in circles (a move wakes terrain, which
 * hurts, which frightens, which makes a model move), and this is the one place where the code does.
 */
export interface Consequences {
  strikePartingBlow(play: Play, attacker: Model, target: Model): void;
  fall(play: Play, model: Model, drop: number): void;
  meetTerrain(play: Play, movement: Movement, isStillThere: () => boolean): void;
  shake(play: Play, model: Model, cite: Citation): void;
  /** The rules that a lasting effect gives its model. */
  heldBy(rules: CompiledRules, effect: Effect): readonly Held[];
  /** The rules that any model may come to hold, from these lenders or from the ground. */
  common(rules: CompiledRules, lenders: ReadonlySet<Held>): readonly Held[];
  hasStatus(play: Play, model: Model, id: string): boolean;
  cure(play: Play, model: Model, id: string, cite: Citation): void;
  applyCardEffect(play: Play, owner: Model, centre: Model, effect: CardEffect, cite: Citation): void;
}
