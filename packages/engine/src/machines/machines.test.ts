import { describe, expect, test } from "vitest";
import { getSimplePaths } from "xstate/graph";
import { createGame } from "../game/game.ts";
import { activationMachine } from "./activation.ts";
import { moraleMachine } from "./morale.ts";
import { IDLE, stepActivation, stepMorale, stepThyrburn } from "./steps.ts";
import { thyrburnMachine } from "./thyrburn.ts";

/**
 * Walks every simple path of a machine's graph, and tries every event at every state on the way. The machine, the
 * engine's table of it, and `byTheBook` must agree on where each leads, or that it is refused.
 */
function walksEveryPath({ machine, step, start, events, plain, byTheBook, states }) {
  const paths = getSimplePaths(machine, { events });

  test("the graph reaches every state", () => {
    expect(new Set(paths.map(({ state }) => JSON.stringify(plain(state)))).size).toBe(states);
  });

  test("every path goes as the rulebook says", () => {
    for (const { steps } of paths) {
      let state = start;
      for (const { event, state: snapshot } of steps.slice(1)) {
        state = step(state, event).state;
        expect(state).toEqual(plain(snapshot));
      }
      for (const event of events)
        expect(step(state, event), `${JSON.stringify(state)} on ${event.type}`).toEqual(byTheBook(state, event));
    }
  });
  return paths;
}

const named = (types) => types.split(" ").map((type) => ({ type }));
const to = (state, ...effects) => ({ state, effects });

describe("morale", () => {
  const panic = to("panicked.fresh", "flee");
  const shaken = { FAIL_TEST: panic, BREAK: panic, CALM: to("steady") };
  const table = {
    steady: { SHAKE: to("shaken.fresh"), FAIL_TEST: to("shaken.fresh"), BREAK: panic },
    "shaken.fresh": { ...shaken, ACTIVATION_BEGAN: to("shaken.recovering") },
    "shaken.recovering": { ...shaken, ACTIVATION_ENDED: to("steady") },
    "panicked.fresh": {
      CORNERED: to("shaken.fresh"),
      RECOVER: to("steady"),
      ACTIVATION_BEGAN: to("panicked.recovering"),
    },
    "panicked.recovering": { CORNERED: to("shaken.fresh"), RECOVER: to("steady"), ACTIVATION_ENDED: to("steady") },
  };
  walksEveryPath({
    machine: moraleMachine,
    step: (state, { type }) => stepMorale(state, type),
    start: "steady",
    states: 5,
    events: named("SHAKE FAIL_TEST BREAK CORNERED CALM RECOVER ACTIVATION_BEGAN ACTIVATION_ENDED"),
    plain: ({ value }) => (typeof value === "string" ? value : Object.entries(value)[0].join(".")),
    byTheBook: (state, { type }) => table[state][type] ?? null,
  });
});

describe("Thyrburn", () => {
  const table = {
    dormant: { FEED: to("feeding", "chooseBenefit"), DESTROY: to("spent") },
    feeding: {
      TAKE_DICE: to("burning", "grantDice"),
      TAKE_MOVEMENT: to("burning", "grantMovement"),
      TAKE_QUALITY: to("burning", "grantQuality"),
    },
    burning: { DESTROY: to("wrecked"), ROUND_ENDED: to("fallout", "rollFallout") },
    wrecked: { ROUND_ENDED: to("fallout", "rollFallout") },
    fallout: { RESOLVE: to("spent", "applyFallout"), OVERLOAD: to("spent") },
    spent: {},
  };
  walksEveryPath({
    machine: thyrburnMachine,
    step: (state, { type }) => stepThyrburn(state, type),
    start: "dormant",
    states: 6,
    events: named("FEED TAKE_DICE TAKE_MOVEMENT TAKE_QUALITY DESTROY ROUND_ENDED RESOLVE OVERLOAD"),
    plain: ({ value }) => value,
    byTheBook: (state, { type }) => table[state][type] ?? null,
  });
});

describe("activation", () => {
  function byTheBook(state, { type }) {
    const { phase, waiting, actionsLeft } = state;
    const next = (change, ...effects) => to({ ...state, ...change }, ...effects);
    if (waiting) return type === "ANSWER" ? next({ waiting: false }) : null;
    const acting = {
      ACT: actionsLeft > 0 && next({ actionsLeft: actionsLeft - 1 }),
      MOVE: actionsLeft > 0 && next({ phase: "moving", actionsLeft: actionsLeft - 1 }),
      END: next({ phase: "ending", actionsLeft: 0 }, "endEffects"),
    };
    const moves = {
      idle: {
        ACTIVATE: next({ phase: "starting", actionsLeft: 2 }, "startEffects"),
        ACTIVATE_PANICKED: next({ phase: "starting", actionsLeft: 1 }, "startEffects"),
      },
      starting: { BEGUN: next({ phase: "ready" }) },
      ready: acting,
      moving: { ...acting, CONTINUE_MOVE: next({}), MOVE_SPENT: next({ phase: "ready" }) },
      ending: { ENDED: next({ phase: "idle" }, "passTurn") },
    };
    return type === "ASK" ? next({ waiting: true }) : moves[phase][type] || null;
  }

  const paths = walksEveryPath({
    machine: activationMachine,
    step: stepActivation,
    start: IDLE,
    // Idle and ending, starting with 1 or 2 Actions, ready with 0 to 2, moving with 0 or 1; each waiting or not.
    states: 2 * (2 + 2 + 3 + 2),
    events: [
      { type: "ACTIVATE", actions: 2 },
      { type: "ACTIVATE_PANICKED", actions: 2, lost: 1 },
      ...named("BEGUN ACT MOVE CONTINUE_MOVE MOVE_SPENT END ENDED ASK ANSWER"),
    ],
    plain: ({ value, context }) => ({ phase: value.phase, waiting: value.input === "waiting", ...context }),
    byTheBook,
  });

  test("a real game follows each path on which a player can stop", () => {
    const stops = paths.filter(({ state: { value } }) => value.input === "free" && /ready|moving/.test(value.phase));
    expect(stops.length).toBeGreaterThan(5);
    for (const { steps, state } of stops) {
      const types = steps.map(({ event }) => event.type);
      const game = createGame(
        {
          models: {
            scout: {
              side: "a",
              card: "Q3 R40",
              at: [5, 5],
              morale: types.includes("ACTIVATE_PANICKED") ? "panicked" : "steady",
            },
            post: { side: "b", card: "Q6 D6", at: [5, 30] },
          },
        },
        { dice: { roll: (count) => Array(count).fill(3) } },
      );
      const ahead = (inches) => [[game.state.models[0].at[0] + inches, 5]];
      const actions = {
        BEGUN: () => ({ type: "activate", model: "scout" }),
        ACT: () => ({ type: "attack", target: "post" }),
        MOVE: () => ({ type: "move", path: ahead(1) }),
        CONTINUE_MOVE: () => ({ type: "continue-move", path: ahead(1) }),
        MOVE_SPENT: () => ({ type: "continue-move", path: ahead(game.state.active.moveLeft) }),
      };
      for (const type of types) if (actions[type]) expect(game.apply(actions[type]()).ok).toBe(true);
      expect(game.state.activation).toEqual({ phase: state.value.phase, waiting: false, ...state.context });
    }
  });
});
