import { expect, test } from "vitest";
import { defineAbility } from "./define-ability.ts";
import { attackOdds, createRules, parseCard } from "./index.ts";

test("an ability with text and no hooks plays", () => {
  const keen = defineAbility({ name: "Keen", text: "This model rolls +1 die on melee attacks." });
  const rules = createRules({ abilities: [keen] });
  const oddsOf = (card) => attackOdds(parseCard(card, rules), "Q6", { rules });
  expect(oddsOf("Q2 Keen").damage).toEqual(oddsOf("Q3").damage);
  expect(oddsOf("Q2 Keen").damage).not.toEqual(oddsOf("Q2").damage);
});

test("one that is not understood says where it stopped", () => {
  const { reading, unread } = defineAbility({ name: "Moonstruck", text: "This model has +1 Defense at midnight." });
  expect([reading, unread.map(({ text }) => text)]).toEqual([null, ["midnight"]]);
});
