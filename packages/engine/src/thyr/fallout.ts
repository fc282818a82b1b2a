import { markGround } from "../board/ground.ts";
import { allWithin } from "../board/space.ts";
import { loseQuality } from "../combat/damage.ts";
import { shake, testMorale } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import { type Play, throwDice } from "../play/play.ts";
import type { FalloutRow, ModelFallout } from "../rules/fallout-table.ts";
import { inPlay, type Model, type Objective } from "../state/state.ts";

export function falloutCitation(play: Play): Citation {
  return { rule: "thyrburn-fallout", ...(play.rules.data.fallout.provisional && { ruling: "fallout-table" }) };
}

function sufferFallout(play: Play, model: Model, { damage, morale }: ModelFallout, device: Objective): void {
  const cite = falloutCitation(play);
  loseQuality(play, { model, amount: damage ?? 0, cause: "automatic", cite });
  if (morale === "shaken") shake(play, model, cite);
  if (morale === "test") testMorale(play, model, cite, { source: device.at });
}

/** What a Fallout does to the models and the ground around the device. */
export function spreadFallout(play: Play, device: Objective, model: Model, row: FalloutRow): void {
  const cite = falloutCitation(play);
  const witnesses = play.state.options.moraleTriggers?.includes("fallout")
    ? [{ morale: "test", inches: play.rules.numbers.defaultX.range } as const]
    : [];
  for (const effect of [...row.nearby, ...witnesses]) {
    const nearby = allWithin(play, device, play.state.models.filter(inPlay), effect.inches, cite.rule);
    for (const other of nearby) sufferFallout(play, other, effect, device);
  }
  for (const { trait, inches } of row.terrain) markGround(play, device, inches, trait, cite, { thyr: true });
  for (const effect of row.controller) sufferFallout(play, model, effect, device);
  for (const text of row.reminders) play.log?.add({ type: "reminder" }, cite, model, `Resolve at the table: ${text}`);
}

export function rollFallout(play: Play, device: Objective, model: Model): FalloutRow | undefined {
  const { dice, sides } = play.rules.numbers.thyrburnFallout;
  const cite = falloutCitation(play);
  const faces = throwDice(play, dice, sides, cite, model);
  const total = faces.reduce((sum, face) => sum + face, 0);
  const row = play.rules.fallout.find(({ from, to }) => from <= total && total <= to);
  const { provisional } = play.rules.data.fallout;
  play.log?.add(
    { type: "dice", faces },
    { rule: cite.rule },
    model,
    `Fallout for ${device.name} rolls ${faces.join(" + ")}.`,
  );
  play.log?.add(
    { type: "fallout", total, provisional },
    cite,
    model,
    `Fallout ${total}: ${row?.name}${provisional ? ", on the provisional table" : ""}.`,
  );
  return row;
}
