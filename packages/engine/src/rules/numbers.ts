import type { RuleKey, RulingId } from "@coffin-canyon/definitions/ids";
import type { Need, Read } from "@coffin-canyon/rulebook/core";
import { abilityFigures, namedXs } from "../abilities/figures.ts";

function rule<Name extends string>(id: RuleKey, reads: Record<Name, Read>, ...aliases: string[]): Need<Name> {
  return { id, from: "rule", reads, aliases };
}

/** A trait, which an editor may delete. */
function held<Name extends string>(id: RuleKey, reads: Record<Name, Read>, ...aliases: string[]): Need<Name> {
  return { ...rule(id, reads, ...aliases), optional: true };
}

const ADDED_DICE: Read = { unit: "dice", signed: true };

function ruling<Name extends string>(id: RulingId, reads: Record<Name, Read>): Need<Name> {
  return { id, from: "ruling", reads };
}

/** The numbers that the core rules read from the text. An ability declares its own. */
export const coreNeeds = {
  success: rule("success", { face: { unit: "none", range: [1, 6] } }),
  defense: rule("defense", { damage: "damage" }),
  damage: rule("damage", { quality: "quality" }),
  naturalSix: rule("natural-sixes", { damage: "damage" }),
  luckyBreak: rule("lucky-break", { dice: ADDED_DICE }),
  qualityCap: rule("quality-cap", { quality: { unit: "quality", range: [1, 100] } }),
  criticalLimit: rule("critical-limit", { usual: { unit: "none", cue: /only/ }, hero: { unit: "none", cue: /hero/ } }),
  firstActivation: rule("the-first-activation", { dice: "roll", sides: { unit: "roll", part: "sides" } }),
  activation: rule("activating-a-model", { actions: { unit: "actions", range: [1, 100] } }),
  cover: rule("cover", { defense: { unit: "defense", signed: true } }, "cover-effect"),
  meleePressure: rule("melee-pressure", { dice: ADDED_DICE }),
  shaken: rule("shaken", { dice: ADDED_DICE }),
  panicked: rule("panicked", { actions: "actions", dice: ADDED_DICE }),
  difficult: rule("difficult-terrain", { pace: { unit: "multiplier", range: [0.1, 1] } }),
  hazardous: held("hazardous", { failure: "quality", criticalFailure: { unit: "quality", cue: /critical/ } }),
  unstable: held("unstable", {
    failure: "damage",
    least: { unit: "damage", nth: 1 },
    most: { unit: "damage", part: "max" },
  }),
  choking: held("choking", { dice: ADDED_DICE }),
  burning: held("burning", { damage: "damage" }),
  haunted: held("haunted", {
    dice: "roll",
    sides: { unit: "roll", part: "sides" },
    lowest: "none",
    highest: { unit: "none", part: "max" },
  }),
  sacred: held("sacred", { dice: ADDED_DICE }),
  titansAgainstBuildings: rule(
    "titans-against-buildings",
    { failure: "damage", criticalFailure: { unit: "damage", cue: /critical/ } },
    "titan",
  ),
  thyrburnBenefits: rule("thyrburn-benefits", { dice: ADDED_DICE, inches: "inches", quality: "quality" }),
  thyrburnFallout: rule("thyrburn-fallout", { dice: "roll", sides: { unit: "roll", part: "sides" } }),
  ...abilityFigures,
  board: ruling("board", {
    width: { cue: /width/, range: [1, 1000] },
    height: { cue: /height/, range: [1, 1000] },
    base: { cue: /base/, range: [0.1, 12] },
    depth: { cue: /depth/ },
  }),
  defaultX: ruling("default-x", {
    ...Object.fromEntries(namedXs.map((id) => [id, { cue: new RegExp(id) }])),
    range: { cue: /range/ },
    radius: { cue: /radius/ },
  }),
  leaderRange: ruling("leader-range", { inches: "inches" }),
  cascade: ruling("cascade", { quality: "quality", inches: "inches" }),
  collapse: ruling("collapse", { damage: "damage" }),
  falling: ruling("falling", { damage: "damage", inches: { unit: "inches", range: [0.5, 1000] } }),
  haunt: ruling("haunt", { quality: { unit: "quality", range: [1, 100] }, defense: "defense", move: "inches" }),
  carryLimit: ruling("carry-limit", { crystals: "crystals" }),
  repair: ruling("repair", { parts: "none", quality: "quality" }),
  reserves: ruling("reserves", { round: { unit: "rounds", range: [1, 100] } }),
} as const;

export type CoreNumbers = {
  readonly [Key in keyof typeof coreNeeds]: Readonly<Record<keyof (typeof coreNeeds)[Key]["reads"], number>>;
};
