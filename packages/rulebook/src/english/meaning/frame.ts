import type { Bounds, Condition, Deed, Fact, Limit, Moment, Pick, StandingClause, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import type { Said } from "../syntax.ts";
import { newScene, type Scene } from "./scene.ts";
import type { Opening } from "./triggers.ts";

/** The test, roll, attack or condition that a later "if it fails" or "otherwise" can follow from. */
export interface Forks {
  test?: { readonly who: Who; readonly passed: Deed[]; readonly failed: Deed[]; usual?: true };
  roll?: { readonly outcomes: (Bounds & { effects: Deed[] })[]; readonly said: Said };
  onHit?: Deed[];
  /** Where an "otherwise" would lead. */
  otherwise?: () => Deed[];
  save?: Said & { readonly dice: number };
}

/** A trigger, an Action or a lasting state, as its effects are gathered. It becomes one clause, or a few. */
export interface Frame extends Said {
  readonly openings: readonly Opening[];
  scene: Scene;
  /** Conditions on all of it. */
  readonly if: Condition[];
  readonly effects: Deed[];
  /** What holds all the time, where there is no trigger. */
  readonly standings: StandingClause[];
  /** Grants for the attack or test in hand, each with the standing clauses that say the same. */
  readonly boosts: Map<Deed, Said & { readonly clauses: readonly StandingClause[]; readonly isGrantable: boolean }>;
  readonly forks: Forks;
  /** Where the next effect goes: `effects`, or a branch of them. */
  into: Deed[];
  branch?: "outcome" | "condition";
  choose?: Pick;
  may?: true;
  /** "If it does" has been said, so what follows hangs on the "may". */
  isAgreed?: boolean;
  free?: true;
  limit?: Limit;
  /** Words that make sense only with a limit. */
  needsLimit?: Said;
  /** The distance and side of the model that is yet to be chosen. */
  reach?: readonly Fact[];
  /** Its last sentence opened with a condition. */
  isConditional?: boolean;
  /** Its last effect waits for "the next time", so that any further one could be for then or for now. */
  waitsOn?: Said;
}

export function newFrame({ words }: Said, openings: readonly Opening[], scene: Scene = newScene()): Frame {
  const effects: Deed[] = [];
  return { words, openings, scene, if: [], effects, standings: [], boosts: new Map(), forks: {}, into: effects };
}

export const isAt = (frame: Frame | undefined, ...moments: readonly Moment[]): boolean =>
  frame?.openings.every(({ when }) => moments.includes(when)) ?? false;

export const isSame = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

export function limitTo(holder: { limit?: Limit }, limit: Limit, at: Said): void {
  if (holder.limit && (holder.limit.times !== limit.times || holder.limit.per !== limit.per))
    stop(at, "This rule has another limit already.");
  holder.limit = { ...holder.limit, ...limit };
}

/** Every deed in a list, those in its branches too. What a grant gives is left out. */
export function deedsIn(effects: readonly Deed[]): Deed[] {
  return effects.flatMap((deed): Deed[] => [deed, ...branchesOf(deed).flatMap(deedsIn)]);
}

function branchesOf(deed: Deed): readonly (readonly Deed[])[] {
  if (deed.do === "test") return [deed.passed ?? [], deed.failed ?? []];
  if (deed.do === "roll") return deed.outcomes.map(({ effects }) => effects);
  if (deed.do === "if") return [deed.effects, deed.otherwise ?? []];
  return deed.do === "either" ? deed.options : deed.do === "attack" ? [deed.onHit ?? []] : [];
}
