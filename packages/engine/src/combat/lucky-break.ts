import { offerMove } from "../board/free-moves.ts";
import { movementOf } from "../board/movement.ts";
import { calm, shake } from "../morale/morale.ts";
import { offerFreeInteract } from "../objectives/interact.ts";
import { type ChoiceOption, DECLINE, pick } from "../play/choices.ts";
import type { Citation, RollPurpose } from "../play/events.ts";
import { announce, DIE_SIDES, type Play } from "../play/play.ts";
import { addEffect, hasEffect, isSpent, spend, takeEffects } from "../state/effects.ts";
import { activationOf, type Effect, inPlay, type Model } from "../state/state.ts";
import { isAll, passes, type Roll, rollQuality } from "./quality-roll.ts";

export const LUCKY_BREAK: Citation = { rule: "lucky-break" };
export const QUICK_STEP: ChoiceOption = { id: "quick-step", label: "Quick Step" };
const SHAKE_IT_OFF: ChoiceOption = { id: "shake-it-off", label: "Shake It Off" };
const OPTIONS: readonly ChoiceOption[] = [
  QUICK_STEP,
  SHAKE_IT_OFF,
  { id: "deadeye", label: "Deadeye" },
  { id: "get-it-done", label: "Get It Done" },
];

function conditionsOf(model: Model): ChoiceOption[] {
  const held = {
    Pinned: hasEffect(model, "pinned"),
    Shaken: model.morale === "shaken",
    Poisoned: hasEffect(model, "poisoned"),
    Suppressed: model.effects.some(({ rule }) => rule === "suppress"),
  };
  return Object.entries(held).flatMap(([label, isHeld]) => (isHeld ? [{ id: label.toLowerCase(), label }] : []));
}

export function earnsLuckyBreak(roll: Roll): boolean {
  return isAll(roll, DIE_SIDES) && !isSpent(roll.model, LUCKY_BREAK.rule);
}

export function luckyBreakOptions(play: Play, model: Model): readonly ChoiceOption[] {
  if (activationOf(play.state, model)) return OPTIONS;
  return conditionsOf(model).length > 0 ? [SHAKE_IT_OFF] : [];
}

function shakeItOff(play: Play, model: Model): void {
  const cite = { ...LUCKY_BREAK, ruling: "lucky-break" };
  const conditions = conditionsOf(model);
  const condition = pick(play, model, cite, `Which condition does ${model.name} shake off?`, conditions);
  const label = conditions.find(({ id }) => id === condition)?.label;
  play.log?.note(cite, model, `${model.name} ${label ? `is no longer ${label}` : "has nothing to shake off"}.`);
  if (condition === "shaken") calm(play, model, cite);
  takeEffects(model, ({ kind, rule }) => kind === condition || (condition === "suppressed" && rule === "suppress"));
}

/** Claims the Lucky Break, and returns its effect for the caller to run once the roll's own result has been dealt with. */
export function claimLuckyBreak(play: Play, model: Model, option: string): () => void {
  spend(model, LUCKY_BREAK.rule, "any-activation");
  announce(play, LUCKY_BREAK, model, `takes ${OPTIONS.find(({ id }) => id === option)?.label}`);
  return () => {
    if (!inPlay(model)) return;
    if (option === "shake-it-off") shakeItOff(play, model);
    if (option === "get-it-done") offerFreeInteract(play, model, LUCKY_BREAK);
    if (option === QUICK_STEP.id) {
      const halfMove = Math.floor(movementOf(play, model) / 2);
      offerMove(play, model, halfMove, { ...LUCKY_BREAK, ruling: "half-move" }, { gait: "move" });
    }
    if (option === "deadeye") {
      const amount = play.rules.numbers.luckyBreak.dice;
      addEffect(model, { rule: LUCKY_BREAK.rule, kind: "dice", amount, on: "roll", until: "activation" });
    }
  };
}

export function sufferCriticalFailure(play: Play, model: Model): void {
  shake(play, model, { rule: "critical-failure" });
}

export type TestResult = "passed" | "failed" | "critical-failure";

/** A Quality roll that is not an attack, with its Lucky Break. The caller deals with a Critical Failure. */
export function rollTest(
  play: Play,
  model: Model,
  purpose: RollPurpose,
  cite: Citation,
  waiting?: readonly Effect[],
): Roll {
  const roll = rollQuality(play, model, purpose, cite, waiting);
  if (earnsLuckyBreak(roll)) {
    const option = pick(play, model, LUCKY_BREAK, "Take a Lucky Break?", [DECLINE, ...luckyBreakOptions(play, model)]);
    if (option !== DECLINE.id) claimLuckyBreak(play, model, option)();
  }
  return roll;
}

export function testQuality(
  play: Play,
  model: Model,
  purpose: RollPurpose,
  cite: Citation,
  waiting?: readonly Effect[],
): TestResult {
  const roll = rollTest(play, model, purpose, cite, waiting);
  if (passes(play, roll)) return "passed";
  return isAll(roll, 1) ? "critical-failure" : "failed";
}

/** The Successes of an Action's roll that lists no Critical Failure of its own. */
export function rollForAction(play: Play, model: Model, cite: Citation, purpose: RollPurpose = "action"): number {
  const roll = rollTest(play, model, purpose, cite);
  if (isAll(roll, 1)) sufferCriticalFailure(play, model);
  return roll.successes;
}
