import { createGame, findScenario, type Scenario, scenarioSetup, scenarios } from "coffin-canyon";
import { createStore } from "../../../lib/storage.ts";
import { type Force, muster, nameCards, STARTERS } from "../forces.ts";
import { newRules } from "../new-rules.ts";
import { seedFrom } from "../seed.ts";
import { type Briefing, NO_EXTRAS, newSession, type Session } from "../session/session.ts";
import { isShapedLike } from "../shapes.ts";

/** A roster in place of the scenario's. One that is not used is still kept. */
interface OwnForce {
  readonly isUsed: boolean;
  readonly force: Force;
}

/** The set-up form of a game on the drawn board, as it was typed. */
export interface Plan {
  readonly scenario: string;
  /** The place of the player's side, or `friend` where no side is the bot's. */
  readonly seat: string;
  readonly level: string;
  /** By the side's place. */
  readonly forces: readonly OwnForce[];
  readonly deployByHand: boolean;
  readonly seed: string;
  readonly rulings: Readonly<Record<string, string>>;
}

export const FRIEND = "friend";

export const FRESH_PLAN: Plan = {
  scenario: "skirmish",
  seat: "0",
  level: NO_EXTRAS.level,
  forces: [],
  deployByHand: false,
  seed: "",
  rulings: {},
};

const SHAPE: Plan = { ...FRESH_PLAN, forces: [{ isUsed: false, force: { text: "", file: "" } }] };

export const planStore = createStore({
  name: "play-board-setup",
  version: 1,
  parse(data) {
    if (!isShapedLike(data, SHAPE)) throw new Error("It is not a set-up.");
    return data as Plan;
  },
});

export function scenarioOf({ scenario }: Plan): Scenario {
  return scenarios.find(({ id }) => id === scenario) ?? findScenario(FRESH_PLAN.scenario);
}

export function ownForce({ forces }: Plan, place: number): OwnForce {
  return forces[place] ?? { isUsed: false, force: { text: STARTERS[place + 1]?.text ?? "", file: "" } };
}

export function withForce(plan: Plan, place: number, own: OwnForce): Plan {
  const length = Math.max(plan.forces.length, place + 1);
  return { ...plan, forces: Array.from({ length }, (_, other) => (other === place ? own : ownForce(plan, other))) };
}

export function briefingOf({ name, description = "", sides, reminders = [], credit }: Scenario): Briefing {
  const goals = sides.flatMap(({ id, name: side = id, goal }) => (goal ? { side, text: goal } : []));
  return { name, description, goals, notes: [...reminders, ...(credit ? [credit] : [])] };
}

/** The nearest form to a game of which only the scenario and the bot's sides are known. */
export function planFor({ id, sides }: Scenario, bots: readonly unknown[]): Plan {
  const seat =
    bots.length === 0
      ? FRIEND
      : `${Math.max(
          0,
          sides.findIndex((side) => !bots.includes(side.id)),
        )}`;
  return { ...FRESH_PLAN, scenario: id, seat };
}

/** The game that a plan describes. Throws with a message for the reader where it cannot be played. */
export function boardSession(plan: Plan): Session {
  const { seat, level, deployByHand, seed, rulings } = plan;
  const scenario = scenarioOf(plan);
  const rules = newRules(rulings);
  const replaced = scenario.sides.flatMap(({ id, name = id }, place) => {
    const { isUsed, force } = ownForce(plan, place);
    const mustered = isUsed && muster(force);
    if (mustered && "error" in mustered) throw new Error(`${name}: ${mustered.error}`);
    return mustered ? { id, name, cards: mustered.cards } : [];
  });
  const cards = nameCards(replaced);
  const forces = Object.fromEntries(replaced.map(({ id }, index) => [id, cards[index] ?? []]));
  const setup = scenarioSetup(scenario, { forces, rules });
  const game = createGame(deployByHand ? { ...setup, deployment: "choose" } : setup, { seed: seedFrom(seed), rules });
  const bots = scenario.sides.filter((_, place) => seat !== FRIEND && `${place}` !== seat).map(({ id }) => id);
  return newSession(game, { bots, level, briefing: briefingOf(scenario), form: plan });
}

/** A new game with the same set-up, where that is known. */
export function boardRematch({ form, level }: Session): Session | null {
  return isShapedLike(form, SHAPE) ? boardSession({ ...(form as Plan), level }) : null;
}
