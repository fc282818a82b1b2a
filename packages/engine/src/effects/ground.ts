import type { TraitId } from "@coffin-canyon/definitions/ids";
import type { Deed, Ground } from "@coffin-canyon/rulebook/core";
import { addPatch, addTrait, markGround, type Origin, removeTrait, tagName } from "../board/ground.ts";
import { allWithin, isIn } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { pick } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import { asWritten } from "../play/wording.ts";
import { inPlay, type Model, type Piece } from "../state/state.ts";
import { collapse } from "../terrain/collapse.ts";
import { amountOf, type Scene } from "./scene.ts";

export type GroundDeed = Extract<Deed, { do: "add-trait" | "remove-trait" | "collapse" }>;

export function traitsOf({ rules }: Play, { is }: Piece): TraitId[] {
  return rules.traits.filter((trait) => is.includes(trait));
}

export function pickTrait(
  play: Play,
  self: Model,
  rule: HeldRule,
  prompt: string,
  traits: readonly TraitId[],
): TraitId | undefined {
  const options = traits.map((id) => ({ id, label: tagName(id) }));
  const chosen = pick(play, self, rule, prompt, options);
  return traits.find((trait) => trait === chosen);
}

/** Whether the deed could do anything to the piece. */
export function canAffect(deed: GroundDeed, piece: Piece, play: Play): boolean {
  if (deed.do === "collapse") return piece.is.includes("unstable");
  if (deed.do === "add-trait") return deed.trait !== "burning" || piece.rules.flammable !== false;
  return deed.traits ? piece.is.some((tag) => deed.traits?.includes(tag)) : traitsOf(play, piece).length > 0;
}

function piecesAt(
  where: Ground,
  scene: Scene,
  model: Model,
  matters = (_piece: Piece): boolean => true,
): readonly Piece[] {
  const { play, ground, movement, entered, rule } = scene;
  if (where === "chosen") return ground && "shape" in ground ? [ground] : [];
  if (where === "passed") return movement?.passed ?? (entered ? [entered] : []);
  if (where === "underfoot") return entered ? [entered] : play.state.terrain.filter((piece) => isIn(model, piece));
  return allWithin(play, model, play.state.terrain.filter(matters), amountOf(where.within, scene), rule.rule);
}

/** A Titan tests for damage done on purpose, as it does for an attack. */
function answerForDamage({ play, self, hook }: Scene, piece: Piece): void {
  if (hook === "action" && inPlay(self)) notify(play, self, HOOK.struckTerrain, piece);
}

function lay({ trait: id, to, until }: Extract<Deed, { do: "add-trait" }>, scene: Scene, model: Model): void {
  const { play, rule, ground, hook } = scene;
  const trait = id as TraitId;
  const origin: Origin = {
    ...(until && { lastRound: Math.max(1, play.state.round) + Number(until === "next-round") }),
    ...((hook === "ritual" || hook === "thyr-fails") && { thyr: true }),
  };
  const patch = { rule: rule.rule, ruling: "marked-ground" };
  if (typeof to === "object" && trait !== "burning") {
    markGround(play, model, amountOf(to.within, scene), trait, asWritten(rule), origin);
    return;
  }
  const pieces = piecesAt(to, scene, model);
  for (const piece of pieces) {
    if (!canAffect({ do: "add-trait", trait, to }, piece, play)) continue;
    addTrait(play, piece, trait, asWritten(rule), origin);
    if (trait === "burning") answerForDamage(scene, piece);
  }
  if (pieces.length > 0 || to === "passed") return;
  if (to !== "chosen") addPatch(play, model, to === "underfoot" ? 0 : amountOf(to.within, scene), trait, patch, origin);
  else if (ground && !("shape" in ground)) {
    // An Objective is marked as far as it reaches, and a point as far as any area does.
    addPatch(play, ground, ground.id ? 0 : play.rules.numbers.defaultX.radius, trait, patch, origin);
  }
}

/** Changes the terrain, measuring from `model`. */
export function changeGround(deed: GroundDeed, scene: Scene, model: Model): void {
  if (deed.do === "add-trait") {
    lay(deed, scene, model);
    return;
  }
  const { play, rule, self } = scene;
  for (const piece of piecesAt(deed.do === "collapse" ? deed.ground : deed.from, scene, model, (one) =>
    canAffect(deed, one, play),
  )) {
    if (!canAffect(deed, piece, play)) continue;
    if (deed.do === "collapse") {
      collapse(play, piece);
      answerForDamage(scene, piece);
      continue;
    }
    const lost = deed.traits ?? [
      pickTrait(play, self, rule, `Which trait leaves ${piece.name}?`, traitsOf(play, piece)),
    ];
    for (const trait of lost) if (trait) removeTrait(play, piece, trait as TraitId, rule);
  }
}
