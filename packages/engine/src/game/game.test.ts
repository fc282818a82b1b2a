import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { defineAbility } from "../abilities/custom.ts";
import { parseCard } from "../cards/notation.ts";
import { createRules } from "../rules/rules.ts";
import { rulesWith } from "../test-support/descriptions.ts";
import { createGame, loadGame } from "./game.ts";

const duel = (raider = "Q3", ranger = "Q4", more = {}) => ({
  models: {
    raider: { side: "a", card: raider, at: [10, 10] },
    ranger: { side: "b", card: ranger, at: [11, 10] },
    ...more,
  },
});
const guarded = duel("Q3", "Q3", { hound: { side: "b", card: "Q4 D1 Guard", at: [11, 11] } });
const modelIn = (game, id) => game.state.models.find((model) => model.id === id);

function play(game, ...actions) {
  for (const action of actions) expect(game.apply(action)).toMatchObject({ ok: true });
  return game;
}

const ACTIVATE = { type: "activate", model: "raider" };
const attack = (...dice) => ({ type: "attack", target: "ranger", ...(dice.length > 0 && { dice }) });
const choose = (option, more = {}) => ({ type: "choose", option, ...more });

describe("an illegal action", () => {
  test.each([
    ["not-your-turn", [], { type: "activate", model: "ranger" }],
    ["no-activation", [], attack()],
    ["unknown-id", [], { type: "activate", model: "nobody" }],
    ["no-choice-pending", [], choose("use")],
    ["malformed", [], { type: "dance" }],
    ["malformed", [], null],
    ["malformed", [ACTIVATE], { type: "move", path: [[Number.NaN, 1]] }],
    ["activation-in-progress", [ACTIVATE], { type: "activate", model: "ranger" }],
    ["too-far", [ACTIVATE], { type: "move", path: [[10, 16.1]] }],
    ["blocked", [ACTIVATE], { type: "move", path: [[13, 10]] }],
    ["no-weapon", [ACTIVATE], { ...attack(), with: "ranged" }],
    ["no-such-ability", [ACTIVATE], { type: "use", ability: "aim" }],
    ["wrong-dice", [ACTIVATE], attack(4, 4)],
    ["wrong-dice", [ACTIVATE], attack(4, 4, 4, 4)],
    ["wrong-dice", [ACTIVATE], attack(4, 4, 7)],
    ["no-actions-left", [ACTIVATE, attack(2, 2, 2), attack(2, 2, 2)], attack()],
  ])("is refused as %s and changes nothing", (code, before, action) => {
    const game = play(createGame(duel()), ...before);
    const saved = game.save();
    expect(game.apply(action)).toMatchObject({ ok: false, reason: { code } });
    expect(game.save()).toBe(saved);
  });
});

describe("a choice", () => {
  test("stops the game for the right player, who alone may go on", () => {
    const game = play(createGame(guarded), ACTIVATE, attack());
    expect(game.choice).toMatchObject({ kind: "pick", side: "b", model: "hound", rule: "guard" });
    expect([game.toAct, game.state.activation.waiting, game.view("a").choice]).toEqual(["b", true, null]);
    expect(game.actions()).toEqual([choose("decline"), choose("use")]);
    expect(game.apply({ type: "end" }).reason.code).toBe("choice-pending");
    expect(game.apply(choose("flee")).reason.code).toBe("bad-answer");
    play(game, choose("use", { dice: [4, 4, 2] }));
    expect([modelIn(game, "ranger").quality, modelIn(game, "hound").quality, game.choice]).toEqual([3, 3, null]);
    expect(game.events.filter(({ text }) => text.includes("makes a melee attack"))).toHaveLength(1);
  });

  test("keeps the dice that were given before it", () => {
    const game = play(createGame(guarded), ACTIVATE, attack(4, 4, 2), choose("decline"));
    expect(modelIn(game, "ranger").quality).toBe(1);
  });

  test("is where a table with its own dice enters them", () => {
    const game = play(createGame(duel(), { dice: "manual" }), ACTIVATE, attack());
    expect(game.choice).toMatchObject({
      kind: "dice",
      count: 3,
      sides: 6,
      model: "raider",
      rule: "melee-attacks",
      pool: [{ label: "Quality", amount: 3 }],
    });
    expect(game.apply({ type: "choose", dice: [4] }).reason.code).toBe("wrong-dice");
    play(game, { type: "choose", dice: [4, 5, 1] });
    expect(modelIn(game, "ranger").quality).toBe(2);
  });
});

describe("dice", () => {
  const rolls = (seed) =>
    play(createGame(duel("Q6", "Q6 D6"), { seed }), ACTIVATE, attack()).events.find(({ type }) => type === "roll")
      .faces;

  test("follow from the seed alone", () => {
    expect(rolls("dust")).toEqual(rolls("dust"));
    expect(new Set([1, 2, 3, 4].map((seed) => rolls(seed).join())).size).toBe(4);
  });

  test("come from a source of the caller's once, however often a choice has the action run again", () => {
    const asked = [];
    const dice = { roll: (count, sides) => Array(asked.push([count, sides]) && count).fill(6) };
    const game = play(createGame(duel("Q2"), { dice }), ACTIVATE, attack(), choose("natural-six"));
    expect([asked, modelIn(game, "ranger").quality]).toEqual([[[2, 6]], 2]);
  });

  test("have the sides that the text gives them", () => {
    const rules = createRules({
      books: [parseBook("## Terrain Traits\n\n### Haunted\n\nRoll 1d8. On 1–2, a Haunt appears.")],
    });
    const setup = { ...duel(), terrain: [{ id: "crypt", is: ["haunted"], rect: [9, 9, 1.5, 2] }] };
    expect(play(createGame(setup, { rules, dice: "manual" }), ACTIVATE).choice.prompt).toBe("Roll 1d8.");
  });
});

describe("undo", () => {
  test("takes back each action, its events and its dice", () => {
    const game = createGame(duel("Q3", "Q6"), { seed: 5 });
    const saves = [game.save()];
    for (const action of [ACTIVATE, attack(), { type: "end" }]) saves.push(play(game, action).save());
    for (const from of [game, loadGame(game.save())]) {
      for (const earlier of saves.slice(0, -1).toReversed()) expect(from.undo() && from.save()).toBe(earlier);
      expect(from.undo()).toBe(false);
    }
  });
});

describe("a save", () => {
  const doubled = createRules({
    books: [parseBook("## Brutal Blow — Passive\n\nMelee hits deal +2 damage.")],
    rulings: { "natural-six": "hit-only" },
  });
  const saved = play(createGame(guarded), ACTIVATE, attack()).save();

  test("opens in the middle of a choice, with its events", () => {
    const game = loadGame(saved);
    expect([game.choice.rule, game.events.at(-1).text]).toEqual(["guard", "raider makes a melee attack on ranger."]);
    expect(modelIn(play(game, choose("use", { dice: [4, 4, 4] })), "hound").quality).toBe(2);
  });

  test.each([
    ["Brood", 2],
    ["Brood(2)", { of: "x", times: 1 }],
  ])("keeps a grant within a grant apart from it, for %s", (ability, amount) => {
    const gift = (clause) => ({ do: "grant", who: "self", gives: [clause], lasts: {} });
    const harder = gift({ when: "always", effects: [{ do: "modify", stat: "damage", amount }] });
    const rules = rulesWith({
      Brood: { when: "game-start", effects: [gift({ when: "activation-start", effects: [harder] })] },
    });
    const game = createGame(duel(`Q1 ${ability}`, "Q6"), { rules });
    for (const each of [loadGame(game.save()), game])
      expect(modelIn(play(each, ACTIVATE, attack(4)), "ranger").quality).toBe(6 - 1 - 2);
  });

  test("keeps what one rule gave to two models from stacking, and lets two rules that give alike stack", () => {
    const aura = {
      when: "always",
      effects: [{ do: "dice", rolls: "attack", amount: 1, who: { are: [{ is: "friend" }] } }],
    };
    const beat = { when: "game-start", effects: [{ do: "grant", who: "self", gives: [aura], lasts: {} }] };
    const band = ["Drum", "Drum", "Fife"].map((ability, index) => [
      `band${index}`,
      { side: "a", card: `Q2 ${ability}`, at: [2 + 2 * index, 5] },
    ]);
    const game = createGame(duel("Q1", "Q6", Object.fromEntries(band)), {
      rules: rulesWith({ Drum: beat, Fife: beat }),
    });
    for (const each of [loadGame(game.save()), game])
      expect(play(each, ACTIVATE, attack()).events.find(({ type }) => type === "roll").thrown).toHaveLength(1 + 1 + 1);
  });

  test("carries the numbers and rulings that it was played under", () => {
    const game = loadGame(createGame(duel("Q3 Brutal Blow", "Q6"), { rules: doubled }).save());
    expect(modelIn(play(game, ACTIVATE, attack(4, 2, 2)), "ranger").quality).toBe(3);
    expect(game.rules.rulings["natural-six"]).toBe("hit-only");
  });

  test("still opens re-indented, with its keys in another order, behind a byte order mark", () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(loadGame(`\uFEFF${JSON.stringify(JSON.parse(saved), reversed, 2)}`).choice.rule).toBe("guard");
  });

  test.each([
    ["damaged-save", saved.slice(0, -40)],
    ["damaged-save", saved.replace('"quality":4', '"quality":5')],
    ["damaged-save", saved.replace('"version":2', '"version":"two"')],
    ["damaged-save", `{"format":"coffin-canyon/game","version":1,"game":${"[".repeat(5000)}${"]".repeat(5000)}}`],
    ["newer-save", saved.replace('"version":2', '"version":3')],
    ["not-a-save", '{"units":[]}'],
    ["not-a-save", ""],
    ["not-a-save", undefined],
  ])("is reported as %s", (code, text) => {
    expect(() => loadGame(text)).toThrow(expect.objectContaining({ code }));
  });
});

test("a side's view holds nothing of another's Hidden model", () => {
  const game = createGame(duel("Q3", "Q3", { lurker: { side: "a", card: "Q2 Ambush", at: [30, 30] } }));
  play(game, choose("use"), { type: "activate", model: "lurker" }, { type: "move", path: [[33, 30]] });
  expect(JSON.stringify(game.view("b"))).not.toContain("lurker");
  expect(game.view("a").state.models).toHaveLength(3);
  play(game, { type: "reveal", model: "lurker" });
  expect(game.view("b").state.models.find(({ id }) => id === "lurker").at).toEqual([33, 30]);
});

test("nothing that a game returns can change it, and it leaves the caller's data alone", () => {
  const setup = duel();
  const game = createGame(setup);
  expect(() => game.state.models.pop()).toThrow(TypeError);
  setup.models.raider.at[0] = 0;
  expect(modelIn(game, "raider").at).toEqual([10, 10]);
  expect(JSON.parse(JSON.stringify(game.state))).toEqual(game.state);
});

describe("an ability of a developer's own", () => {
  const gore = defineAbility({
    name: "Gore",
    text: "Once per game, this model may add +2 damage to a melee hit.",
    reads: { damage: "damage" },
    damageDealt: (_attack, { numbers, offer, spend, isSpent }) =>
      !isSpent() && offer("Gore?") && spend() && numbers.damage,
  });
  const hex = defineAbility({
    name: "Hex",
    text: "An enemy within X inches takes 1 damage.",
    reads: { damage: "damage" },
    action: { target: "enemy", perform: (enemy, { damage, numbers }) => damage(enemy, numbers.damage) },
  });
  const rules = createRules({ abilities: [gore, hex] });

  test("reads its numbers and its limit from its text, and can stop for a choice", () => {
    const game = play(
      createGame(duel("Q2 Gore", "Q6"), { rules }),
      ACTIVATE,
      attack(4, 2),
      choose("use"),
      attack(4, 2),
    );
    expect([modelIn(game, "ranger").quality, game.choice]).toEqual([6 - 3 - 1, null]);
  });

  test("is listed as an action, and must be there for its save to open", () => {
    const save = play(createGame(duel("Q2 Hex(2)"), { rules }), ACTIVATE).save();
    expect(() => loadGame(save)).toThrow(/custom ability Gore/);
    const game = loadGame(save, { abilities: [gore, hex] });
    const use = game.actions().find(({ type }) => type === "use");
    expect(modelIn(play(game, use), "ranger").quality).toBe(3);
  });

  test("can discard a die", () => {
    const clumsy = defineAbility({ name: "Clumsy", text: "Discard the highest die.", discard: () => "highest" });
    const game = createGame(duel("Q3 Clumsy"), { rules: createRules({ abilities: [clumsy] }) });
    expect(modelIn(play(game, ACTIVATE, attack(6, 4, 2)), "ranger").quality).toBe(3);
  });

  test("is refused where its text lacks a number, or its name is taken", () => {
    expect(() => defineAbility({ name: "Vague", text: "It hurts.", reads: { damage: "damage" } })).toThrow(
      /gives no number/,
    );
    expect(() => createRules({ abilities: [defineAbility({ name: "Dodge", text: "" })] })).toThrow(/already a rule/);
  });
});

test("an ability that has text and no code is a reminder, never silence", () => {
  const rules = createRules({ books: [parseBook("## Burrow — Main Action\n\nThis model digs in.")] });
  const game = play(createGame(duel("Q3 Burrow"), { rules }), ACTIVATE);
  expect(game.events.at(-1)).toMatchObject({ type: "reminder", text: "raider has Burrow, which is not automated." });
  expect(game.apply({ type: "use", ability: "Burrow" }).reason.code).toBe("not-automated");
});

test.each([
  [duel("Q3 Brutal Bow"), /models\.raider\.card: .*Did you mean Brutal Blow/],
  [duel("Q7"), /Quality 7 is above the cap of 6/],
  [
    duel("Q3", "Q3", { imp: { side: "a", card: "Q1", at: [10.5, 10] } }),
    /models\.imp\.at: The bases of imp and raider overlap/,
  ],
  [duel("Q3", "Q3", { imp: { side: "a", card: "Q1", at: [60, 10] } }), /off the 48 by 48 board/],
  [{ ...duel(), terain: [] }, /Unknown key "terain"\. Did you mean terrain/],
  [duel({ ...parseCard("Q3"), rnage: 1 }), /raider\.card.*Unknown key "rnage"\. Did you mean range/],
  // "rounds" is a key of "victory", so it is no help here.
  [{ ...duel(), round: 3 }, /Unknown key "round"\.$/],
  [{ modles: duel().models }, /"models" is missing\. Is "modles" meant for it\?$/],
  [{ models: { imp: { side: "a", crad: "Q1" } } }, /"card" is missing\. Is "crad" meant for it\?$/],
  [{ models: { imp: { side: "a" } } }, /"card" is missing\.$/],
  [{ ...duel(), first: "c" }, /first: There is no side "c"/],
  [
    { ...duel(), terrain: [{ id: "mud", is: ["wet"], rect: [0, 0, 1, 1] }] },
    /terrain\[0\]\.is\[0\]: "wet" is not one of/,
  ],
  [{ models: {} }, /needs a model/],
  [{ models: { ...Array(1001).fill({ side: "a", card: "Q1" }) } }, /^models: A game may have 1,000 models at most\.$/],
  [{ ...duel(), first: null }, /first: "first" must be text, and is empty/],
  [{ ...duel(), terrain: 3 }, /"terrain" must be a list, not 3/],
  [{ ...duel(), victory: { rounds: 1.5 } }, /"rounds" must be a whole number, not 1\.5/],
])("a faulty setup names the place and the cause: %#", (setup, message) => {
  expect(() => createGame(setup)).toThrow(message);
});

test.each([
  [{ type: "move", to: [12, 12] }, 'Unknown key "to". The keys here are type, path, dice.'],
  [{ type: "end", model: "raider" }, 'Unknown key "model". The keys here are type, dice.'],
  [{ type: "move", pth: [[12, 12]] }, 'Unknown key "pth". Did you mean path?'],
])("an action's stray key is met with keys of that type of action: %j", (action, message) => {
  expect(createGame(duel()).apply(action).reason.message).toContain(message);
});

test.each(["prototype", "constructor", "__proto__"])("a model may have the id %s", (id) => {
  const models = Object.fromEntries([...Object.entries(duel().models), [id, { side: "a", card: "Q2", at: [12, 10] }]]);
  const game = play(createGame({ models }), { type: "activate", model: id }, attack(4, 2));
  const loaded = loadGame(game.save());
  expect([modelIn(loaded, "ranger").quality, loaded.undo(), modelIn(loaded, id).quality]).toEqual([3, true, 2]);
});
