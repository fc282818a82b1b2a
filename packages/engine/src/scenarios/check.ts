import { facts } from "@coffin-canyon/definitions/facts";
import { scriptedDice } from "@coffin-canyon/dice";
import { type BookFacts, InputError, type Need, readNumbers } from "@coffin-canyon/rulebook/core";
import { isImpassableAt } from "../board/placement.ts";
import { planOrder } from "../flow/warden.ts";
import { isDevice } from "../objectives/objectives.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay, type Play } from "../play/play.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { initialState } from "../setup/initial-state.ts";
import type { State } from "../state/state.ts";
import type { Scoring } from "../state/view.ts";
import { parseScenario, type Scenario } from "./scenario.ts";
import { scenarioSetup } from "./setup.ts";

const GAME_LENGTH: Need<"least" | "most"> = {
  id: "game-length",
  from: "rule",
  reads: { least: "rounds", most: { unit: "rounds", part: "max" } },
};
const ESCALATION: Need<"round"> = { id: "escalation", from: "rule", reads: { round: "rounds" } };

/** The numbers that scenarios are held to. */
export const scenarioNeeds: readonly Need[] = [GAME_LENGTH, ESCALATION];

/** An error keeps a scenario from being played as written; a warning is a departure from the rulebook's advice. */
export interface ScenarioFinding {
  readonly code: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly fix: string;
  readonly path: readonly (string | number)[];
}

function finding(
  severity: ScenarioFinding["severity"],
  code: string,
  path: ScenarioFinding["path"],
  message: string,
  fix: string,
): ScenarioFinding {
  return { code, severity, message, fix, path };
}

function* checkLength({ victory }: State, books: readonly BookFacts[]): Generator<ScenarioFinding> {
  const { least, most } = readNumbers(books, GAME_LENGTH);
  const { rounds } = victory;
  if (rounds !== undefined && rounds >= least && rounds <= most) return;
  const length = rounds === undefined ? "has no last round" : `ends with round ${rounds}`;
  const message = `This scenario ${length}, and Game Length asks for ${least} to ${most} rounds.`;
  yield finding("warning", "scenario-length", ["victory", "rounds"], message, "Set victory.rounds within that span.");
}

/** The rounds in which something gets worse: an order, a Spawn, a fire that spreads, or Taint that turns. */
function escalations({ schedule, models, terrain, options }: State, rules: CompiledRules): number[] {
  return [
    ...schedule.filter(({ order }) => order.do !== "announce" && order.do !== "award").map(({ round }) => round),
    ...models.flatMap(({ card }) =>
      card.abilities.flatMap(({ id }) => rules.coded.get(id)?.definition.arrives?.(card, rules) ?? []),
    ),
    ...terrain.flatMap((piece) => (piece.is.includes("burning") && piece.rules.spreads !== undefined ? 1 : [])),
    ...terrain.flatMap(({ is }) => (is.includes("tainted") ? (options.taintToHaunt?.rounds ?? []) : [])),
  ];
}

function* checkEscalation({ state, rules }: Play, books: readonly BookFacts[]): Generator<ScenarioFinding> {
  const { round } = readNumbers(books, ESCALATION);
  if (escalations(state, rules).some((first) => first <= round)) return;
  const message = `Nothing gets worse by round ${round}, which is when Escalation should have begun.`;
  yield finding(
    "warning",
    "late-escalation",
    ["schedule"],
    message,
    `Schedule an order or a Spawn for round ${round} or earlier.`,
  );
}

function* checkOrders(play: Play, { schedule = [], victory }: Scenario): Generator<ScenarioFinding> {
  for (const [index, { round, order }] of schedule.entries()) {
    const plan = planOrder(play, order);
    if (typeof plan !== "function" && (plan.code === "off-board" || plan.code === "malformed")) {
      yield finding(
        "error",
        "bad-scenario",
        ["schedule", index, "order"],
        plan.message,
        "Give it a place on the board.",
      );
    } else if (round > (victory?.rounds ?? round)) {
      const message = `The game ends before round ${round}, so this never happens.`;
      yield finding("warning", "idle-order", ["schedule", index, "round"], message, "Move it to an earlier round.");
    }
  }
}

/** What the table lacks for a way of scoring, if it lacks anything. */
function lackFor(deed: Scoring["for"], { objectives, options, schedule }: State): string | false {
  const hasCargo =
    objectives.some(({ kind }) => kind === "cargo" || kind === "crystal") ||
    schedule.some(({ order }) => order.do === "add-crystal");
  if (deed === "extracted" && !options.extraction) return "options.extraction set to true";
  if (deed === "extracted" || deed === "carrying") return !hasCargo && "a crystal or cargo";
  if (deed === "deposit" || deed === "thyrburn") return !objectives.some(isDevice) && "a device or a Dynamo";
  return deed === "control" && objectives.length === 0 && "an objective";
}

function* checkObjectives(play: Play): Generator<ScenarioFinding> {
  const { state } = play;
  for (const [index, scoring] of (state.victory.scoring ?? []).entries()) {
    const lack = lackFor(scoring.for, state);
    const path = ["victory", "scoring", index, "for"];
    if (lack)
      yield finding(
        "warning",
        "idle-scoring",
        path,
        `Nobody can score this without ${lack}.`,
        "Add that, or take this line out.",
      );
  }
  for (const [index, { name, at, heldBy }] of state.objectives.entries()) {
    if (!at || heldBy || !isImpassableAt(play, at)) continue;
    const message = `${name} lies in Impassable terrain, where it may be out of reach.`;
    yield finding("warning", "unreachable-objective", ["objectives", index, "at"], message, "Move it or the terrain.");
  }
}

/** Checks a scenario against the rules, and against the advice of the books that those were made from. */
export function checkScenario(data: unknown, books: readonly BookFacts[] = [], rules?: Rules): ScenarioFinding[] {
  let scenario: Scenario;
  let state: State;
  try {
    scenario = parseScenario(data);
    state = initialState(scenarioSetup(scenario, { rules }), compiled(rules));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fix =
      error.code === "no-room" ? "Widen the zone, or bring fewer models." : "Correct it, so that it can be played.";
    return [finding("error", error.code, error.place.path ?? [], error.reason, fix)];
  }
  const play = createPlay(state, compiled(rules), scriptedDice([]), takeDefault, null);
  const all = [facts, ...books];
  return [
    ...checkLength(state, all),
    ...checkEscalation(play, all),
    ...checkOrders(play, scenario),
    ...checkObjectives(play),
  ];
}
