import type { TraitId } from "@coffin-canyon/definitions/ids";
import { ignoresPenalty } from "../board/penalties.ts";
import { allUnder, standsIn } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { isImmune, notify, shrugsOff } from "../dispatch/kit.ts";
import { centreOf } from "../geometry/shapes.ts";
import { shake, testMorale } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import { type Play, spendBriefly, throwDice } from "../play/play.ts";
import type { Movement } from "../play/subjects.ts";
import { testQuality } from "../rolls/quality-test.ts";
import { inPlay, type Model, type Piece } from "../state/state.ts";
import { collapse } from "./collapse.ts";
import { takeTerrainDamage } from "./harm.ts";
import { raiseHaunt } from "./haunts.ts";

function pieceAffecting(play: Play, model: Model, trait: TraitId): Piece | undefined {
  const piece = inPlay(model) ? standsIn(play, model, trait) : undefined;
  return piece && !isImmune(play, model, trait) ? piece : undefined;
}

export function fearGround(play: Play, model: Model, piece: Piece, cite: Citation): void {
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
  if (!spendBriefly(play, model, cite.rule)) {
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

/** One test, however many of these pieces hold the model up. */
export function testUnstable(play: Play, model: Model, ...pieces: readonly Piece[]): void {
  const cite = { rule: "unstable" };
  const result = testQuality(play, model, "terrain", cite);
  if (result === "failed") takeTerrainDamage(play, model, play.rules.numbers.unstable.failure, cite);
  if (result === "critical-failure") for (const piece of pieces) collapse(play, piece);
}

/** The traits that a movement sets off, in the rulebook's order. */
export function resolveTerrainAfterMove(
  play: Play,
  { model, passed, entered }: Movement,
  isStillThere: () => boolean,
): void {
  if (passed.length > 0 && inPlay(model) && passed.some(({ is }) => is.includes("hazardous")))
    testHazardous(play, model);
  if (passed.length > 0 && isStillThere() && pieceAffecting(play, model, "unstable"))
    testUnstable(play, model, ...allUnder(play, model, "unstable"));
  if (entered.length === 0) return;
  // Entering has happened even if the model has since run out again.
  for (const piece of entered) if (inPlay(model)) notify(play, model, HOOK.enters, piece);
  for (const piece of entered) if (piece.is.includes("haunted") && inPlay(model)) stirHaunted(play, model, piece);
}
