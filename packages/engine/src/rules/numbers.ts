import type { RuleKey, RulingId } from "@coffin-canyon/definitions/ids";
import type { Need, Read } from "@coffin-canyon/rulebook/core";

function rule<Name extends string>(id: RuleKey, reads: Record<Name, Read>, ...aliases: string[]): Need<Name> {
  return { id, from: "rule", reads, aliases };
}

function ruling<Name extends string>(id: RulingId, reads: Record<Name, Read>): Need<Name> {
  return { id, from: "ruling", reads };
}

/** The numbers that the core rules read from the text. An ability declares its own, unless others need them too. */
export const coreNeeds = {
  success: rule("success", { face: { unit: "none" }, needed: "successes" }),
  defense: rule("defense", { damage: "damage" }),
  damage: rule("damage", { quality: "quality" }),
  naturalSix: rule("natural-sixes", { damage: "damage" }),
  luckyBreak: rule("lucky-break", { dice: "dice" }),
  qualityCap: rule("quality-cap", { quality: "quality" }),
  criticalLimit: rule("critical-limit", { usual: { unit: "none", cue: /only/ }, hero: { unit: "none", cue: /hero/ } }),
  firstActivation: rule("the-first-activation", { dice: "roll", sides: { unit: "roll", part: "sides" } }),
  activation: rule("activating-a-model", { actions: "actions" }),
  cover: rule("cover", { defense: "defense" }, "cover-effect"),
  meleePressure: rule("melee-pressure", { dice: "dice" }),
  shaken: rule("shaken", { dice: "dice" }),
  panicked: rule("panicked", { actions: "actions", dice: "dice" }),
  difficult: rule("difficult-terrain", { pace: "multiplier" }),
  hazardous: rule("hazardous", { failure: "quality", criticalFailure: { unit: "quality", cue: /critical/ } }),
  unstable: rule("unstable", {
    failure: "damage",
    least: { unit: "damage", nth: 1 },
    most: { unit: "damage", part: "max" },
  }),
  choking: rule("choking", { dice: "dice" }),
  burning: rule("burning", { damage: "damage" }),
  haunted: rule("haunted", {
    dice: "roll",
    sides: { unit: "roll", part: "sides" },
    lowest: "none",
    highest: { unit: "none", part: "max" },
  }),
  sacred: rule("sacred", { dice: "dice" }),
  titansAgainstBuildings: rule(
    "titans-against-buildings",
    { failure: "damage", criticalFailure: { unit: "damage", cue: /critical/ } },
    "titan",
  ),
  thyrburnBenefits: rule("thyrburn-benefits", { dice: "dice", inches: "inches", quality: "quality" }),
  thyrburnFallout: rule("thyrburn-fallout", { dice: "roll", sides: { unit: "roll", part: "sides" } }),
  charge: rule("impact", { inches: "inches" }),
  firstStrike: rule("first-strike", { dice: "dice" }),
  poison: rule("poison", { damage: "damage" }),
  board: ruling("board", {
    width: { cue: /width/ },
    height: { cue: /height/ },
    base: { cue: /base/ },
    depth: { cue: /depth/ },
  }),
  defaultX: ruling("default-x", {
    armored: { cue: /armored/ },
    impact: { cue: /impact/ },
    blast: { cue: /blast/ },
    fear: { cue: /fear/ },
    range: { cue: /range/ },
    radius: { cue: /radius/ },
  }),
  leaderRange: ruling("leader-range", { inches: "inches" }),
  cascade: ruling("cascade", { quality: "quality", inches: "inches" }),
  collapse: ruling("collapse", { damage: "damage" }),
  falling: ruling("falling", { damage: "damage", inches: "inches" }),
  haunt: ruling("haunt", { quality: "quality", defense: "defense", move: "inches" }),
  carryLimit: ruling("carry-limit", { crystals: "crystals" }),
  repair: ruling("repair", { parts: "none", quality: "quality" }),
  reserves: ruling("reserves", { round: "rounds" }),
} as const;

export type CoreNumbers = {
  readonly [Key in keyof typeof coreNeeds]: Readonly<Record<keyof (typeof coreNeeds)[Key]["reads"], number>>;
};
