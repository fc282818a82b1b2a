import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { abilityIds } from "@coffin-canyon/definitions/ids";
import { describe, expect, test } from "vitest";
import { defineAbility } from "../abilities/custom.ts";
import { createGame } from "../game/game.ts";
import { createRules } from "../rules/rules.ts";
import { playBot } from "./bot.ts";
import { winningBot } from "./winning.ts";

const near = (side) => ({ model: { are: [{ is: side }, { is: "within", inches: 8 }] } });
const anyone = { model: { are: [{ is: "within", inches: 8 }] } };
const harm = (who, amount) => ({ do: "damage", who, amount });

/** What the bot does in one activation of `me`, which has an ability of one clause and cannot move. */
function played(clause, others, me = {}) {
  const timing = clause.when === "action" && !clause.free ? "main-action" : "passive";
  const knack = defineAbility({ name: "Knack", text: "As described.", timing, description: { clauses: [clause] } });
  const models = { me: { side: "a", card: "Q3 M0 Knack", at: [10, 10], ...me }, ...others };
  const game = createGame({ models, first: "a" }, { rules: createRules({ abilities: [knack] }) });
  game.apply({ type: "activate", model: "me" });
  while (game.state.active?.model === "me") playBot(game, winningBot);
  return game.history.slice(1);
}

const pal = { side: "a", card: "Q4", at: [10, 14] };
const foe = { side: "b", card: "Q4", at: [15, 10] };

describe("an ability that the bot has never met", () => {
  test("is aimed at an enemy if it harms, and at a friend who needs it if it heals", () => {
    const [hex] = played({ when: "action", choose: anyone, effects: [harm("chosen", 1)] }, { pal, foe });
    expect(hex).toMatchObject({ ability: "knack", target: "foe" });
    const mend = { when: "action", choose: anyone, effects: [{ do: "restore", who: "chosen", amount: 1 }] };
    const hurt = { ...pal, at: [6, 10], quality: 2 };
    expect(played(mend, { pal, foe: { ...foe, quality: 1 }, hurt })[0]).toMatchObject({ target: "hurt" });
    expect(played(mend, { pal, foe })).toEqual([{ type: "end" }]);
  });

  test("is held back where it would catch more friends than enemies", () => {
    const burst = { when: "action", effects: [harm(anyone.model, 1)] };
    expect(played(burst, { pal, other: { ...pal, at: [6, 10] }, foe })).toEqual([{ type: "end" }]);
    expect(played(burst, { pal, other: { ...foe, at: [6, 10] }, foe })[0]).toMatchObject({ ability: "knack" });
  });

  test("is used before a shot if its dice are worth more than a second shot", () => {
    const steady = (amount) => ({
      when: "action",
      effects: [
        {
          do: "grant",
          gives: [{ when: "always", effects: [{ do: "dice", rolls: "ranged", amount }] }],
          lasts: { until: "activation" },
        },
      ],
    });
    const shooter = { card: "Q3 M0 R12 Knack" };
    expect(played(steady(5), { foe: { ...foe, card: "Q6 D2" } }, shooter)[0]).toMatchObject({ ability: "knack" });
    expect(played(steady(1), { foe }, shooter)[0]).toMatchObject({ type: "attack" });
  });

  test("is declined where it costs more than it gives", () => {
    const bargain = (cost, gain) => ({
      when: "activation-start",
      may: true,
      effects: [harm("self", cost), harm(near("enemy").model, gain)],
    });
    expect(played(bargain(2, 1), { foe })[0]).toEqual({ type: "choose", option: "decline" });
    expect(played(bargain(1, 3), { foe })[0]).toEqual({ type: "choose", option: "use" });
  });

  test("has its best option and its best model picked", () => {
    const options = [[harm("self", 1)], [{ do: "score", side: "own", points: 1 }], [{ do: "destroy" }]];
    expect(played({ when: "activation-start", effects: [{ do: "either", options }] }, { foe })[0].option).toBe(
      "option-2",
    );
    const jab = { when: "activation-start", choose: anyone, effects: [harm("chosen", 1)] };
    expect(played(jab, { pal, foe, weak: { ...foe, at: [6, 10], quality: 1 } })[0].option).toBe("weak");
  });
});

test("an ability that is only code is tried out", () => {
  const zap = defineAbility({
    name: "Zap",
    timing: "main-action",
    text: "One enemy within 8 inches takes 1 damage.",
    action: { target: "enemy", perform: (target, { damage }) => damage(target, 1) },
  });
  const models = { me: { side: "a", card: "Q3 M0 Zap", at: [10, 10] }, foe, weak: { ...foe, at: [6, 10], quality: 1 } };
  const game = createGame({ models, first: "a" }, { rules: createRules({ abilities: [zap] }) });
  game.apply({ type: "activate", model: "me" });
  playBot(game, winningBot);
  expect(game.history[1]).toMatchObject({ ability: "zap", target: "weak" });
});

test("no bot knows an ability by its id", () => {
  const sources = readdirSync(import.meta.dirname).filter((file) => !file.endsWith(".test.ts"));
  const text = sources.map((file) => readFileSync(join(import.meta.dirname, file), "utf8")).join("");
  expect(abilityIds.length).toBeGreaterThan(70);
  // The vocabulary has a verb of the same name as these.
  expect(abilityIds.filter((id) => text.replace(/^ *case "[\w-]+":/gm, "").includes(`"${id}"`))).toEqual([]);
});
