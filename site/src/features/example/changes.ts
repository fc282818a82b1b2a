import { rulingOptions } from "virtual:ruling-options";
import type { ExampleResult } from "coffin-canyon/examples";
import { rulingName } from "../../lib/links.ts";
import type { Edits, Script } from "./script.ts";

/** How an example differs from the one in the book, a sentence for each change. */
export function changesOf(script: Script, edits: Edits, { start, steps }: ExampleResult): string[] {
  const { cards = {}, rulings = {}, answers = [] } = edits;
  const newCards = start.models.flatMap(({ id, name }) => {
    const written = script.models[id]?.card;
    if (!Object.hasOwn(cards, id) || cards[id] === written) return [];
    return `The card of ${name} is ${cards[id]}${typeof written === "string" ? `, in place of ${written}` : ""}.`;
  });
  const newRulings = Object.entries(rulings).map(
    ([id, option]) => `The ruling “${rulingName(id)}” is: ${rulingOptions[id]?.[option]}`,
  );
  const newAnswers = steps.flatMap(({ choices }, step) =>
    choices.flatMap(({ rule, options, taken }, place) =>
      answers[step]?.[place] === `${rule}/${taken}`
        ? `The choice in step ${step + 1} is “${options.find(({ id }) => id === taken)?.label}”.`
        : [],
    ),
  );
  const hasNewDice = steps.some(({ dice }, step) => `${dice}` !== `${script.steps[step]?.dice ?? ""}`);
  return [...newCards, ...newRulings, ...newAnswers, ...(hasNewDice ? ["The dice are different."] : [])];
}
