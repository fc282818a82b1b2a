import { expect, test } from "vitest";
import { defineAbility } from "./define-ability.ts";
import { attackOdds, createRules, parseCard } from "./index.ts";
import { supplement } from "./supplement.ts";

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

test("the rules warn of words that do not play, and of a limit that hooks cannot keep", () => {
  const { warnings } = createRules({
    abilities: [
      defineAbility({ name: "Moonstruck", text: "This model has +1 Defense at midnight." }),
      defineAbility({ name: "Knack", text: "Once per turn, it hurts.", hit: () => {} }),
      defineAbility({ name: "Keen", text: "Twice per round, it hurts.", hit: () => {} }),
    ],
  });
  expect(warnings).toMatchObject([
    { rule: "moonstruck", words: "midnight" },
    { rule: "knack", words: "Once per turn" },
  ]);
});

test("a description wins over the text, and is read back in English", () => {
  const description = { clauses: [{ when: "always", effects: [{ do: "dice", rolls: "melee", amount: 2 }] }] };
  const keen = defineAbility({ name: "Keen", text: "This model rolls +1 die on melee attacks.", description });
  const rules = createRules({ abilities: [keen] });
  expect(keen.reading).toBe("This model rolls +2 dice on melee attacks.");
  expect(attackOdds("Q2 Keen", "Q6", { rules }).damage).toEqual(attackOdds("Q4", "Q6").damage);
});

test("each description in the supplement may be written by hand", () => {
  const described = supplement.rules.filter(({ description }) => description);
  expect(described.length).toBeGreaterThan(100);
  for (const { name, description } of described)
    expect(defineAbility({ name, text: "", description }).reading, name).not.toMatch(/^$|undefined/);
});

test("a book that is still text is refused", () => {
  expect(() => createRules({ books: ["## Keen — Passive"] })).toThrow("A book must come from parseBook().");
});
