import type { Rules } from "../rules/types.ts";
import { byId, type State } from "../state/state.ts";
import { matches } from "./expectations.ts";
import { type ExampleStepResult, runExample } from "./run-example.ts";
import type { Example, ExampleStep } from "./schema.ts";
import { inWords, writtenFacts } from "./written-facts.ts";

/** One way in which an example goes otherwise than it is written. */
export interface ExampleChange {
  /** The step, counted from 1. */
  readonly step: number;
  /** What differs, such as "Dice" or "ranger's Quality". */
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

type Note = (what: string, before: unknown, after: unknown) => void;
type Expectations = NonNullable<ExampleStep["expect"]>;

const FACT_NAMES: Readonly<Record<string, string>> = { at: "place", is: "kind", morale: "Morale" };

function show(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "none");
}

function factName(id: string, key: string, value: unknown): string {
  if (typeof value === "boolean") return `${id} is ${key}`;
  return `${id === "game" ? "The game" : id}'s ${FACT_NAMES[key] ?? inWords(key)}`;
}

function mendExpectations(expect: Expectations, states: readonly State[], note: Note): Expectations {
  const entries = Object.entries(expect).flatMap(([id, wanted]) => {
    const wasTerrain = states.some(({ terrain }) => byId(terrain, id));
    const gone: Record<string, unknown> | undefined = wasTerrain ? { is: [], removed: true } : undefined;
    const facts = writtenFacts(states.at(-1) as State, id) ?? gone;
    if (!facts) {
      note(`${id} appears`, true, false);
      return [];
    }
    const own = Object.entries(wanted).flatMap(([key, value]) => {
      const actual = facts[key];
      if (matches(key, value, actual)) return [[key, value]];
      note(factName(id, key, value), value, actual);
      return actual === undefined || (key === "at" && actual === null) ? [] : [[key, actual]];
    });
    return own.length > 0 ? [[id, Object.fromEntries(own)]] : [];
  });
  return Object.fromEntries(entries);
}

function mendStep(step: ExampleStep, { refusal, dice }: ExampleStepResult, states: State[], note: Note): ExampleStep {
  const mended = { ...step };
  if (refusal && step.refused !== true && step.refused !== refusal.code) {
    note("The step", step.refused ? "refused for another reason" : "allowed", `refused. ${refusal.message}`);
    mended.refused = step.refused ? refusal.code : true;
    delete mended.dice;
  } else if (!refusal && step.refused) {
    note("The step", "refused", "allowed");
    delete mended.refused;
  }
  if (!refusal && dice.join() !== (step.dice ?? []).join()) {
    note("Dice", step.dice, dice);
    if (dice.length > 0) mended.dice = [...dice];
    else delete mended.dice;
  }
  if (step.expect) {
    mended.expect = mendExpectations(step.expect, states, note);
    if (Object.keys(mended.expect).length === 0) delete mended.expect;
  }
  return mended;
}

/**
 * Rewrites an example to say what happens under some rules. Its steps and dice stay as far as they can: a face that is
 * not needed goes, and one that is missing is rolled, with the title as the seed. Undefined where no rewriting helps.
 *
 * @throws InputError for an example that cannot be played at all.
 */
export function mendExample(data: unknown, rules?: Rules): { data: unknown; changes: ExampleChange[] } | undefined {
  const written = runExample(data, { rules });
  if (written.passed) return { data, changes: [] };
  const example = data as Example;
  const played = runExample(data, { rules, improvise: written.title });
  const changes: ExampleChange[] = [];
  const states = [played.start as State];
  const steps = example.steps.flatMap((step, index) => {
    const note: Note = (what, before, after) =>
      changes.push({ step: index + 1, what, before: show(before), after: show(after) });
    const result = played.steps[index];
    if (!result) {
      note("The step", "played", "dropped, since it can no longer be reached");
      return [];
    }
    states.push(result.state as State);
    return [mendStep(step, result, states, note)];
  });
  const mended = { ...example, steps };
  return steps.length > 0 && runExample(mended, { rules }).passed ? { data: mended, changes } : undefined;
}
