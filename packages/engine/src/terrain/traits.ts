import type { TraitId } from "@coffin-canyon/definitions/ids";
import type { Modifier } from "../abilities/hooks.ts";
import { firstAnswer, isImmune, shrugsOff } from "../abilities/kit.ts";
import { asWritten } from "../abilities/wording.ts";
import type { Movement } from "../board/movement.ts";
import { standsIn } from "../board/space.ts";
import { loseQuality } from "../combat/damage.ts";
import { testQuality } from "../combat/lucky-break.ts";
import { centreOf } from "../geometry/shapes.ts";
import { shake, testMorale } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import { announce, count, type Play, throwDice } from "../play/play.ts";
import { spend } from "../state/effects.ts";
import { activationOf, inPlay, type Model, type Piece } from "../state/state.ts";
import { collapse } from "./collapse.ts";
import { raiseHaunt } from "./haunts.ts";

export function ignoresPenalty(play: Play, model: Model, trait: TraitId): boolean {
  const adaptation = firstAnswer(play, model, "adaptedTo", trait);
  if (adaptation) count(play, adaptation.rule.rule);
  return adaptation !== undefined || isImmune(play, model, trait);
}

function pieceAffecting(play: Play, model: Model, trait: TraitId): Piece | undefined {
  const piece = inPlay(model) ? standsIn(play, model, trait) : undefined;
  return piece && !isImmune(play, model, trait) ? piece : undefined;
}

export function takeTerrainDamage(play: Play, model: Model, amount: number, cite: Citation): void {
  loseQuality(play, { model, amount, cause: "terrain", cite });
}

export function chokingModifier(play: Play, model: Model): Modifier {
  const isChoking =
    play.rules.rulings.choking === "whole-activation"
      ? activationOf(play.state, model)?.beganChoking
      : standsIn(play, model, "choking");
  if (!isChoking) return false;
  if (model.card.flags.includes("gas-mask")) return "a gas mask or sealed system keeps out Choking air";
  return ignoresPenalty(play, model, "choking")
    ? `${model.name} ignores Choking terrain`
    : play.rules.numbers.choking.dice;
}

function fearGround(play: Play, model: Model, piece: Piece, cite: Citation): void {
  testMorale(play, model, cite, { source: piece.shape && centreOf(piece.shape) });
}

/** Burning, at the start and at the end of an activation. */
export function burn(play: Play, model: Model): void {
  const fire = pieceAffecting(play, model, "burning");
  if (!fire) return;
  takeTerrainDamage(play, model, play.rules.numbers.burning.damage, { rule: "burning", ruling: "burning" });
  if (play.state.options.moraleTriggers?.includes("burning")) {
    fearGround(play, model, fire, { rule: "burning", ruling: "morale-triggers" });
  }
}

function stirHaunted(play: Play, model: Model, piece: Piece): void {
  if (model.haunt || isImmune(play, model, "haunted")) return;
  const { dice, sides, lowest, highest } = play.rules.numbers.haunted;
  const cite = { rule: "haunted" };
  const faces = throwDice(play, dice, sides, cite, model);
  const total = faces.reduce((sum, face) => sum + face, 0);
  const stirs = lowest <= total && total <= highest;
  play.log?.add(
    { type: "dice", faces },
    cite,
    model,
    `${model.name} rolls ${total} in Haunted ${piece.name}${stirs ? "" : ": no Haunt appears"}.`,
  );
  if (!stirs) return;
  raiseHaunt(play, model, cite);
  if (play.state.options.moraleTriggers?.includes("haunted") && !ignoresPenalty(play, model, "haunted")) {
    fearGround(play, model, piece, { ...cite, ruling: "morale-triggers" });
  }
}

export function resolveTerrainAtActivation(play: Play, model: Model): void {
  burn(play, model);
  const haunted = pieceAffecting(play, model, "haunted");
  if (haunted) stirHaunted(play, model, haunted);
}

export function testHazardous(play: Play, model: Model): void {
  const cite = { rule: "hazardous" };
  if (shrugsOff(play, model, cite)) return;
  if (!spend(model, cite.rule, "any-activation")) {
    play.log?.note(
      cite,
      model,
      `${model.name} has tested Hazardous terrain once in this activation, and does not again.`,
    );
    return;
  }
  const { failure, criticalFailure } = play.rules.numbers.hazardous;
  const result = testQuality(play, model, "terrain", cite);
  if (result === "passed") return;
  takeTerrainDamage(play, model, result === "failed" ? failure : criticalFailure, cite);
  if (result === "critical-failure" && !ignoresPenalty(play, model, "hazardous")) shake(play, model, cite);
}

export function testUnstable(play: Play, model: Model, piece: Piece): void {
  const cite = { rule: "unstable" };
  const result = testQuality(play, model, "terrain", cite);
  if (result === "failed") takeTerrainDamage(play, model, play.rules.numbers.unstable.failure, cite);
  if (result === "critical-failure") collapse(play, piece);
}

function testTainted(play: Play, model: Model, piece: Piece): void {
  const dread = firstAnswer(play, model, "fearsTaint", model);
  if (!dread) return;
  if (ignoresPenalty(play, model, "tainted")) {
    play.log?.note({ rule: "tainted" }, model, `${model.name} ignores Tainted terrain, and takes no test.`);
    return;
  }
  announce(play, asWritten(dread.rule), model, `must test Morale in Tainted ${piece.name}`);
  fearGround(play, model, piece, { rule: "tainted" });
}

/** The traits that a movement sets off, in the rulebook's order. */
export function resolveTerrainAfterMove(
  play: Play,
  { model, passed, entered }: Movement,
  isStillThere: () => boolean,
): void {
  if (passed.length > 0 && inPlay(model) && passed.some(({ is }) => is.includes("hazardous")))
    testHazardous(play, model);
  const unstable = isStillThere() && pieceAffecting(play, model, "unstable");
  if (unstable) testUnstable(play, model, unstable);
  if (entered.length === 0) return;
  // Entering has happened even if the model has since run out again.
  const tainted = entered.find(({ is }) => is.includes("tainted"));
  if (tainted && inPlay(model)) testTainted(play, model, tainted);
  const haunted = entered.find(({ is }) => is.includes("haunted"));
  if (haunted && inPlay(model)) stirHaunted(play, model, haunted);
}

export function fall(play: Play, model: Model, drop: number): void {
  const { damage, inches } = play.rules.numbers.falling;
  if (drop <= 0 || drop < inches) return;
  takeTerrainDamage(play, model, damage * Math.floor(drop / inches), {
    rule: "climbing-and-vertical-movement",
    ruling: "falling",
  });
}
