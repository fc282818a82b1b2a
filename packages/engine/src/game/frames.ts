import { type DiceSource, diceFrom, type RandomState } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { planAction } from "../actions/plan.ts";
import { isCorrection } from "../flow/corrections.ts";
import { type Deployment, openGame } from "../flow/opening.ts";
import { type Answer, ask, type Choice } from "../play/choices.ts";
import { counted, type GameEvent } from "../play/events.ts";
import { createPlay, Log, type Play } from "../play/play.ts";
import { BadAnswer, type Refusal, refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/rules.ts";
import { cloneState, type State } from "../state/state.ts";
import { correctPending, type Interjection, interject } from "./correct-pending.ts";

// Rule code runs straight through and simply asks for each choice. To stop at one, the run is abandoned there. When the
// answer comes, the action is run again from its start with the same dice and one more answer.

/** An action under way, with all that is needed to run it again. */
export interface Pending {
  readonly before: State;
  readonly action: Action | { readonly type: "open"; readonly deployment: Deployment };
  readonly answers: readonly Answer[];
  /** The faces rolled so far, and any given beforehand that are still to be used. */
  readonly faces: readonly number[];
  /** How many of its events have been reported. */
  readonly reported: number;
  readonly corrections?: readonly Interjection[];
}

/** A game between two calls. Plain data, never changed once made. */
export interface Frame {
  readonly state: State;
  readonly choice: Choice | null;
  readonly pending: Pending | null;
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

class Stop extends Error {
  readonly choice: Choice;

  constructor(choice: Choice) {
    super(choice.prompt);
    this.choice = choice;
  }
}

const ROLL_FOR_ME = { id: "roll", label: "Roll for me" };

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

function wrongDice(message: string): BadAnswer {
  return new BadAnswer(refusal("wrong-dice", message));
}

/** Dice that first repeat a tape of faces, and then draw more and add them to it. */
class Tape implements DiceSource {
  readonly faces: number[];
  private readonly draw: DiceSource["roll"];
  used = 0;

  constructor(faces: readonly number[], draw: DiceSource["roll"]) {
    this.faces = [...faces];
    this.draw = draw;
  }

  roll(count: number, sides: number): number[] {
    if (this.used === this.faces.length) this.faces.push(...this.draw(count, sides));
    const faces = this.faces.slice(this.used, this.used + count);
    if (faces.length < count)
      throw wrongDice(`A roll needs ${counted(count, "die", "dice")}, and only ${faces.length} are given.`);
    if (faces.some((face) => !Number.isInteger(face) || face < 1 || face > sides)) {
      throw wrongDice(`${faces.join(", ")} is not a roll of ${count}d${sides}.`);
    }
    this.used += count;
    return faces;
  }
}

/** Runs an action from its start, up to its end or to the first choice that has no answer yet. */
function run(
  table: Table,
  pending: Pending,
  seedState: RandomState,
  source: "own" | "given" | "once",
): Advance | Refusal {
  const { before, action, answers, reported } = pending;
  const random: RandomState = [...seedState];
  const log = new Log();
  let answered = 0;
  let mayDraw = table.dice !== "manual" || source === "once";
  const tape = new Tape(pending.faces, (count, sides) => {
    if (!mayDraw) ask(play, diceChoice(play, count, sides));
    if (source === "given")
      throw wrongDice(`A further roll needs ${counted(count, "die", "dice")}, and none are given.`);
    mayDraw = table.dice !== "manual";
    return (table.dice && table.dice !== "manual" ? table.dice : diceFrom(random)).roll(count, sides);
  });
  const choose = (choice: Choice): Answer => {
    const answer = choice.kind === "dice" ? undefined : answers[answered++];
    if (!answer) throw new Stop(choice);
    return answer;
  };
  const play: Play = createPlay(cloneState(before), table.rules, tape, choose, log);
  if (pending.corrections) interject(play, pending.corrections);
  let choice: Choice | null = null;
  try {
    const plan = action.type === "open" ? () => openGame(play, action.deployment) : planAction(play, action);
    if (typeof plan === "function") plan();
    else if (answers.length === 0) return plan;
    // The table's answer has shown that the action cannot be taken after all.
    else
      log.add(
        { type: "called-off" },
        { rule: plan.rule ?? "common-actions" },
        null,
        `Nothing happens. ${plan.message}`,
      );
    const spare = tape.faces.length - tape.used;
    if (spare > 0 && typeof plan === "function")
      return refusal("wrong-dice", `${counted(spare, "face is", "faces are")} left over.`);
  } catch (error) {
    if (error instanceof BadAnswer) return error.refusal;
    if (!(error instanceof Stop)) throw error;
    choice = error.choice;
  }
  return {
    frame: {
      state: play.state,
      choice,
      pending: choice && { ...pending, faces: tape.faces, reported: log.events.length },
      random,
    },
    events: log.events.slice(reported),
    drawn: tape.faces.slice(pending.faces.length),
  };
}

export function open(table: Table, state: State, deployment: Deployment, random: RandomState): Advance | Refusal {
  return run(
    table,
    { before: state, action: { type: "open", deployment }, answers: [], faces: [], reported: 0 },
    random,
    "own",
  );
}

/** The frame that an action leads to. The one given is left as it was. */
export function advance(table: Table, { state, choice, pending, random }: Frame, action: Action): Advance | Refusal {
  const given = action.dice ?? [];
  const source = action.dice ? "given" : "own";
  if (!choice || !pending)
    return run(table, { before: state, action, answers: [], faces: given, reported: 0 }, random, source);
  if (action.type === "warden" && isCorrection(action.order))
    return correctPending(table.rules, choice, pending, action.order, (next) => run(table, next, random, "own"));
  if (action.type !== "choose") return refusal("choice-pending", `A choice comes first. ${choice.prompt}`, choice.rule);
  const faces = [...pending.faces, ...given];
  if (choice.kind !== "dice") {
    const { type: _type, dice: _dice, ...answer } = action;
    if (answer.path && choice.kind !== "move" && choice.kind !== "place")
      return refusal("bad-answer", "This choice takes no path.");
    return run(table, { ...pending, answers: [...pending.answers, answer], faces }, random, source);
  }
  if (action.dice ? given.length !== choice.count : action.option !== ROLL_FOR_ME.id) {
    return refusal("wrong-dice", `Give ${counted(choice.count ?? 0, "face", "faces")} as dice, or the option roll.`);
  }
  return run(table, { ...pending, faces }, random, action.dice ? "given" : "once");
}
