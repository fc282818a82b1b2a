import { movementOf } from "../board/movement.ts";
import { type ChoiceOption, pick } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import { announce, DIE_SIDES, type Play, spendBriefly } from "../play/play.ts";
import type { Roll } from "../play/subjects.ts";
import { addEffect } from "../state/effects.ts";
import { isSpent } from "../state/limits.ts";
import { activationOf, inPlay, type Model } from "../state/state.ts";
import { isAll } from "./quality-roll.ts";

export const LUCKY_BREAK: Citation = { rule: "lucky-break" };
export const QUICK_STEP: ChoiceOption = { id: "quick-step", label: "Quick Step" };
export const SHAKE_IT_OFF: ChoiceOption = { id: "shake-it-off", label: "Shake It Off" };
/** The option that shares its name with an ability, and has nothing to do with it. */
export const STEADY_HAND: ChoiceOption = { id: "deadeye", label: "Deadeye" };
export const LUCKY_BREAK_OPTIONS: readonly ChoiceOption[] = [
  QUICK_STEP,
  SHAKE_IT_OFF,
  STEADY_HAND,
  { id: "get-it-done", label: "Get It Done" },
];

/** What Shake It Off can end, by the ruling on Lucky Break. */
const CONDITIONS: readonly ChoiceOption[] = ["Pinned", "Shaken", "Poisoned", "Suppressed"].map((label) => ({
  id: label.toLowerCase(),
  label,
}));

function conditionsOf(play: Play, model: Model): ChoiceOption[] {
  return CONDITIONS.filter(({ id }) => play.rules.consequences.hasStatus(play, model, id));
}

export function earnsLuckyBreak(roll: Roll): boolean {
  return isAll(roll, DIE_SIDES) && !isSpent(roll.model, LUCKY_BREAK.rule);
}

export function luckyBreakOptions(play: Play, model: Model): readonly ChoiceOption[] {
  if (activationOf(play.state, model)) return LUCKY_BREAK_OPTIONS;
  return conditionsOf(play, model).length > 0 ? [SHAKE_IT_OFF] : [];
}

function shakeItOff(play: Play, model: Model): void {
  const cite = { ...LUCKY_BREAK, ruling: "lucky-break" };
  const conditions = conditionsOf(play, model);
  const condition = pick(play, model, cite, `Which condition does ${model.name} shake off?`, conditions);
  if (conditions.length === 0) play.log?.note(cite, model, `${model.name} has nothing to shake off.`);
  else play.rules.consequences.cure(play, model, condition, cite);
}

/** Claims the Lucky Break, and returns its effect for the caller to run once the roll's own result has been dealt with. */
export function claimLuckyBreak(play: Play, model: Model, option: string): () => void {
  spendBriefly(play, model, LUCKY_BREAK.rule);
  announce(play, LUCKY_BREAK, model, `takes ${LUCKY_BREAK_OPTIONS.find(({ id }) => id === option)?.label}`);
  return () => {
    if (!inPlay(model)) return;
    if (option === "shake-it-off") shakeItOff(play, model);
    if (option === "get-it-done") play.rules.game?.offerFreeInteract(play, model, LUCKY_BREAK);
    if (option === QUICK_STEP.id) {
      const halfMove = Math.floor(movementOf(play, model) / 2);
      play.rules.game?.offerMove(play, model, halfMove, { ...LUCKY_BREAK, ruling: "half-move" }, { gait: "move" });
    }
    if (option === "deadeye") {
      const amount = play.rules.numbers.luckyBreak.dice;
      addEffect(model, { rule: LUCKY_BREAK.rule, kind: "dice", amount, on: "roll", until: "activation" });
    }
  };
}
