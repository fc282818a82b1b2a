import type { TerrainTag, TerrainView } from "coffin-canyon";
import type { PropName } from "./props.ts";

export interface Look {
  readonly fill: string;
  /** What is built on it. */
  readonly build?: "roof" | "planks" | "tank" | "terraces" | "hollow" | "ring" | "wagon";
  readonly strewn?: readonly [prop: PropName, spacing: number];
}

const LOOKS = {
  roof: { fill: "#6b2810", build: "roof" },
  floor: { fill: "#8f6234", build: "planks" },
  tank: { fill: "#4a2c17", build: "tank" },
  wagon: { fill: "#4a2c17", build: "wagon" },
  butte: { fill: "#8a3717", build: "terraces" },
  mound: { fill: "#96703f", build: "terraces" },
  hollow: { fill: "#7a4a26", build: "hollow" },
  graves: { fill: "#6e5a3e", strewn: ["cross", 1.5] },
  scrub: { fill: "#8a8236", strewn: ["bush", 1.25] },
  water: { fill: "#3f7580", strewn: ["ripple", 1.3] },
  circle: { fill: "#9a8663", build: "ring" },
  bones: { fill: "#5c4630", strewn: ["rib", 0.9] },
  crates: { fill: "#8f6234", strewn: ["crate", 1.25] },
  rubble: { fill: "#a87c4c", strewn: ["stone", 1.2] },
  bare: { fill: "#1d120c14" },
} as const satisfies Record<string, Look>;

/** A scenario gives terrain a name and rules, and no picture: the name says what it is. */
const NAMED: readonly [words: RegExp, standing: keyof typeof LOOKS, open?: keyof typeof LOOKS][] = [
  [/grave|cemeter|boot hill/i, "graves"],
  [/tower|tank|silo|well\b/i, "tank", "rubble"],
  [/wagon|cart\b|coach/i, "wagon", "crates"],
  [/bone|skelet/i, "bones"],
  [/circle|shrine|altar/i, "circle"],
  [/scrub|thicket|brush|wood|tree|cact/i, "scrub"],
  [/ford|river|creek|water|bog|swamp|pool/i, "water"],
  [/\b(pit|ditch|den|trench|crater|cave)\b/i, "hollow"],
  [/heap|barrow|mound|hill|dune/i, "butte", "mound"],
  [/butte|rock|mesa|cliff|boulder/i, "butte", "rubble"],
  [/barricade|crate|fence|wall/i, "crates"],
  [/house|jail|livery|saloon|porch|station|barn|shack|cabin|store|church|bank|crusher|mill/i, "roof", "floor"],
];

export function lookOf({ name, is }: TerrainView): Look {
  const isStanding = is.includes("impassable") || is.includes("solid");
  const [, standing, open = standing] = NAMED.find(([words]) => words.test(name)) ?? [];
  // A building that gives no Cover and slows a model has fallen down.
  if (open === "floor" && !isStanding && is.includes("difficult")) return LOOKS.rubble;
  const named = isStanding ? standing : open;
  if (named) return LOOKS[named];
  if (isStanding) return LOOKS.butte;
  if (is.includes("cover")) return is.includes("difficult") ? LOOKS.scrub : LOOKS.crates;
  return is.includes("difficult") ? LOOKS.rubble : LOOKS.bare;
}

/** How each Terrain Trait shows, over whatever the piece is. */
export const TRAIT_LOOKS: Partial<Record<TerrainTag, Required<Pick<Look, "fill" | "strewn">>>> = {
  sacred: { fill: "#ffe9a038", strewn: ["gleam", 2.1] },
  unstable: { fill: "#0000", strewn: ["crack", 1.9] },
  hazardous: { fill: "#a3162126", strewn: ["spike", 1.6] },
  tainted: { fill: "#2f5a0c88", strewn: ["shard", 1.7] },
  haunted: { fill: "#3d257077", strewn: ["wisp", 2.2] },
  burning: { fill: "#b3260a88", strewn: ["flame", 1.35] },
  choking: { fill: "#77726666", strewn: ["puff", 1.8] },
};
