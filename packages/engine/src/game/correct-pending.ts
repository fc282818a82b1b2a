import { scriptedDice } from "@coffin-canyon/dice";
import type { Correction } from "../actions/correction.ts";
import { planCorrection } from "../flow/corrections.ts";
import { type Choice, takeDefault } from "../play/choices.ts";
import { createPlay, Log, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/types.ts";
import { cloneState } from "../state/state.ts";
import type { Advance, Pending } from "./frames.ts";

/** A correction made while an action waited: after so many answers at a choice, or so many faces at a roll. */
export interface Interjection {
  readonly order: Correction;
  readonly at: "answers" | "faces";
  readonly after: number;
}

/** Has each correction made again at the same point of the action, whenever that is run again. */
export function interject(play: Play, corrections: readonly Interjection[]): void {
  const { dice, choose } = play;
  const used = { answers: 0, faces: 0 };
  function reach(point: Interjection["at"], count: number): void {
    for (const { order, at, after } of corrections) {
      const work = at === point && after === used[point] && planCorrection(play, order);
      if (typeof work === "function") work();
    }
    used[point] += count;
  }
  play.choose = (choice) => {
    if (choice.kind !== "dice") reach("answers", 1);
    return choose(choice);
  };
  play.dice = {
    roll(count, sides) {
      reach("faces", count);
      return dice.roll(count, sides);
    },
  };
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * Corrects the record while a choice waits. Where the action so far would have gone just the same on the true record, it
 * is run on that, so that a pool of dice follows a corrected Quality. Otherwise what has happened stands.
 */
export function correctPending(
  rules: CompiledRules,
  choice: Choice,
  pending: Pending,
  order: Correction,
  run: (pending: Pending, reported?: number) => Advance | Refusal,
): Advance | Refusal {
  const soFar = run(pending);
  if ("code" in soFar) return soFar;
  const playFrom = (state: Pending["before"]): Play =>
    createPlay(cloneState(state), rules, scriptedDice([]), takeDefault, new Log());
  const check = planCorrection(playFrom(soFar.frame.state), order);
  if (typeof check !== "function") return check;
  const removes = order.do === "correct" && order.quality === 0;
  if (removes && choice.kind === "place" && choice.model === order.model)
    return refusal("choice-pending", `A choice comes first. ${choice.prompt}`, choice.rule);

  const at = choice.kind === "dice" ? "faces" : "answers";
  const corrections = [...(pending.corrections ?? []), { order, at, after: pending[at].length } as const];
  const inPlace = run({ ...pending, corrections }, soFar.events.length);
  const early = playFrom(pending.before);
  const work = planCorrection(early, order);
  if ("code" in inPlace || typeof work !== "function") return inPlace;
  work();
  const afresh = run({ ...pending, before: early.state });

  if (removes && pending.faces.length === 0 && ("code" in afresh || afresh.events[0]?.type === "called-off")) {
    return callOff(pending, order, run);
  }
  if ("code" in afresh || afresh.drawn.length > 0 || !afresh.frame.choice) return inPlace;
  const holds = same(afresh.events, soFar.events) && same(afresh.frame.state, inPlace.frame.state);
  return holds ? { ...afresh, events: inPlace.events } : inPlace;
}

/** The action needs a model that is gone, and has rolled nothing: it costs nothing, and only the corrections stand. */
function callOff(pending: Pending, last: Correction, run: (pending: Pending) => Advance | Refusal): Advance | Refusal {
  const start = { answers: [], faces: [], rolled: 0 };
  let { before } = pending;
  for (const { order } of pending.corrections ?? []) {
    const step = run({ ...start, before, action: { type: "warden", order } });
    if (!("code" in step) && !step.frame.choice) before = step.frame.state;
  }
  return run({ ...start, before, action: { type: "warden", order: last } });
}
