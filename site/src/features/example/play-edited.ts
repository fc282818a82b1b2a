import { parseCard } from "coffin-canyon";
import { type ExampleResult, runExample } from "coffin-canyon/examples";
import { pageRules } from "./page-rules.ts";
import { type Edits, isEdited, type Script } from "./script.ts";

/** A model that starts hurt keeps that Quality, or its new card's if that is less. */
function withCard(model: Script["models"][string], card: string): Script["models"][string] {
  return {
    ...model,
    card,
    ...(model.quality && { quality: Math.min(model.quality, parseCard(card, pageRules()).quality) }),
  };
}

/** Plays an example with a reader's changes. Throws an `InputError` for a card or ruling that the engine refuses. */
export function playEdited(script: Script, edits: Edits): ExampleResult {
  const rules = pageRules();
  if (!isEdited(edits)) {
    const written = runExample(script, { rules });
    // Under other rules than it was written for, it needs other dice.
    return written.passed ? written : { ...runExample(script, { rules, improvise: script.title }), passed: false };
  }
  const { cards = {}, dice, rulings, answers, seed = 0 } = edits;
  const models = Object.entries(script.models).map(([id, model]) =>
    Object.hasOwn(cards, id) ? [id, withCard(model, cards[id] ?? "")] : [id, model],
  );
  const steps = script.steps.map((step, index) => (dice ? { ...step, dice: dice[index] ?? [] } : step));
  return runExample(
    { ...script, models: Object.fromEntries(models), steps, rulings: { ...script.rulings, ...rulings } },
    { rules, answers, improvise: seed },
  );
}
