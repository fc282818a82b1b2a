import { expect, test } from "vitest";
import { rulesWith } from "../test-support/descriptions.ts";
import { createGame } from "./game.ts";

function table(models, more = {}) {
  const entries = Object.entries(models).map(([id, card], index) => [id, { side: index === 0 ? "a" : "b", card }]);
  const game = createGame({ board: "table", models: Object.fromEntries(entries), ...more }, { dice: "manual" });
  game.apply({ type: "activate", model: entries[0][0] });
  const answer = (prompt, reply) => {
    expect(game.choice?.prompt).toBe(prompt);
    const given =
      typeof reply === "string"
        ? { option: reply }
        : game.choice.kind === "dice"
          ? { dice: reply }
          : { options: reply };
    expect(game.apply({ type: "choose", ...given }).ok).toBe(true);
  };
  return { game, answer, model: (id) => game.state.models.find((model) => model.id === id) };
}

test("a shot asks for range, sight and Cover, and then for the dice", () => {
  const { game, answer, model } = table({ sniper: "Q3 R12", ghoul: "Q3" });
  game.apply({ type: "attack", target: "ghoul" });
  answer("Is ghoul within 12 inches of sniper?", "yes");
  answer("Can sniper see ghoul?", "yes");
  answer("Does ghoul have Cover from sniper?", "yes");
  answer("Roll 3d6.", [4, 5, 1]);
  expect([model("ghoul").quality, game.choice]).toEqual([2, null]);
});

test("an action that the table rules out costs nothing", () => {
  const { game, answer } = table({ sniper: "Q3 R12", ghoul: "Q3" });
  game.apply({ type: "attack", target: "ghoul" });
  answer("Is ghoul within 12 inches of sniper?", "no");
  expect([game.choice, game.state.activation.actionsLeft, game.events.at(-1).text]).toEqual([
    null,
    2,
    "Nothing happens. ghoul is out of range.",
  ]);
});

test("a move asks where it ended, and terrain, Terror and a charge follow from the answers", () => {
  const { game, answer, model } = table(
    { bull: "Q4 Impact(2)", horror: "Q5 Terror" },
    { terrain: [{ id: "thorns", is: ["hazardous"] }] },
  );
  game.apply({ type: "move" });
  answer("Which models is bull touching now?", ["horror"]);
  answer("Which terrain did bull move in or through?", ["thorns"]);
  answer("Which terrain does bull stand in now?", []);
  answer("Did bull move 3 inches or more?", "yes");
  answer("Roll 4d6.", [2, 2, 3, 3]);
  answer("Roll 3d6.", [2, 2, 3]);
  expect(model("bull")).toMatchObject({ quality: 3, morale: "shaken", contacts: ["horror"] });
  game.apply({ type: "attack", target: "horror" });
  answer("Roll 2d6.", [4, 2]);
  expect(model("horror").quality).toBe(5 - 2 - 1);
});

test("a Blast asks who is caught", () => {
  const { game, answer, model } = table({ mortar: "Q1 R20 Blast(3)", near: "Q2", far: "Q2", aim: "Q2" });
  game.apply({ type: "attack", target: "aim" });
  answer("Is aim within 20 inches of mortar?", "yes");
  answer("Can mortar see aim?", "yes");
  answer("Which of these are within 3 inches of aim?", ["near"]);
  for (const id of ["aim", "near"]) {
    answer(`Does ${id} have Cover from mortar?`, "no");
    answer("Roll 1d6.", [4]);
  }
  expect(["aim", "near", "far"].map((id) => model(id).quality)).toEqual([1, 1, 2]);
});

test("an action is listed only if the table's answers could allow it", () => {
  const escorted = { is: "with", are: [{ is: "friend" }, { is: "within", inches: 3 }] };
  const rules = rulesWith({
    Rally: {
      when: "action",
      if: [{ if: "model", who: "self", fact: escorted }],
      effects: [{ do: "gain-action", who: "self" }],
    },
    Timid: {
      when: "always",
      if: [{ if: "model", who: "self", fact: escorted, not: true }],
      effects: [{ do: "cannot", what: "move" }],
    },
  });
  const listed = (more) => {
    const models = { scout: { side: "a", card: "Q3 Rally, Timid" }, rat: { side: "b", card: "Q2" }, ...more };
    const game = createGame({ board: "table", models, first: "a" }, { rules });
    game.apply({ type: "activate", model: "scout" });
    return ["use", "move"].filter((type) => game.actions().some((action) => action.type === type));
  };
  expect([listed({}), listed({ mule: { side: "a", card: "Q2" } })]).toEqual([[], ["use", "move"]]);
});
