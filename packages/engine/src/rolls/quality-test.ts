import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, isHeeded } from "../dispatch/kit.ts";
import { DECLINE, pick } from "../play/choices.ts";
import type { Citation, RollPurpose } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { announce } from "../play/play.ts";
import type { Roll } from "../play/subjects.ts";
import type { Effect, Model } from "../state/state.ts";
import { claimLuckyBreak, earnsLuckyBreak, LUCKY_BREAK, luckyBreakOptions } from "./lucky-break.ts";
import { isAll, newRoll, passes, rollQuality } from "./quality-roll.ts";

export function sufferCriticalFailure(play: Play, model: Model): void {
  play.rules.consequences.shake(play, model, { rule: "critical-failure" });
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
  const outcome =
    isHeeded(play, model, HOOK.outcome) && firstAnswer(play, model, HOOK.outcome, newRoll(model, purpose, cite));
  if (outcome) {
    announce(play, outcome.rule, model, `${outcome.answer === "passed" ? "passes" : "fails"} without a roll`);
    return outcome.answer;
  }
  const roll = rollTest(play, model, purpose, cite, waiting);
  if (passes(roll)) return "passed";
  return isAll(roll, 1) ? "critical-failure" : "failed";
}

/** The Successes of an Action's roll that lists no Critical Failure of its own. */
export function rollForAction(play: Play, model: Model, cite: Citation, purpose: RollPurpose = "action"): number {
  const roll = rollTest(play, model, purpose, cite);
  if (isAll(roll, 1)) sufferCriticalFailure(play, model);
  return roll.successes;
}
