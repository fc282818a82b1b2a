import { InputError } from "@coffin-canyon/rulebook/core";
import { newPiece } from "../board/ground.ts";
import { isIn, nearest } from "../board/space.ts";
import type { Card } from "../cards/card.ts";
import { isImmune } from "../dispatch/kit.ts";
import { testMorale } from "../morale/morale.ts";
import { isDevice } from "../objectives/objectives.ts";
import { Log } from "../play/play.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules } from "../rules/types.ts";
import { initialState } from "../setup/initial-state.ts";
import type { GameSetup } from "../setup/setup.ts";
import type { Model, State } from "../state/state.ts";
import { testHazardous, testUnstable } from "../terrain/traits.ts";
import { sendThyrburn } from "../thyr/thyrburn.ts";
import { Explorer } from "./explorer.ts";
import { add, addTo, type Fraction, NEVER, type Ratio, toFraction } from "./fraction.ts";
import {
  assumer,
  MIDDLE,
  modelIn,
  type OddsOptions,
  positionOf,
  radiusOf,
  readCard,
  rulesOf,
  staged,
} from "./scene.ts";
import { type Odds, Summary } from "./summary.ts";

/** The odds of a Morale test. */
export interface MoraleOdds extends Odds {
  readonly passed: Fraction;
}

/** The odds of a terrain test. */
export interface TerrainOdds extends Odds {
  /** That Unstable ground gives way. */
  readonly collapsed: Fraction;
}

/** The odds of a Fallout roll, and of what it does to the controlling model. */
export interface FalloutOdds extends Odds {
  /** Each row of the table. */
  readonly results: readonly { readonly name: string; readonly probability: Fraction }[];
  /** Whether the table is this project's provisional one, and not the author's. */
  readonly provisional: boolean;
}

interface Trial {
  readonly rules: CompiledRules;
  readonly state: State;
  readonly model: Model;
  readonly summary: Summary;
  readonly explorer: Explorer;
}

type Props = (radius: number, rules: CompiledRules) => Partial<GameSetup>;

/** One model, in its game or else alone with some props. */
function trialOf(subject: Card | string, options: OddsOptions, props?: Props): Trial {
  const rules = rulesOf(options, compiled);
  const alone = (card: Card): State =>
    staged(
      initialState(
        {
          ...props?.(radiusOf(card, rules), rules),
          board: [2 * MIDDLE, 2 * MIDDLE],
          models: { model: { side: "a", card, at: [MIDDLE, MIDDLE] } },
        },
        rules,
      ),
    );
  const state = options.game ? positionOf(options.game) : alone(readCard(subject, rules));
  const model = modelIn(state, options.game ? subject : "model");
  const summary = new Summary(rules, model);
  return { rules, state, model, summary, explorer: new Explorer(rules, assumer(rules, summary.assumed)) };
}

/**
 * The exact odds of a Morale test. In a game, Leaders, Fear and the model's present state all count.
 *
 * @example
 * ```ts
 * import { moraleOdds } from "coffin-canyon";
 *
 * const { passed, panicked } = moraleOdds("Q2 Grunt");
 * console.log(passed.exact, panicked.exact);
 * ```
 */
export function moraleOdds(model: Card | string, options: OddsOptions = {}): MoraleOdds {
  const { state, model: tested, summary, explorer } = trialOf(model, options);
  let passed = NEVER;
  explorer.explore(
    state,
    (play) => testMorale(play, tested, { rule: "testing-morale" }),
    (chance, holds) => {
      summary.note(tested, chance);
      if (holds) passed = add(passed, chance);
    },
  );
  return { ...summary.odds(), passed: toFraction(passed) };
}

/**
 * The exact odds of the test that Hazardous or Unstable terrain calls for. In a game, the model need not stand in such
 * terrain yet.
 *
 * @example
 * ```ts
 * import { terrainOdds } from "coffin-canyon";
 *
 * console.log(terrainOdds("Q3 Titan", "hazardous").damage);
 * ```
 */
export function terrainOdds(
  model: Card | string,
  trait: "hazardous" | "unstable",
  options: OddsOptions = {},
): TerrainOdds {
  if (trait !== "hazardous" && trait !== "unstable")
    throw new InputError("unknown-name", `A terrain test is for hazardous or unstable ground, not for "${trait}".`);
  const { state, model: tested, summary, explorer } = trialOf(model, options);
  let piece = state.terrain.find((known) => known.is.includes(trait) && isIn(tested, known));
  if (!piece) {
    piece = newPiece("", "the ground", [trait], null);
    state.terrain.push(piece);
    tested.inside = [...tested.inside, piece.id];
  }
  const ground = piece;
  // The question is about a test to come, whether or not the model has made one in this activation.
  tested.spent = tested.spent.filter(({ rule }) => rule !== trait);
  let collapsed = NEVER;
  explorer.explore(
    state,
    (play) => {
      if (trait === "hazardous") testHazardous(play, tested);
      else if (!isImmune(play, tested, trait)) testUnstable(play, tested, ground);
    },
    (chance) => {
      summary.note(tested, chance);
      if (!ground.is.includes(trait)) collapsed = add(collapsed, chance);
    },
  );
  return { ...summary.odds(), collapsed: toFraction(collapsed) };
}

const besideDevice: Props = (radius, { numbers }) => ({
  objectives: [{ id: "device", kind: "device", at: [MIDDLE + radius + numbers.board.base / 2, MIDDLE] }],
});

/**
 * The exact odds of a Fallout roll, for the model that controls the device. A bare card stands touching it. In a game,
 * it is the device that the model has fed, or else the nearest that can still be fed.
 *
 * @example
 * ```ts
 * import { falloutOdds } from "coffin-canyon";
 *
 * const { results, provisional } = falloutOdds("Q3 Mystic");
 * console.log(provisional, results);
 * ```
 */
export function falloutOdds(model: Card | string, options: OddsOptions = {}): FalloutOdds {
  const { state, model: controller, summary, explorer, rules } = trialOf(model, options, besideDevice);
  const devices = state.objectives.filter((objective) => isDevice(objective) && objective.burn !== "spent");
  const dormant = devices.filter(({ burn }) => burn === "dormant");
  const device = devices.find(({ burnedBy }) => burnedBy === controller.id) ?? nearest(controller, dormant);
  if (!device) throw new InputError("bad-target", `There is no device for ${controller.name} to feed.`);
  if (device.burn === "dormant") Object.assign(device, { burn: "burning", burnedBy: controller.id });
  const log = new Log();
  const totals = new Map<number, Ratio>();
  explorer.explore(
    state,
    (play) => sendThyrburn(play, device, "ROUND_ENDED"),
    (chance) => {
      summary.note(controller, chance);
      for (const event of log.events) if (event.type === "fallout") addTo(totals, event.total, chance);
    },
    log,
  );
  const odds = summary.odds();
  const results = rules.fallout.map(({ from, to, name }) => ({
    name,
    probability: toFraction(
      [...totals].reduce((sum, [total, chance]) => (from <= total && total <= to ? add(sum, chance) : sum), NEVER),
    ),
  }));
  const leftOut = [...odds.leftOut, ...rules.fallout.flatMap(({ reminders }) => reminders)];
  return { ...odds, leftOut, results, provisional: rules.data.fallout.provisional };
}
