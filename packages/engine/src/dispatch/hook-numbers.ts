import type { HookName } from "../play/hooks.ts";
import { NONE } from "../state/uniform.ts";

/** A hook by its number. Play asks some dozens of times an action, and a list is read far quicker than a map. */
export type HookNumber<Hook extends HookName = HookName> = number & { readonly hook: Hook };

/** Every hook that rule code asks. */
const ASKED = [
  "activation-end",
  "activation-start",
  "activationBegun",
  "adaptedTo",
  "after-attack",
  "after-attacked",
  "afterDeployment",
  "area",
  "attacks",
  "befriends",
  "breaksOnOnes",
  "cannot-abilities",
  "cannot-act",
  "cannot-approach",
  "cannot-attack",
  "cannot-be-befriended",
  "cannot-be-targeted",
  "cannot-charge",
  "cannot-consume",
  "cannot-free-move",
  "cannot-ignore-shaken",
  "cannot-interact",
  "cannot-leave-contact",
  "cannot-melee",
  "cannot-move",
  "cannot-ranged",
  "cannot-reactions",
  "charges",
  "consumes",
  "cover",
  "crashes",
  "crosses",
  "crystals",
  "damage",
  "damage-taken",
  "deals-damage",
  "defense",
  "deploy",
  "destroyed",
  "destroys",
  "dice",
  "discard",
  "engaged",
  "enters",
  "extraInches",
  "extraMove",
  "extracts",
  "fails-morale",
  "game-start",
  "harmsIncorporeal",
  "has",
  "hits",
  "ignore-cover",
  "ignore-difficult",
  "ignore-force",
  "ignore-heights",
  "ignore-load",
  "ignore-melee-pressure",
  "ignore-models",
  "ignore-obstacles",
  "ignore-panic",
  "ignore-parting-blows",
  "ignore-run-up",
  "ignore-shaken",
  "ignoresFallout",
  "immune",
  "interacts",
  "is-hit",
  "misses",
  "movement",
  "moves",
  "outcome",
  "panics",
  "passes-morale",
  "range",
  "reroll",
  "ritual",
  "rolls-one",
  "round-end",
  "round-start",
  "struckTerrain",
  "successes",
  "takes-damage",
  "targeted",
  "thyr-fails",
  "tramples",
  "triggered",
  "usedThyr",
  "would-be-destroyed",
  "would-take-damage",
  "would-test-morale",
] as const satisfies readonly HookName[];

type Numbers<Hook extends HookName> = { readonly [Name in Hook]: HookNumber<Name> };

export const HOOK = Object.fromEntries(ASKED.map((hook, number) => [hook, number])) as Numbers<(typeof ASKED)[number]>;

const EMPTY = Array.from(ASKED, () => NONE);

/** Sorts items into one list for each hook, at the hook's number. */
export function byHook<Item extends { readonly binding: { readonly hook: HookName } }>(
  items: readonly Item[],
): (readonly Item[])[] {
  const lists: (readonly Item[])[] = EMPTY.slice();
  for (const item of items) {
    const number = (HOOK as Partial<Numbers<HookName>>)[item.binding.hook];
    if (number !== undefined) lists[number] = [...(lists[number] as readonly Item[]), item];
  }
  return lists;
}
