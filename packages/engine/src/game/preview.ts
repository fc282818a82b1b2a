import type { DiceSource } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { distance } from "../geometry/points.ts";
import { Explorer } from "../odds/explorer.ts";
import { add, NEVER } from "../odds/fraction.ts";
import { assumer } from "../odds/scene.ts";
import { type Odds, Summary } from "../odds/summary.ts";
import { takeDefault } from "../play/choices.ts";
import type { Citation, GameEvent, Line } from "../play/events.ts";
import { createPlay, type Play } from "../play/play.ts";
import { BadAnswer, type Refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/types.ts";
import { byId, cloneState, type Model, type State } from "../state/state.ts";
import { AnswerSheet } from "./answers.ts";
import { interject } from "./correct-pending.ts";
import { type Attempt, advance, attemptAt, type Frame, firstAttempt, planOf } from "./frames.ts";
import { GameLog } from "./game-log.ts";
import { freeze } from "./sharing.ts";
import { Tape } from "./tape.ts";

/** A roll that an action would call for, other than an attack. */
export interface PreviewTest extends Citation {
  readonly model?: string;
  readonly dice: number;
  /** What makes up the pool of a Quality roll. */
  readonly pool: readonly Line[];
}

/** What may become of one model. */
export interface ModelOdds extends Odds {
  readonly model: string;
}

/**
 * Whether an action is legal, and what it costs and risks. Later choices are taken to go their default way. At a real
 * table, the action is taken to be in range and in sight.
 */
export type Preview =
  | { readonly ok: false; readonly reason: Refusal }
  | {
      readonly ok: true;
      /** The Actions that it spends. */
      readonly actions: number;
      /** The length of the path that the model would take, and the inches that would be left of its Move. */
      readonly inches: number;
      readonly inchesLeft: number;
      /** The tests that it causes, in order, if each one is passed. */
      readonly tests: readonly PreviewTest[];
      /** What makes up the dice of an attack that is still to be rolled. */
      readonly pool: readonly Line[];
      /** For an attack, what it may do to the model that it falls on. Worked out when first read, as `outcomes` is. */
      readonly odds: ModelOdds | null;
      /** Each model whose Quality or Morale may change. Null where the dice can fall in too many ways to count. */
      readonly outcomes: readonly ModelOdds[] | null;
    };

/** Neither a Success nor a Critical Failure. */
const MISS = 2;
const ANY_DICE: DiceSource = { roll: (count) => Array<number>(count).fill(MISS) };

/** Plays the attempt to its end: first with its own answers and faces, and then with the play's. */
function rehearse(play: Play, { pending, bringsRoll }: Attempt, onResume: () => void = () => {}): void {
  const { dice, choose } = play;
  const sheet = new AnswerSheet(pending.answers);
  const tape = new Tape(
    pending.faces,
    (count, sides) => dice.roll(count, sides),
    () => {},
  );
  let isPlanning = true;
  play.dice = {
    roll(count: number, sides: number): number[] {
      if (bringsRoll && tape.used <= pending.rolled) onResume();
      return tape.roll(count, sides);
    },
  };
  play.choose = (choice) => {
    const answer = sheet.take(choice);
    if (answer) onResume();
    return answer ?? (isPlanning && choice.kind === "question" ? takeDefault(choice) : choose(choice));
  };
  if (pending.corrections) interject(play, pending.corrections);
  try {
    const plan = planOf(play, pending);
    isPlanning = false;
    if (typeof plan === "function") plan();
  } catch (error) {
    // Only an answer from another release's save can fail here, and then the rest is not known.
    if (!(error instanceof BadAnswer)) throw error;
  }
  Object.assign(play, { dice, choose });
}

/** The action as it goes when every test is passed and every attack misses. */
function dryRun(rules: CompiledRules, attempt: Attempt): { state: State; all: GameEvent[]; coming: GameEvent[] } {
  const state = cloneState(attempt.pending.before);
  const log = new GameLog(attempt.pending.before, state);
  const roll = (count: number, sides: number): number[] =>
    Array<number>(count).fill(log.throwing?.cite.rule.endsWith("-attacks") ? Math.min(MISS, sides) : sides);
  let reported = 0;
  rehearse(createPlay(state, rules, { roll }, assumer(rules, new Set()), log), attempt, () => {
    reported = log.events.length;
  });
  return { state, all: log.events, coming: log.events.slice(reported) };
}

function outcomesOf(rules: CompiledRules, now: State, attempt: Attempt, target?: string): ModelOdds[] | null {
  const state = cloneState(attempt.pending.before);
  const actor = byId(now.models, now.active?.model);
  const assumed = new Set<string>();
  const summaries = new Map<string, Summary>();
  let counted = NEVER;
  try {
    new Explorer(rules, assumer(rules, assumed)).explore(
      state,
      (play) => rehearse(play, attempt),
      (chance) => {
        now.models.forEach((was, index) => {
          const model = state.models[index] ?? was;
          let summary = summaries.get(was.id);
          if (!summary && (was.id === target || model.quality !== was.quality || model.morale !== was.morale)) {
            summary = new Summary(rules, was, ...(actor ? [actor] : ([] as Model[])));
            summaries.set(was.id, summary);
            if (counted !== NEVER) summary.note(was, counted);
          }
          summary?.note(model, chance);
        });
        counted = add(counted, chance);
      },
    );
  } catch (error) {
    if (error instanceof InputError && error.code.startsWith("too-many")) return null;
    throw error;
  }
  return [...summaries].map(([model, summary]) => ({ model, ...summary.odds(), assumed: [...assumed] }));
}

function testIn(event: GameEvent): PreviewTest[] {
  const { rule, ruling, model } = event;
  const about = { rule, ...(ruling && { ruling }), ...(model !== undefined && { model }) };
  if (event.type === "dice") return [{ ...about, dice: event.faces.length, pool: [] }];
  const isTest = event.type === "roll" && event.purpose !== "attack";
  return isTest ? [{ ...about, dice: event.thrown.length, pool: event.pool }] : [];
}

function inchesIn(event: GameEvent): number {
  if (event.type !== "moved" || !event.from) return 0;
  const { from, path } = event;
  return path.reduce((sum, to, index) => sum + distance(path[index - 1] ?? from, to), 0);
}

/** Runs the action through the rules' own code, with dice that are never the game's. */
export function previewAt(rules: CompiledRules, frame: Frame, action: Action): Preview {
  const tried = advance({ rules, dice: ANY_DICE }, frame, action);
  if ("code" in tried) return { ok: false, reason: tried };
  const resumed = attemptAt(frame, action);
  // A correction is taken while a choice waits, and is no part of the action under way.
  const attempt = "code" in resumed ? firstAttempt(frame.state, action) : resumed;
  const now = frame.state;
  const { state, all, coming } = dryRun(rules, attempt);
  const actor = now.active?.model;
  const goesOn = actor !== undefined && state.active?.model === actor;
  const mover = frame.choice?.model ?? actor;
  const taken = attempt.pending.action;
  const strike = all.find(({ type, model }) => type === "attack" && model === actor);
  const target = strike?.type === "attack" ? strike.target : taken.type === "attack" ? taken.target : undefined;
  const attackRoll = coming.find(
    (event) => event.type === "roll" && event.purpose === "attack" && event.model === actor,
  );
  let outcomes: readonly ModelOdds[] | null | undefined;
  const workedOut = (): readonly ModelOdds[] | null => {
    if (outcomes === undefined) outcomes = freeze(outcomesOf(rules, now, attempt, target));
    return outcomes;
  };
  return Object.freeze({
    ok: true,
    actions: goesOn ? Math.max(0, now.activation.actionsLeft - state.activation.actionsLeft) : 0,
    inches: coming.reduce((sum, event) => sum + (event.model === mover ? inchesIn(event) : 0), 0),
    inchesLeft: goesOn ? (state.active?.moveLeft ?? 0) : 0,
    tests: freeze(coming.flatMap(testIn)),
    pool: freeze(attackRoll?.type === "roll" ? attackRoll.pool : []),
    get odds(): ModelOdds | null {
      return target === undefined ? null : (workedOut()?.find(({ model }) => model === target) ?? null);
    },
    get outcomes(): readonly ModelOdds[] | null {
      return workedOut();
    },
  });
}
