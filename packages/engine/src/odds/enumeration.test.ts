import { abilityIds, unitTypeIds } from "@coffin-canyon/definitions/ids";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Action } from "../actions/action.ts";
import { FLAGS } from "../cards/schema.ts";
import { createGame } from "../game/game.ts";
import { type Chooser, DECLINE } from "../play/choices.ts";
import { rollQuality } from "../rolls/quality-roll.ts";
import { createRules } from "../rules/rules.ts";
import type { GameSetup } from "../setup/setup.ts";
import { cloneState, type Model, type State } from "../state/state.ts";
import { attackOdds, attackOddsBy } from "./attack-odds.ts";
import { Explorer } from "./explorer.ts";
import { addTo, type Ratio, toFraction } from "./fraction.ts";
import { fewestFalls, type Grouping } from "./grouping.ts";
import { falloutOdds, moraleOdds, terrainOdds } from "./model-odds.ts";
import { openRulings, withNumbers } from "./test-support/edited-rules.ts";
import { asCounted, countByPlaying, everyFace, playOut } from "./test-support/enumerate.ts";

const IN_COMBAT = "armored dodge grit brutal-blow pierce corrode sonic unnerving hardened berserk poison".split(" ");
const entry = fc.oneof(
  fc.constantFrom(...IN_COMBAT, "mechan", "metal"),
  fc.constantFrom(...abilityIds, ...unitTypeIds, ...FLAGS),
);
const card = (most: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.integer({ min: 0, max: 2 }), fc.uniqueArray(entry, { maxLength: 5 }))
    .map(([quality, defense, entries]) => `Q${quality} D${defense} R12 ${entries.join(", ")}`);
const rulings = fc.record(
  Object.fromEntries(Object.entries(openRulings).map(([id, options]) => [id, fc.constantFrom(...options)])),
);
const ATTACK: Action = { type: "attack", target: "target" };

test("grouped dice give the same odds as every face, for random cards and rulings", () => {
  fc.assert(
    fc.property(card(3), card(5), rulings, fc.boolean(), fc.boolean(), fc.integer({ min: 1, max: 3 }), (...drawn) => {
      const [attacker, target, picks, ranged, cover, attacks] = drawn;
      const options = { rules: createRules({ rulings: picks }), ranged, cover, attacks };
      expect(attackOdds(attacker, target, options)).toEqual(attackOddsBy(everyFace, attacker, target, options));
    }),
    { seed: 5, numRuns: 150 },
  );
}, 60_000);

test("the odds of one or two attacks in a game are those of playing out every face", () => {
  const before: Action[] = [{ type: "activate", model: "attacker" }];
  fc.assert(
    fc.property(card(2), card(3), rulings, fc.boolean(), (attacker, target, picks, ranged) => {
      const rules = createRules({ rulings: picks });
      const setup: GameSetup = {
        deployment: "done",
        victory: { lastSide: "plays-on" },
        models: {
          attacker: { side: "a", card: attacker, at: [10, 10] },
          target: { side: "b", card: target, at: [ranged ? 20 : 11, 10] },
        },
      };
      const game = createGame(setup, { rules });
      playOut(game, before);
      // Berserk's rush may have used the Actions up.
      fc.pre(game.state.activation.actionsLeft > 0);
      const attacks = attacker.startsWith("Q1") ? game.state.activation.actionsLeft : 1;
      expect(asCounted(attackOdds("attacker", "target", { game, attacks }))).toEqual(
        countByPlaying(setup, { before, actions: new Array(attacks).fill(ATTACK), model: "target", rules }),
      );
    }),
    { seed: 11, numRuns: 60 },
  );
}, 60_000);

test.each([2, 3, 4, 5, 6])(
  "grouping stays exact under every chain of re-rolls, with Successes on %i",
  (face) => {
    const takeEverything: Chooser = ({ options }) => ({ option: options.find((option) => option !== DECLINE)?.id });
    for (const [needed, dice] of [
      [1, 1],
      [2, 2],
      [3, 1],
    ] as const) {
      const rules = withNumbers({ "rule/success": { face, needed }, "rule/leader": { dice } });
      const { state } = createGame(
        {
          models: {
            roller: { side: "a", card: "Q3 Deadeye, Hero(Re-roll), Titan", at: [5, 5] },
            boss: { side: "a", card: "Q3 Leader", at: [7, 5] },
          },
        },
        { rules },
      );
      for (const purpose of ["morale", "terrain", "attack"] as const) {
        const rollsBy = (grouping: Grouping) => {
          const rolls = new Map<string, Ratio>();
          const attack = purpose === "attack" ? ({ kind: "ranged", reaction: true } as never) : null;
          new Explorer(rules, takeEverything, grouping).explore(
            cloneState(state as State),
            (play) => rollQuality(play, play.state.models[0] as Model, purpose, { rule: "success" }, [], attack),
            (chance, { faces, successes }) =>
              addTo(
                rolls,
                `${successes} ${faces.includes(6)} ${faces.join() === "6,6,6"} ${faces.join() === "1,1,1"}`,
                chance,
              ),
          );
          return Object.fromEntries([...rolls].map(([key, chance]) => [key, toFraction(chance).exact]));
        };
        expect(rollsBy(fewestFalls)).toEqual(rollsBy(everyFace));
      }
    }
  },
  60_000,
);

test.each([1, 7])("a Success on %i, which no grouping fits, is still exact", (face) => {
  const options = { rules: withNumbers({ "rule/success": { face } }), attacks: 2 };
  expect(attackOdds("Q3", "Q5 D2", options)).toEqual(attackOddsBy(everyFace, "Q3", "Q5 D2", options));
});

test("a flight into Haunted and Hazardous ground is followed to its end", () => {
  const setup: GameSetup = {
    sides: [{ id: "a", edge: "north" }, { id: "b" }],
    terrain: [{ id: "pit", is: ["haunted", "hazardous"], rect: [5, 0, 10, 8] }],
    options: { moraleTriggers: ["haunted"] },
    models: {
      hand: { side: "a", card: "Q2 Grunt", morale: "shaken", at: [10, 10] },
      foe: { side: "b", card: "Q2", at: [40, 40] },
    },
  };
  const actions: Action[] = [{ type: "warden", order: { do: "test-morale", model: "hand" } }];
  const odds = moraleOdds("hand", { game: createGame(setup) });
  expect(odds.damage.length).toBeGreaterThan(1);
  expect(asCounted(odds)).toEqual(countByPlaying(setup, { actions, model: "hand" }));
});

test.each(["hazardous", "unstable"] as const)("a %s test is that of walking in", (trait) => {
  for (const card of ["Q1", "Q3 Hardened", "Q2 Titan", `Q2 Terrain Adaptation(${trait})`]) {
    const setup: GameSetup = {
      terrain: [{ id: "ground", is: [trait], rect: [11, 5, 10, 10] }],
      victory: { lastSide: "plays-on" },
      models: { hand: { side: "a", card, at: [10, 10] } },
    };
    const counted = countByPlaying(setup, {
      before: [{ type: "activate", model: "hand" }],
      actions: [{ type: "move", path: [[13, 10]] }],
      model: "hand",
    });
    expect(asCounted(terrainOdds(card, trait))).toEqual(counted);
    expect(asCounted(terrainOdds("hand", trait, { game: createGame(setup) }))).toEqual(counted);
  }
});

test("Fallout is that of ending the round", () => {
  const setup: GameSetup = {
    victory: { lastSide: "plays-on" },
    objectives: [
      { id: "engine", kind: "device", at: [11, 10] },
      { id: "shard", kind: "crystal", heldBy: "adept" },
    ],
    models: { adept: { side: "a", card: "Q2 Thyrburn", at: [10, 10] } },
  };
  const before: Action[] = [
    { type: "activate", model: "adept" },
    { type: "use", ability: "thyrburn", target: "engine" },
  ];
  const game = createGame(setup);
  playOut(game, before);
  expect(game.state.objectives[0]?.burn).toBe("burning");
  const counted = countByPlaying(setup, { before, actions: [{ type: "end" }], model: "adept" });
  expect(asCounted(falloutOdds("adept", { game }))).toEqual(counted);
  expect(asCounted(falloutOdds("Q2 Thyrburn"))).toEqual(counted);
});

test("seeded play of a large pool agrees within four standard errors", () => {
  const [attacker, target, games] = ["Q6 Berserk, Pierce", "Q6 D3 Dodge, Grit, Armored(1)", 1500];
  const setup: GameSetup = {
    models: {
      attacker: { side: "a", card: attacker, at: [10, 10] },
      target: { side: "b", card: target, at: [11, 10] },
    },
  };
  const seen = Array.from({ length: games }, (_, seed) => {
    const game = createGame(setup, { seed });
    playOut(game, [{ type: "activate", model: "attacker" }, ATTACK, ATTACK]);
    return 6 - (game.state.models[1]?.quality ?? 0);
  });
  const { damage } = attackOdds(attacker, target, { attacks: 2 });
  expect(damage.map(({ value }) => value)).toEqual(expect.arrayContaining([...new Set(seen)]));
  for (const {
    value,
    probability: { approx },
  } of damage) {
    const share = seen.filter((loss) => loss === value).length / games;
    expect(Math.abs(share - approx)).toBeLessThan(4 * Math.sqrt((approx * (1 - approx)) / games));
  }
}, 60_000);
