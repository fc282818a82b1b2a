import { facts } from "@coffin-canyon/definitions/facts";
import type { RuleKey, RulingId, TraitId } from "@coffin-canyon/definitions/ids";
import type { Basis } from "../abilities/define.ts";
import { definitions } from "../abilities/registry.ts";

/** How far the engine plays a rule. */
export interface Automation {
  /** `partly`: `note` says which part is left. `table`: players judge, and the engine takes their answer. */
  readonly level: "automated" | "partly" | "table";
  /** The rulings that the code rests on. */
  readonly rulings: readonly RulingId[];
  /** What the unit card or the scenario must supply. */
  readonly data?: string;
  /** The above in a sentence or two. */
  readonly note?: string;
}

const TRAITS: Record<TraitId, Basis> = {
  hazardous: { rulings: ["in-terrain"] },
  unstable: { rulings: ["collapse", "falling"], data: "a collapse's damage and what it leaves" },
  choking: { rulings: ["choking"] },
  burning: { rulings: ["burning"], data: "whether fire spreads or burns out" },
  tainted: { rulings: ["soft-effects"], data: "when it turns Haunted", judged: "what it does to Mystics" },
  haunted: { rulings: ["haunt"] },
  sacred: { rulings: ["sacred"], data: "which monsters gain the die", judged: "how corruption here escalates" },
};

const CORE: Partial<Record<RuleKey, Basis>> = {
  "the-quality-die-pool": {},
  success: {},
  modifiers: { rulings: ["empty-pool"] },
  defense: {},
  "natural-sixes": { rulings: ["natural-six"] },
  "lucky-break": { rulings: ["lucky-break"] },
  "choosing-six-based-effects": { rulings: ["final-dice"] },
  "critical-failure": {},
  "critical-limit": { data: "Critical-triggered abilities" },
  "quality-0": {},
  "quality-cap": {},
  "the-first-activation": { rulings: ["first-side"], data: "which sides are Monsters" },
  "alternating-activations": { rulings: ["uneven-sides"] },
  "activating-a-model": {},
  repair: { rulings: ["repair"], data: "each side's Spare Parts" },
  befriend: { rulings: ["befriend"] },
  "end-of-round": { rulings: ["round-order"] },
  "line-of-sight": { rulings: ["sight-line"] },
  cover: { rulings: ["sight-line"] },
  "losing-cover": {},
  exposed: { rulings: ["exposed"] },
  movement: { rulings: ["split-move"] },
  "moving-through-models": {},
  engagement: { rulings: ["leaving-contact"] },
  "melee-pressure": {},
  "climbing-and-vertical-movement": { rulings: ["falling"], data: "each piece's height" },
  "making-an-attack": { rulings: ["attack-order", "lost-attack"] },
  "melee-attacks": { rulings: ["melee-range"] },
  "ranged-attacks": {},
  charge: { rulings: ["charge"] },
  damage: {},
  "automatic-damage": {},
  "wounded-and-destroyed": { data: "thresholds, and what a death leaves behind" },
  pinned: { rulings: ["pinned"] },
  hidden: { rulings: ["hidden"] },
  "testing-morale": { rulings: ["panic", "morale-triggers"] },
  shaken: { rulings: ["morale-duration"], data: "the Actions that it forbids" },
  panicked: { rulings: ["flight"] },
  "cascading-fear": { rulings: ["cascade"], data: "whether it is on" },
  "difficult-terrain": { rulings: ["difficult"] },
  "impassable-terrain": {},
  haunt: { rulings: ["haunt"] },
  "taint-to-haunt-escalation": { data: "what sets it off" },
  "titans-against-buildings": { rulings: ["buildings"], data: "a building's Defense and Quality" },
  "thyrburn-benefits": { rulings: ["thyrburn-quality"] },
  "thyrburn-fallout": { rulings: ["fallout-table"] },
  interact: { rulings: ["captives"], data: "any roll, resource or Unit Type that it needs" },
  "objective-control": {},
  "carrying-objectives": { rulings: ["carry-limit"] },
  "contested-objectives": { rulings: ["contest"] },
  "multi-faction-games": {},
};

function label({ rulings: cited = [], data, judged }: Basis, hasCode: boolean): Automation {
  const rulings = cited.filter((id): id is RulingId => facts.rulings.some((ruling) => ruling.id === id));
  const note = [
    rulings.length > 0 && `Rests on the ruling${rulings.length > 1 ? "s" : ""} ${rulings.join(", ")}.`,
    data && `The card or scenario gives ${data}.`,
    judged && `Players judge ${judged}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return {
    level: judged ? (hasCode ? "partly" : "table") : "automated",
    rulings,
    ...(data && { data }),
    ...(note && { note }),
  };
}

/** How far the engine plays each rule, by the rule's key. */
export const automation: Readonly<Record<string, Automation>> = /* @__PURE__ */ (() =>
  Object.fromEntries([
    ...Object.entries({ ...CORE, ...TRAITS }).map(([key, basis]) => [key, label(basis, true)]),
    ...definitions.map(({ id, rulings, data, judged, ...code }) => [
      id,
      label({ rulings, data, judged }, Object.keys(code).length > 0),
    ]),
  ]))();
