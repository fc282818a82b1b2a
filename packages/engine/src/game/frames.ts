import { type DiceSource, diceFrom, type RandomState } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import type { Plan } from "../actions/costs.ts";
import { listAnswers } from "../actions/list.ts";
import { planAction } from "../actions/plan.ts";
import { isCorrection } from "../flow/corrections.ts";
import { type Deployment, openGame } from "../flow/opening.ts";
import { type Answer, ask, type Choice } from "../play/choices.ts";
import { counted, type GameEvent } from "../play/events.ts";
import { createPlay, type Play } from "../play/play.ts";
import { BadAnswer, type Refusal, refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/types.ts";
import { byId, cloneState, type State } from "../state/state.ts";
import { type Answered, AnswerSheet, answerTo } from "./answers.ts";
import { correctPending, type Interjection, interject } from "./correct-pending.ts";
import { GameLog } from "./game-log.ts";
import { Tape, wrongDice } from "./tape.ts";

// Rule code runs straight through and simply asks for each choice. To stop at one, the run is abandoned there. When the
// answer comes, the action is run again from its start with the same dice and one more answer.

/** An action under way, with all that is needed to run it again. */
export interface Pending {
  readonly before: State;
  readonly action: Action | { readonly type: "open"; readonly deployment: Deployment };
  readonly answers: readonly Answered[];
  /** The faces rolled so far, and then any given beforehand that are still to be used. */
  readonly faces: readonly number[];
  /** How many of the faces have been rolled. */
  readonly rolled: number;
  readonly corrections?: readonly Interjection[];
}

/** Where a game stands, dice apart. */
export interface Position {
  readonly state: State;
  readonly choice: Choice | null;
  readonly pending: Pending | null;
}

/** A game between two calls. Plain data, never changed once made. */
export interface Frame extends Position {
  readonly random: RandomState;
}

/** What stays the same through a game. */
export interface Table {
  readonly rules: CompiledRules;
  /** Null for the seeded dice. */
  readonly dice: DiceSource | "manual" | null;
}

export interface Advance {
  readonly frame: Frame;
  readonly events: readonly GameEvent[];
  /** The faces that the game's own dice rolled in this call. */
  readonly drawn: readonly number[];
}

/** One run of an action. */
export interface Attempt {
  readonly pending: Pending;
  /** `given`: the faces came with the action, and no more are drawn. `once`: a table has asked for one roll. */
  readonly source: "own" | "given" | "once";
  /** The answer that this run adds, if it adds one. */
  readonly newest?: Answered;
  /** Whether this run adds the faces that a table was asked for. */
  readonly bringsRoll?: boolean;
  /** Whether faces from an earlier call are set aside where they do not fit. To refuse them would stall the game. */
  readonly isLenient?: boolean;
  /** How many events to leave out, where it is not those before the last answer or roll. */
  readonly reported?: number;
}

// Not an Error, whose stack trace would cost more than the action.
class Stop {
  readonly choice: Choice;

  constructor(choice: Choice) {
    this.choice = choice;
  }
}

const ROLL_FOR_ME = { id: "roll", label: "Roll for me" };
const SET_ASIDE = "Dice that were given beforehand do not fit the roll, and are set aside.";
const MOST_TRIALS = 64;

export function sideToAct({ state, choice }: Position): string {
  return choice?.side ?? byId(state.models, state.active?.model)?.side ?? state.turn;
}

function diceChoice({ state, rules, log }: Play, count: number, sides: number): Choice {
  const { cite, model, pool } = log?.throwing ?? {};
  return {
    kind: "dice",
    side: model && !model.haunt ? model.side : state.turn,
    ...(model && { model: model.id }),
    rule: cite?.rule ?? "the-quality-die-pool",
    prompt: `Roll ${count}d${sides}.`,
    options: [ROLL_FOR_ME],
    count,
    sides,
    ...(pool && { pool, successOn: rules.numbers.success.face }),
  };
}

export function planOf(play: Play, { action }: Pending): Plan {
  return action.type === "open" ? () => openGame(play, action.deployment) : planAction(play, action);
}

/** Runs an action from its start, up to its end or to the first choice that has no answer yet. */
export function run(table: Table, attempt: Attempt, seedState: RandomState): Advance | Refusal {
  const { pending, source, newest, bringsRoll, isLenient } = attempt;
  const random: RandomState = [...seedState];
  const state = cloneState(pending.before);
  const log = new GameLog(pending.before, state);
  const sheet = new AnswerSheet(pending.answers, newest);
  const drawn: number[] = [];
  // What came before the last answer, or before the roll that was asked for, has been reported by an earlier call.
  let reported = 0;
  let mayDraw = table.dice !== "manual" || source === "once";
  const draw = (count: number, sides: number): number[] => {
    if (!mayDraw) ask(play, diceChoice(play, count, sides));
    if (source === "given")
      throw wrongDice(`A further roll needs ${counted(count, "die", "dice")}, and none are given.`);
    mayDraw = table.dice !== "manual";
    const faces = (table.dice && table.dice !== "manual" ? table.dice : diceFrom(random)).roll(count, sides);
    drawn.push(...faces);
    return faces;
  };
  const setAside = (): void => log.add({ type: "reminder" }, { rule: "the-quality-die-pool" }, null, SET_ASIDE);
  const tape = new Tape(pending.faces, draw, isLenient ? setAside : undefined);
  const roll = (count: number, sides: number): number[] => {
    if (bringsRoll && tape.used <= pending.rolled) reported = log.events.length;
    return tape.roll(count, sides);
  };
  const choose = (choice: Choice): Answer => {
    const answer = sheet.take(choice);
    if (!answer) throw new Stop(choice);
    reported = log.events.length;
    return answer;
  };
  const play: Play = createPlay(state, table.rules, { roll }, choose, log);
  if (pending.corrections) interject(play, pending.corrections);
  let choice: Choice | null = null;
  try {
    const plan = planOf(play, pending);
    if (typeof plan === "function") {
      plan();
      tape.finish();
    } else if (pending.answers.length === 0) return plan;
    // The table's answer has shown that the action cannot be taken after all.
    else
      log.add(
        { type: "called-off" },
        { rule: plan.rule ?? "common-actions" },
        null,
        `Nothing happens. ${plan.message}`,
      );
    log.close(attempt.reported ?? reported);
  } catch (error) {
    if (error instanceof Stop) choice = error.choice;
    else if (!(error instanceof BadAnswer)) throw error;
    else if (error.refusal.code === "wrong-dice" || !sheet.latest || sheet.latest === newest) return error.refusal;
    else {
      // An answer that an earlier release accepted is asked for again.
      const answers = pending.answers.filter((entry) => entry !== sheet.latest);
      return run(table, { ...attempt, pending: { ...pending, answers } }, seedState);
    }
  }
  const waiting = choice && { ...pending, answers: sheet.keyed(), faces: tape.faces, rolled: tape.used };
  return {
    frame: { state, choice, pending: waiting, random },
    events: log.events.slice(attempt.reported ?? reported),
    drawn,
  };
}

export function firstAttempt(before: State, action: Pending["action"]): Attempt {
  const faces = "dice" in action ? action.dice : undefined;
  return { pending: { before, action, answers: [], faces: faces ?? [], rolled: 0 }, source: faces ? "given" : "own" };
}

/** The run that an action or an answer calls for. */
export function attemptAt({ state, choice, pending }: Position, action: Action): Attempt | Refusal {
  if (!choice || !pending) return firstAttempt(state, action);
  if (action.type !== "choose") return refusal("choice-pending", `A choice comes first. ${choice.prompt}`, choice.rule);
  const { type: _type, dice, ...answer } = action;
  const faces = [...pending.faces, ...(dice ?? [])];
  if (choice.kind === "dice") {
    if (dice ? dice.length !== choice.count : action.option !== ROLL_FOR_ME.id)
      return refusal("wrong-dice", `Give ${counted(choice.count ?? 0, "face", "faces")} as dice, or the option roll.`);
    return { pending: { ...pending, faces }, source: dice ? "given" : "once", bringsRoll: true, isLenient: !dice };
  }
  if (answer.path && choice.kind !== "move" && choice.kind !== "place")
    return refusal("bad-answer", "This choice takes no path.");
  const newest = answerTo(choice, answer);
  const answers = [...pending.answers, newest];
  return { pending: { ...pending, answers, faces }, source: dice ? "given" : "own", newest, isLenient: !dice };
}

/** Why the faces that wait behind a choice are wrong, if they are wrong whatever the answers. */
function misfitIn(rules: CompiledRules, frame: Frame, trials: { left: number }): Refusal | null {
  const { choice, pending } = frame;
  const isListable = choice?.kind === "pick" || choice?.kind === "question";
  if (!isListable || !pending || pending.rolled === pending.faces.length) return null;
  let misfit: Refusal | null = null;
  for (const answer of listAnswers(choice)) {
    const attempt = attemptAt(frame, answer);
    if (trials.left-- <= 0 || "code" in attempt) return null;
    const next = run({ rules, dice: "manual" }, { ...attempt, isLenient: false }, frame.random);
    const fault = "code" in next ? next : misfitIn(rules, next.frame, trials);
    if (!fault) return null;
    misfit ??= fault;
  }
  return misfit;
}

/** The frame that an action leads to. The one given is left as it was. */
export function advance(table: Table, frame: Frame, action: Action): Advance | Refusal {
  const { choice, pending, random } = frame;
  if (choice && pending && action.type === "warden" && isCorrection(action.order)) {
    const again = (next: Pending, reported = 0): Advance | Refusal =>
      run(table, { pending: next, source: "own", reported }, random);
    return correctPending(table.rules, choice, pending, action.order, again);
  }
  const attempt = attemptAt(frame, action);
  const next = "code" in attempt ? attempt : run(table, attempt, random);
  if ("code" in next || !action.dice) return next;
  return misfitIn(table.rules, next.frame, { left: MOST_TRIALS }) ?? next;
}
