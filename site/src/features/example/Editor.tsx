import { formatCard } from "coffin-canyon";
import type { ExampleResult } from "coffin-canyon/examples";
import type { JSX } from "preact";
import { bearingRulings } from "./bearing-rulings.ts";
import { CardEditor } from "./CardEditor.tsx";
import { pageRules } from "./page-rules.ts";
import { Roster } from "./Roster.tsx";
import { RulingFields } from "./RulingFields.tsx";
import type { Edits, ExampleData } from "./script.ts";

interface EditorProps {
  readonly data: ExampleData;
  readonly edits: Edits;
  readonly result: ExampleResult;
  /** Returns why the change cannot be made, if it cannot. */
  readonly onEdit: (more: Edits) => string | undefined;
}

/** An example's cards and rulings, with how it ends repeated beside them, since the board may be off the screen. */
export function Editor({ data, edits, result, onEdit }: EditorProps): JSX.Element {
  const { id, script } = data;
  const { start, steps } = result;
  const openRulings = bearingRulings(data, edits, result);
  return (
    <div class="stack">
      {start.models
        .filter((model) => Object.hasOwn(script.models, model.id))
        .map((model, index) => (
          <CardEditor
            key={model.id}
            id={`${id}-fault-${index}`}
            name={model.name}
            card={formatCard(model.card, pageRules())}
            onType={(card) => onEdit({ cards: { ...edits.cards, [model.id]: card } })}
          />
        ))}
      <p class="hint">After the last step:</p>
      <Roster state={steps.at(-1)?.state ?? start} />
      {Object.keys(openRulings).length === 0 && <p class="hint">No other reading of a ruling would change this.</p>}
      <RulingFields
        {...{ openRulings }}
        picked={{ ...script.rulings, ...edits.rulings }}
        onPick={(ruling, option) => onEdit({ rulings: { ...edits.rulings, [ruling]: option } })}
      />
    </div>
  );
}
