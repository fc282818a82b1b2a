import { scriptedDice } from "@coffin-canyon/dice";
import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import { firstSpotIn } from "../board/placement.ts";
import type { Card } from "../cards/card.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { initialState } from "../setup/initial-state.ts";
import { type GameSetup, type ModelSetup, setupSchema } from "../setup/setup.ts";
import { knowingTraits } from "../state/known-traits.ts";
import { LIMITS, parseData } from "../state/schema-parts.ts";
import { byId, inPlay, NEUTRAL, type ScheduledOrder } from "../state/state.ts";
import { parseScenario, type Scenario, type ScenarioUnit } from "./scenario.ts";

type Path = readonly (string | number)[];

/** How a scenario is set up. */
export interface ScenarioSetupOptions {
  /** Forces to play in place of the scenario's, by side: a card, or card notation, for each model. */
  readonly forces?: Readonly<Record<string, readonly (Card | string)[]>>;
  /** The rules that cards are read by, where they hold abilities of your own. */
  readonly rules?: Rules;
}

/** The models so far, each with the place where the user wrote it. */
type Muster = Map<string, { readonly model: ModelSetup; readonly path: Path }>;

function fault(reason: string, path: Path): InputError {
  return new InputError("bad-scenario", reason, { path });
}

function enlist(muster: Muster, id: string, model: ModelSetup, path: Path): void {
  if (muster.has(id)) throw fault(`The id "${id}" is used twice.`, [...path, "id"]);
  if (muster.size >= LIMITS.models) throw fault(`A game may have ${LIMITS.models} models at most.`, path);
  muster.set(id, { model, path });
}

export function idsOf({ id, count = 1 }: ScenarioUnit): string[] {
  return count === 1 ? [id] : Array.from({ length: count }, (_, index) => `${id}-${index + 1}`);
}

function enlistUnit(muster: Muster, unit: ScenarioUnit, side: string, path: Path): void {
  const { id: _id, name, count = 1, stays: _stays, ...model } = unit;
  if (count > 1 && model.at) throw fault("Several models cannot stand at one point.", [...path, "at"]);
  idsOf(unit).forEach((id, index) => {
    const details = name ? { ...model.details, name: count > 1 ? `${name} ${index + 1}` : name } : model.details;
    enlist(muster, id, { ...model, side, ...(details && { details }) }, path);
  });
}

function enlistCards(muster: Muster, cards: readonly (Card | string)[], side: string, taken: Set<string>): void {
  if (!Array.isArray(cards) || cards.length === 0) throw fault("A force is a list of cards.", ["forces", side]);
  const counts = new Map<string, number>();
  cards.forEach((card, index) => {
    const stem = toId(String(card?.name ?? side)).slice(0, LIMITS.name / 2) || "model";
    let count = counts.get(stem) ?? 0;
    do count++;
    while (muster.has(`${stem}-${count}`) || taken.has(`${stem}-${count}`));
    counts.set(stem, count);
    enlist(muster, `${stem}-${count}`, { side, card }, ["forces", side, index]);
  });
}

/** The ids that the scenario's scoring, objectives and orders rest on. */
function namedIn({ victory, objectives = [], schedule = [] }: Scenario): Set<string> {
  return new Set([
    ...(victory?.scoring ?? []).flatMap(({ only = [] }) => only),
    ...objectives.flatMap(({ heldBy }) => heldBy ?? []),
    ...schedule.flatMap(({ order }) => ("model" in order ? order.model : [])),
  ]);
}

function musterOf(scenario: Scenario, forces: NonNullable<ScenarioSetupOptions["forces"]>): Muster {
  const { sides, neutrals = [], terrain = [], objectives = [] } = scenario;
  const sideIds = sides.map(({ id }) => id);
  for (const id of Object.keys(forces)) {
    if (sideIds.includes(id)) continue;
    const hint = didYouMean(id, sideIds) || ` Its sides are ${sideIds.join(", ")}.`;
    throw new InputError("unknown-name", `${scenario.name} has no side "${id}".${hint}`);
  }
  const named = namedIn(scenario);
  const stays = (unit: ScenarioUnit): boolean => unit.stays ?? idsOf(unit).some((id) => named.has(id));
  const taken = new Set([...terrain, ...objectives].map(({ id }) => id));
  const muster: Muster = new Map();
  sides.forEach(({ id, force }, index) => {
    const isReplaced = Object.hasOwn(forces, id);
    if (force.length === 0 && !isReplaced) throw fault("A side needs a model.", ["sides", index, "force"]);
    force.forEach((unit, line) => {
      if (!isReplaced || stays(unit)) enlistUnit(muster, unit, id, ["sides", index, "force", line]);
    });
  });
  neutrals.forEach((unit, line) => {
    enlistUnit(muster, unit, NEUTRAL, ["neutrals", line]);
  });
  for (const [side, cards] of Object.entries(forces)) enlistCards(muster, cards, side, taken);
  return muster;
}

/** Ranks up every model that has no place, to learn before any game whether the zones hold them. */
function checkRoom(setup: GameSetup, rules: CompiledRules): void {
  const state = initialState(setup, rules);
  const play = createPlay(state, rules, scriptedDice([]), takeDefault, null);
  for (const model of state.models) {
    if (!state.board || model.at || !inPlay(model)) continue;
    const side = byId(state.sides, model.side);
    model.at = firstSpotIn(play, model, side?.zone ?? state.board);
    if (model.at) continue;
    const reason = `There is no room left for ${model.name} in the deployment zone of ${side?.name ?? "the board"}.`;
    throw new InputError("no-room", reason, { path: side ? ["sides", state.sides.indexOf(side), "zone"] : ["board"] });
  }
}

/**
 * The setup of a game of a scenario, with its own forces or with yours.
 *
 * @throws {@link InputError} for a faulty scenario or force, or one that its deployment zone cannot hold.
 * @example
 * ```ts
 * import { createGame, findScenario, scenarioSetup } from "coffin-canyon";
 *
 * const forces = { posse: ["Q4 D1 R12 Leader", "Q3 R18 Shooter, Aim", "Q3 Brute, Brutal Blow"] };
 * const game = createGame(scenarioSetup(findScenario("skirmish"), { forces }), { seed: 1 });
 * console.log(game.state.models.length);
 * ```
 */
export function scenarioSetup(given: Scenario, { forces = {}, rules }: ScenarioSetupOptions = {}): GameSetup {
  const scenario = knowingTraits(compiled(rules), () => parseScenario(given));
  const { board, terrain, objectives, first, deployment, victory, options, schedule = [], reminders = [] } = scenario;
  const muster = musterOf(scenario, forces);
  const announcements = reminders.map((text): ScheduledOrder => ({ round: 1, order: { do: "announce", text } }));
  const table = Object.entries({ board, terrain, objectives, first, deployment, victory, options });
  const draft = {
    ...Object.fromEntries(table.filter(([, value]) => value !== undefined)),
    sides: scenario.sides.map(({ force: _force, goal: _goal, ...side }) => side),
    models: Object.fromEntries([...muster].map(([id, { model }]) => [id, model])),
    schedule: [...schedule, ...announcements],
  };
  try {
    const setup = knowingTraits(compiled(rules), () => parseData(setupSchema, draft, "bad-scenario"));
    checkRoom(setup, compiled(rules));
    return setup;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [part, id, ...rest] = error.place.path ?? [];
    const origin = part === "models" && muster.get(String(id));
    throw origin ? new InputError(error.code, error.reason, { path: [...origin.path, ...rest] }) : error;
  }
}

/**
 * Checks data, such as a parsed YAML or JSON file, and returns it as a scenario.
 *
 * @throws {@link InputError} with the path of the fault in `place.path`. The code is `newer-scenario` for a later version.
 * @example
 * ```ts
 * import { readScenario } from "coffin-canyon";
 *
 * const duel = readScenario({
 *   version: 1,
 *   id: "duel",
 *   name: "Duel",
 *   mode: "skirmish",
 *   sides: [
 *     { id: "law", force: [{ id: "sheriff", card: "Q4 R12" }] },
 *     { id: "gang", force: [{ id: "thug", count: 2, card: "Q2 R12" }] },
 *   ],
 *   victory: { rounds: 5 },
 * });
 * console.log(duel.name);
 * ```
 */
export function readScenario(data: unknown, { rules }: Pick<ScenarioSetupOptions, "rules"> = {}): Scenario {
  const scenario = parseScenario(data);
  scenarioSetup(scenario, { rules });
  return scenario;
}
