import type { ExampleResult } from "coffin-canyon/examples";
import type { Edits, ExampleData, OpenRulings } from "./script.ts";
import { attempt } from "./use-attempt.ts";

const storyOf = ({ steps }: ExampleResult): string =>
  JSON.stringify(steps.map(({ events, refusal }) => [events, refusal]));

/** The rulings that the example sets or cites, or under which it would go otherwise with these same dice. */
export function bearingRulings(data: ExampleData, edits: Edits, result: ExampleResult): OpenRulings {
  const picked = { ...data.script.rulings, ...edits.rulings };
  const story = storyOf(result);
  const dice = result.steps.map((step) => step.dice);
  const goesOtherwise = (id: string, option: string): boolean => {
    const other = attempt(data, { edits: { ...edits, dice, rulings: { ...edits.rulings, [id]: option } } });
    return typeof other !== "string" && storyOf(other.result) !== story;
  };
  return Object.fromEntries(
    Object.entries(data.openRulings).filter(
      ([id, options]) =>
        Object.hasOwn(picked, id) ||
        story.includes(`"ruling":"${id}"`) ||
        options.slice(1).some((option) => goesOtherwise(id, option)),
    ),
  );
}
