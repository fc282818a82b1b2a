import { atPath, InputError, parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { readBoard, spacesSchema } from "../board/board.ts";
import type { Explained } from "../log.ts";
import { facesSchema } from "../mission/actions.ts";
import { missionFrom } from "../mission/mission.ts";
import { type Rules, rulesOf, type WithRules, withRulings } from "../rules/rules.ts";
import { listOf, type Path } from "../schema-parts.ts";
import { type ExampleState, type Play, readStep, type StepReport } from "./steps.ts";

/** How a worked example went. */
export interface ExampleResult {
  /** The example's own title. */
  readonly title: string;
  /** Whether every step went as expected. */
  readonly passed: boolean;
  /** What differed, each with its path in the example. */
  readonly failures: readonly { readonly path: readonly (string | number)[]; readonly message: string }[];
  /** The steps that were played, each with the state after it. */
  readonly steps: readonly (Explained & ExampleState)[];
  /** The state after the last step. */
  readonly outcome: ExampleState;
}

const scalar = v.optional(v.nullable(v.union([v.string(), v.number(), v.boolean()])));
const list = v.optional(spacesSchema);
const expectSchema = v.strictObject({
  ...v.entriesFromList(
    ["stage", "enemyType", "eliteAbilities", "clues", "coffinsPlaced", "attacked", "enemies"],
    scalar,
  ),
  ...v.entriesFromList(["placed", "noRoom", "save", "scavengeCards", "lootCards", "smashed"], scalar),
  ...v.entriesFromList(["spaces", "directions", "sight", "tile"], list),
  coffins: v.optional(listOf(spacesSchema, 100)),
  reward: v.optional(v.nullable(v.strictObject({ gold: v.number(), xp: v.number() }))),
  carryOver: v.optional(v.nullable(v.strictObject({ enemyType: v.string(), eliteAbilities: v.number() }))),
});

const stepSchema = v.looseObject(
  {
    do: v.string(),
    dice: v.optional(facesSchema, []),
    refused: v.optional(v.boolean(), false),
    expect: v.optional(expectSchema, {}),
  },
  'A step needs "do", such as "do: place".',
);
const exampleSchema = v.strictObject({
  title: v.string(),
  rulings: v.optional(v.record(v.string(), v.string()), {}),
  board: v.optional(v.unknown()),
  mission: v.optional(v.unknown()),
  steps: v.pipe(listOf(stepSchema, 500), v.minLength(1, "An example needs a step.")),
});

/** Whether data is meant as a Grave Coffins example, well formed or not. */
export function isExample(data: unknown): boolean {
  return v.is(v.object({ steps: v.looseTuple([v.object({ do: v.string() })]) }), data);
}

function factsOf({ board, mission }: ExampleState, report: StepReport): Record<string, unknown> {
  return {
    ...mission,
    ...mission?.robbers,
    clues: mission?.rooms.length,
    tile: board?.tile,
    coffins: board?.coffins.map(({ spaces }) => spaces),
    ...report,
  };
}

/** Lists of spaces and directions are sets, and letter case never matters. */
function comparable(key: string, value: unknown): string | undefined {
  const isSet = Array.isArray(value) && ["spaces", "directions", "sight"].includes(key);
  const folded = isSet ? value.map((item) => String(item).toLowerCase()).sort() : value;
  return JSON.stringify(folded)?.toLowerCase();
}

/** A refusal for a reader of the rules, who knows neither the actions' ids nor the rulings'. */
function toldRefusal({ code, reason }: InputError): StepReport["events"][number] {
  const [cited = "", ruling] = / \(ruling ([\w-]+)\)/.exec(reason) ?? [];
  const why = code === "out-of-turn" ? "That cannot be done at this stage of the mission." : reason.replace(cited, "");
  return { text: `Refused. ${why}`, rule: "the-grave-robbers-mission", ...(ruling && { ruling }) };
}

function attempt(play: Play, state: ExampleState, faces: readonly number[], rules: Rules): StepReport | InputError {
  try {
    return play(state, faces, rules);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A slip in the listed dice is a fault of the example, never the refusal that it expects. */
const DICE_FAULTS = ["dice-missing", "dice-left-over", "bad-face"];

/**
 * Plays a worked example of the Grave Coffins book, given as parsed YAML or JSON.
 *
 * @throws InputError with `place.path` when the example is malformed.
 */
export function runExample(data: unknown, options: WithRules = {}): ExampleResult {
  const example = parseData(exampleSchema, data, "bad-example");
  if ((example.board === undefined) === (example.mission === undefined)) {
    throw new InputError("bad-example", 'An example needs either a "board" or a "mission".', { path: [] });
  }
  const rules = atPath(["rulings"], () => withRulings(rulesOf(options), example.rulings));
  let state: ExampleState =
    example.board === undefined
      ? { mission: atPath(["mission"], () => missionFrom(example.mission, { rules })) }
      : { board: atPath(["board"], () => readBoard(example.board)) };
  const script = example.steps.map(({ do: name, dice, refused, expect, ...input }, at) => {
    const play = atPath(["steps", at], () => readStep(name, input, state.mission !== undefined));
    return { play, dice, refused, expect };
  });
  const failures: { path: Path; message: string }[] = [];
  const steps: StepReport[] = [];
  for (const [at, { play, dice, refused, expect }] of script.entries()) {
    let report = attempt(play, state, dice, rules);
    if (report instanceof InputError) {
      const aboutDice = DICE_FAULTS.includes(report.code);
      if (aboutDice || !refused) {
        failures.push({ path: aboutDice ? ["steps", at, "dice"] : ["steps", at], message: report.reason });
        break;
      }
      report = { events: [toldRefusal(report)] };
    } else if (refused) {
      failures.push({ path: ["steps", at, "refused"], message: "The step should be refused, but it is legal." });
    }
    state = { board: report.board ?? state.board, mission: report.mission ?? state.mission };
    steps.push({ ...state, events: report.events });
    const facts = factsOf(state, report);
    for (const [key, wanted] of Object.entries(expect)) {
      if (comparable(key, wanted) === comparable(key, facts[key])) continue;
      const message = `Expected ${key} ${JSON.stringify(wanted)}, but got ${JSON.stringify(facts[key]) ?? "none"}.`;
      failures.push({ path: ["steps", at, "expect", key], message });
    }
  }
  return { title: example.title, passed: failures.length === 0, failures, steps, outcome: state };
}
