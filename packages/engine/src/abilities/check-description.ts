import { type Description, didYouMean, InputError, whyUnplayable } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { CHOICES, descriptionSchema, words } from "../effects/description-schema.ts";

// A description that a developer wrote by hand. A misspelt word of it would be played as something else, or not at all.

const KEYS = words(`ability among amount anew are area atLeast atMost away choose clauses clearOfEnemies conditions \
dice die do each effects fact failed followUp free from gives ground id ids if inches is kind lasts \
least limit may model most next not of onHit one options otherwise outcomes passed per plus points \
quality rolls save side stacks stat status terrain times to toward trait traits until usual \
watches what when who whom withSelf within x`);

const ROLES = "self attacker target that chosen";

const WORDS: Readonly<Record<string, ReadonlySet<unknown>>> = {
  ...CHOICES,
  who: words(ROLES),
  of: words(`${ROLES} x d3 d6 movement morale quality`),
  if: words("model attack margin damage cause round d6 any"),
  rolls: words("attack melee ranged morale forced-morale terrain tests interact befriend action all"),
  next: words("attack melee ranged morale action roll"),
  until: words("attack activation next-activation-start next-activation during-next-activation round next-round"),
  what: words(`move free-move leave-contact charge attack melee ranged interact abilities reactions act ignore-shaken \
consume approach be-befriended be-targeted cover difficult terrain heights force panic shaken parting-blows \
melee-pressure obstacles load models run-up crystal cache spare-parts`),
};

const MOST_DEPTH = 24;

function unknownIn(node: unknown, depth = 0): string | undefined {
  if (typeof node !== "object" || node === null || depth > MOST_DEPTH) return undefined;
  for (const [key, value] of Object.entries(node)) {
    if (!Array.isArray(node) && !KEYS.has(key))
      return `There is no key "${key}".${didYouMean(key, KEYS as Set<string>)}`;
    const allowed = [...(WORDS[key] ?? [])] as string[];
    if (typeof value === "string" && allowed.length > 0 && !allowed.includes(value))
      return `"${key}" cannot be "${value}".${didYouMean(value, allowed) || ` It is one of ${allowed.join(", ")}.`}`;
    const fault = unknownIn(value, depth + 1);
    if (fault) return fault;
  }
  return undefined;
}

function faultIn(description: Description): string | undefined {
  const lacking = "A clause or an effect lacks something that it needs, or holds a number that is too large.";
  try {
    return (
      unknownIn(description) ??
      whyUnplayable(description) ??
      (v.is(descriptionSchema, description) ? undefined : lacking)
    );
  } catch {
    // A list that is missing, or is no list.
    return lacking;
  }
}

/** A copy of the description as a save would hold it, which the developer's later changes do not reach. */
export function checkedDescription(name: string, description: Description): Description {
  const copy: Description = JSON.parse(JSON.stringify(description));
  const fault = faultIn(copy);
  if (fault) throw new InputError("bad-ability", `${name}: ${fault}`);
  return copy;
}
