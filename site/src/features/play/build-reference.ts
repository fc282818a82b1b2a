import { automation, botLevels, createGame, createRules, markersOf, type TraitId } from "coffin-canyon";
import { book, optionSentence, rulingTitle } from "coffin-canyon/rules";
import { supplementBook } from "coffin-canyon/supplement";
import { leftToPlayers } from "../../lib/automation.ts";
import { getRule } from "../../lib/books.ts";
import { rulesOfKind } from "../../lib/outline.ts";
import { DUE_RULES } from "./game/due.ts";
import type { Reference } from "./reference.ts";

function statusRules(): string[] {
  const { state, rules } = createGame({ board: "table", models: { one: { side: "a", card: "Q1" } } });
  return state.models.flatMap((model) => markersOf(model, rules)).map(({ rule }) => rule);
}

/** For the page at build time: it reads the whole book, which the island must not load. */
export function buildReference(): Reference {
  const traits = rulesOfKind("trait");
  const byHand = rulesOfKind("ability").filter(({ key }) => automation[key]?.level !== "automated");
  const later = supplementBook.rules.filter((rule) => rule.kind === "ability" && leftToPlayers(rule));
  const shown = [
    ...later,
    ...traits,
    ...byHand,
    ...[...Object.values(DUE_RULES), ...statusRules()].map((key) => getRule(key)),
  ];
  const standards: Readonly<Record<string, string>> = { ...createRules().rulings };
  return {
    texts: Object.fromEntries(shown.map(({ key, text }) => [key, text.replace(/\n+/g, "\n").replace(/^- /gm, "• ")])),
    byHand: Object.fromEntries([
      ...byHand.map(({ key }) => [key, automation[key]?.note ?? ""]),
      ...later.map((rule) => [
        rule.key,
        `${rule.qualifier ? "A draft from" : "From"} the later edition. ${leftToPlayers(rule)}`,
      ]),
    ]),
    traits: traits.map(({ id, key, name }) => ({ id: id as TraitId, key, name })),
    levels: botLevels.map(({ id, name, summary }) => ({ id, name, summary })),
    rulings: book.rulings.flatMap(({ id, options }) => {
      const standard = standards[id];
      const sentences = options.map((option) => ({ id: option.id, text: optionSentence(option) }));
      return standard ? [{ id, title: rulingTitle(id), standard, options: sentences }] : [];
    }),
  };
}
