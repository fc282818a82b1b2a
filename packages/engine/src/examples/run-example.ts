import { type DiceSource, type Seed, scriptedDice, seededDice } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { planAction } from "../actions/plan.ts";
import { openGame } from "../flow/opening.ts";
import type { Choice } from "../play/choices.ts";
import { counted, type GameEvent } from "../play/events.ts";
import { createPlay, Log } from "../play/play.ts";
import { BadAnswer, type Refusal } from "../play/refusal.ts";
import { compiled, withRulings } from "../rules/bind.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { initialState } from "../setup/initial-state.ts";
import { knowingTraits } from "../state/known-traits.ts";
import { atPath, parseData } from "../state/schema-parts.ts";
import { byId, cloneState, inPlay, NEUTRAL, type State } from "../state/state.ts";
import type { GameView } from "../state/view.ts";
import { checkExpectations, type ExampleFailure } from "./expectations.ts";
import { type Example, type ExampleStep, exampleSchema } from "./schema.ts";
import { actionOf, checkNames, chooserFor, withIds } from "./steps.ts";

/** How to run an example. */
export interface ExampleOptions {
  readonly rules?: Rules;
  /**
   * Lets the seed roll any die that a step does not list, and drops listed faces that are not needed. Expectations are
   * then not checked. It is for trying an example with other cards, rulings or dice.
   */
  readonly improvise?: Seed;
  /**
   * For each step, the answer to each of its choices in turn, as `rule/option` with the ids that `choices` gives. An
   * answer that does not fit its choice is passed over, and the step's own stands.
   */
  readonly answers?: readonly (readonly string[])[];
}

/** A choice that came up in a step. */
export interface ExampleChoice extends Choice {
  /** The id of the option taken. Null where the step gives a place of its own. */
  readonly taken: string | null;
}

/** One step of an example, as it was played. */
export interface ExampleStepResult {
  /** Null for the start of the game. */
  readonly action: Action | null;
  readonly events: readonly GameEvent[];
  /** Every face rolled, in order. */
  readonly dice: readonly number[];
  /** What the players were asked, in order, and what they answered. */
  readonly choices: readonly ExampleChoice[];
  readonly refusal: Refusal | null;
  /** The game after the step. */
  readonly state: GameView;
}

/** What came of an example. */
export interface ExampleResult {
  readonly title: string;
  readonly passed: boolean;
  readonly failures: readonly ExampleFailure[];
  /** The game before the first step. */
  readonly start: GameView;
  /** The steps, up to the first that could not be played. */
  readonly steps: readonly ExampleStepResult[];
  /** How each model and terrain piece ended, in words, by id. */
  readonly outcome: Readonly<Record<string, string>>;
}

function startingState(example: Example, rules: CompiledRules): State {
  const named = [...new Set(Object.values(example.models).map(({ side }) => side))].filter((id) => id !== NEUTRAL);
  const sides = example.sides ?? named.sort().map((id) => ({ id }));
  const first = example.first ?? (example.steps[0]?.start ? undefined : sides[0]?.id);
  if (example.board === "table")
    throw new InputError("bad-example", "An example is played on a board.", { path: ["board"] });
  return initialState({ ...example, sides, first, victory: { lastSide: "plays-on", ...example.victory } }, rules);
}

function diceFor(listed: readonly number[], rolled: number[], spare: DiceSource | null): DiceSource {
  const script = scriptedDice(listed);
  return {
    roll(count: number, sides: number): number[] {
      const given = listed.slice(rolled.length, rolled.length + count).filter((face) => face <= sides);
      const faces = spare ? [...given, ...spare.roll(count - given.length, sides)] : script.roll(count, sides);
      rolled.push(...faces);
      return faces;
    },
  };
}

function playStep(
  before: State,
  step: ExampleStep,
  rules: CompiledRules,
  spare: DiceSource | null,
  answers: readonly string[],
  onChoice: (choice: Choice) => void,
): ExampleStepResult & { state: State } {
  const state = cloneState(before);
  const log = new Log();
  const dice: number[] = [];
  const choices: ExampleChoice[] = [];
  const chooser = chooserFor(step, state);
  const choose: typeof chooser = (choice) => {
    onChoice(choice);
    const given = choice.options.find(({ id }) => `${choice.rule}/${id}` === answers[choices.length]);
    const answer = given ? { option: given.id } : chooser(choice);
    choices.push({ ...choice, taken: answer.option ?? null });
    return answer;
  };
  const play = createPlay(state, rules, diceFor(step.dice ?? [], dice, spare), choose, log);
  const action = step.start ? null : actionOf(step, state);
  const active = byId(state.models, state.active?.model);
  try {
    // An example need not end the activation of a model that is no longer there.
    const ending = step.activate && active && !inPlay(active) && planAction(play, { type: "end" });
    if (typeof ending === "function") ending();
    const plan = action ? planAction(play, action) : () => openGame(play, "auto");
    if (typeof plan !== "function") return { action, events: [], dice: [], choices: [], refusal: plan, state: before };
    plan();
  } catch (error) {
    if (!(error instanceof BadAnswer)) throw error;
    return { action, events: [], dice: [], choices: [], refusal: error.refusal, state: before };
  }
  return { action, events: log.events, dice, choices, refusal: null, state };
}

/** Why a step did not go as written, if it did not. */
function faultIn(
  { refused = false, dice = [] }: ExampleStep,
  { refusal, dice: rolled }: ExampleStepResult,
): [key: string | null, message: string] | null {
  if (refusal && !refused) return [null, `The step was refused. ${refusal.message}`];
  if (!refusal && refused) return ["refused", "The step should be refused, and was allowed."];
  if (typeof refused === "string" && refusal?.code !== refused)
    return ["refused", `The step was refused as ${refusal?.code}, not as ${refused}.`];
  return !refusal && dice.length > rolled.length
    ? ["dice", `The step rolled ${counted(rolled.length, "die", "dice")}, and lists ${dice.length}.`]
    : null;
}

function outcomeOf({ models, terrain }: State): Record<string, string> {
  const place = (at: readonly number[] | null): string =>
    at ? `, at ${at.map((inches) => Math.round(inches * 100) / 100).join(", ")}` : "";
  return Object.fromEntries([
    ...models.map((model) => [
      model.id,
      inPlay(model) ? `Quality ${model.quality}, ${model.morale}${place(model.at)}` : model.status,
    ]),
    ...terrain.map(({ id, is }) => [id, is.join(", ") || "open"]),
  ]);
}

/**
 * Plays an example, given as the data that its YAML holds, and checks what it expects.
 *
 * @throws {@link InputError} for a malformed example, with the path to the fault.
 * @example
 * ```ts
 * import { runExample } from "coffin-canyon/examples";
 *
 * const { passed } = runExample({
 *   title: "One Success beyond Defense is one damage",
 *   models: { ox: { side: "a", card: "Q2", at: [5, 5] }, elk: { side: "b", card: "Q3", at: [6, 5] } },
 *   steps: [{ activate: "ox" }, { attack: "elk", dice: [4, 2], expect: { elk: { quality: 2 } } }],
 * });
 * console.log(passed);
 * ```
 */
export function runExample(data: unknown, options: ExampleOptions = {}): ExampleResult {
  return watchExample(data, options);
}

/** {@link runExample}, telling `onChoice` of each choice that comes up in a step. */
export function watchExample(
  data: unknown,
  options: ExampleOptions,
  onChoice?: (choice: Choice, step: number) => void,
): ExampleResult {
  return knowingTraits(compiled(options.rules), () => playExample(data, options, onChoice));
}

function playExample(
  data: unknown,
  options: ExampleOptions,
  onChoice?: (choice: Choice, step: number) => void,
): ExampleResult {
  const example = parseData(exampleSchema, data, "bad-example");
  const rules = atPath(["rulings"], () => withRulings(compiled(options.rules), example.rulings));
  const spare = options.improvise === undefined ? null : seededDice(options.improvise);
  const start = startingState(example, rules);
  if (!example.steps[0]?.start)
    openGame(createPlay(start, rules, scriptedDice([]), chooserFor({}, start), null), "done");
  const states = [start];
  const steps: ExampleStepResult[] = [];
  const failures: ExampleFailure[] = [];
  let state = start;
  for (const [index, step] of example.steps.entries()) {
    const path = ["steps", index];
    if (step.start && index > 0)
      throw new InputError("bad-example", "Only the first step may start the game.", { path });
    try {
      atPath(path, () => checkNames(step, state, rules));
      const played = playStep(state, withIds(step, rules), rules, spare, options.answers?.[index] ?? [], (choice) =>
        onChoice?.(choice, index),
      );
      steps.push(played);
      state = played.state;
      const fault = spare ? null : faultIn(step, played);
      if (fault) {
        failures.push({ path: fault[0] ? [...path, fault[0]] : path, message: fault[1] });
        break;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.code === "bad-face") throw new InputError(error.code, error.reason, { path: [...path, "dice"] });
      if (spare && error.code === "unknown-name") break;
      if (error.code !== "dice-missing") throw error;
      failures.push({ path: step.dice ? [...path, "dice"] : path, message: error.reason });
      break;
    }
    if (!spare) failures.push(...checkExpectations(state, states, step, path));
    states.push(state);
  }
  return { title: example.title, passed: failures.length === 0, failures, start, steps, outcome: outcomeOf(state) };
}
