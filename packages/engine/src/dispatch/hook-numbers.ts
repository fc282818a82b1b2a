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

interface Hooked {
  readonly binding: { readonly hook: HookName };
}

function numberOf({ binding }: Hooked): number | undefined {
  return (HOOK as Partial<Numbers<HookName>>)[binding.hook];
}

export function numbersOf(items: readonly Hooked[]): number[] {
  return items.flatMap((item) => numberOf(item) ?? []);
}

export const NONE_HELD: readonly boolean[] = Array.from(ASKED, () => false);

/** Sorts items into one list for each hook, at the hook's number. */
export function byHook<Item extends Hooked>(items: readonly Item[]): (readonly Item[])[] {
  const lists: (readonly Item[])[] = EMPTY.slice();
  for (const item of items) {
    const number = numberOf(item);
    if (number !== undefined) lists[number] = [...(lists[number] as readonly Item[]), item];
  }
  return lists;
}
