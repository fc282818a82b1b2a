import { type Description, whyUnplayable } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";

// A description that comes from outside, in a save or a link. Each word of it must be one of the vocabulary's.

const MOST_PARTS = 2000;
const MOST_DEPTH = 24;
const MOST_NUMBER = 1000;

export const words = (list: string): ReadonlySet<unknown> => new Set(list.split(" "));

const VERBS = `dice modify reroll discard pass fail ignore immune cannot has area cross trained lacks crash worsen drop gain-action spend reveal damage restore destroy prevent survive \
intercept take-cover test roll status cure grant move push pull attack add-trait remove-trait collapse score either if`;

/** For the keys whose value picks the code to run: what each may be. */
export const CHOICES: Readonly<Record<string, ReadonlySet<unknown>>> = {
  do: words(VERBS),
  when: words(`always action attacks charges targeted hits misses is-hit deals-damage after-attack after-attacked \
would-take-damage takes-damage would-be-destroyed destroys destroyed would-test-morale passes-morale fails-morale panics \
moves engaged enters interacts consumes extracts rolls-one crashes ritual thyr-fails game-start round-start round-end activation-start activation-end`),
  is: words(`friend enemy same within beyond adjacent in-sight engaged type flag tag ability status quality defense wounded \
moved charged attacked activated revealed faltered travelled in-terrain near-terrain near-objective carrying with any melee ranged charge \
blast first-melee hit six critical-failure cover attack automatic terrain follow-up`),
  stat: words("defense cover damage damage-taken successes movement range quality crystals"),
  per: words("activation round game"),
};

/** What each verb, fact or amount cannot do without. */
const NEEDS: Readonly<Record<string, RegExp>> = {
  amount: /^(dice|modify|damage|restore|prevent|worsen)$/,
  inches: /^(area|move|push|pull|within|beyond|travelled|near-terrain|near-objective)$/,
  quality: /^survive$/,
  points: /^score$/,
};

function isSound(description: unknown): boolean {
  let parts = 0;
  const check = (value: unknown, key: string, depth: number): boolean => {
    if (++parts > MOST_PARTS || depth > MOST_DEPTH || value === null) return false;
    if (typeof value === "number") return Math.abs(value) <= MOST_NUMBER;
    if (typeof value !== "object") return !Object.hasOwn(CHOICES, key) || CHOICES[key]?.has(value) === true;
    const node = value as Readonly<Record<string, unknown>>;
    const lacks = ([needed, by]: [string, RegExp]): boolean =>
      by.test(String(node.do ?? node.is)) && !isAmount(node[needed]);
    return (
      !Object.entries(NEEDS).some(lacks) && Object.entries(node).every(([name, inner]) => check(inner, name, depth + 1))
    );
  };
  try {
    return check(description, "", 0) && whyUnplayable(description as Description) === undefined;
  } catch {
    // A list that is missing, or is no list.
    return false;
  }
}

function isAmount(value: unknown): boolean {
  return (
    typeof value === "number" ||
    value === "all" ||
    typeof (value as { times?: unknown } | undefined)?.times === "number"
  );
}

export const descriptionSchema: v.GenericSchema<Description> = v.custom<Description>(
  isSound,
  "This is not a description that the engine can play.",
);
