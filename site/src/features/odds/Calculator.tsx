import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { houseRules } from "../../lib/house-rules.ts";
import { Notice } from "../../ui/Notice.tsx";
import { RulingFields } from "../example/RulingFields.tsx";
import type { OpenRulings } from "../example/script.ts";
import type { Solved } from "./answer.ts";
import { CardField, type Shelf } from "./CardField.tsx";
import { Headline, LossChart } from "./LossChart.tsx";
import { OddsGrid } from "./OddsGrid.tsx";
import { OtherAttackers } from "./OtherAttackers.tsx";
import { FIRST_QUESTION, fromAddress, type Question, toAddress } from "./question.ts";
import { Switches } from "./Switches.tsx";
import { useAnswer } from "./use-answer.ts";
import "./odds.css";

interface CalculatorProps {
  /** The answer to the first question, worked out when the site was built. */
  readonly first: Solved;
  readonly stock: readonly Shelf[];
  readonly abilities: Readonly<Record<"attacker" | "target", readonly string[]>>;
  readonly openRulings: OpenRulings;
}

/** Two cards in, exact odds out. The address holds the question. */
export function Calculator({ first, stock, abilities, openRulings }: CalculatorProps): JSX.Element {
  const [question, setQuestion] = useState(FIRST_QUESTION);
  const [linkFault, setLinkFault] = useState("");
  const [saved, setSaved] = useState<readonly Shelf[]>([]);
  const [invented, setInvented] = useState<readonly string[]>([]);
  const { solved, faults, isBusy } = useAnswer(question, first);
  const { ranged, cover, attacks, rulings } = question;
  const isStale = Object.keys(faults).length > 0;

  useEffect(() => {
    const house = houseRules();
    // The first answer was worked out by the book, so house rules ask it again.
    if (house) setQuestion({ ...FIRST_QUESTION });
    setInvented(house?.changes.flatMap(({ name, kind, isNew }) => (isNew && kind === "ability" ? [name] : [])) ?? []);
    const linked = fromAddress(location.search, openRulings);
    if (typeof linked === "string") setLinkFault(linked);
    else if (linked) setQuestion(linked);
    import("./saved-shelves.ts").then(
      ({ savedShelves, linkedRoster }) => {
        const shelves = savedShelves();
        const [attacker] = shelves[0]?.units ?? [];
        setSaved(shelves);
        if (attacker && linkedRoster())
          setQuestion({ ...FIRST_QUESTION, attacker, ranged: Boolean(attacker.card?.range) });
        else if (new URLSearchParams(location.search).has("roster"))
          setLinkFault("That roster is not saved in this browser.");
      },
      () => setLinkFault("Your saved rosters could not be loaded. Cards can still be typed."),
    );
  }, [openRulings]);

  function ask(change: Partial<Question>): void {
    const use = isBusy || isStale ? question.use : solved.use;
    const next = { ...question, use, ...change };
    setQuestion(next);
    setLinkFault("");
    history.replaceState(history.state, "", toAddress(next));
  }

  const shelves = [...saved, ...stock];
  return (
    <div class="stack odds">
      {linkFault && <Notice tone="warning">{linkFault}</Notice>}
      <div class="odds-headline" aria-busy={isBusy} data-stale={isStale || undefined}>
        <Headline {...solved} {...{ isStale }} />
      </div>
      <div class="odds-pair needs-js">
        {(["attacker", "target"] as const).map((side) => (
          <CardField
            key={side}
            {...{ shelves }}
            name={side === "attacker" ? "Attacker" : "Target"}
            entry={question[side]}
            fault={faults[side]}
            abilities={[...invented, ...abilities[side]]}
            onChange={(entry) => ask({ [side]: entry })}
          />
        ))}
      </div>
      <OtherAttackers {...{ question, faults }} onChange={(also) => ask({ also })} />
      <div class="row odds-options needs-js">
        <label class="check">
          <input type="checkbox" checked={ranged} onChange={() => ask({ ranged: !ranged, charge: false })} /> Ranged
        </label>
        <label class="check">
          <input type="checkbox" checked={cover} onChange={() => ask({ cover: !cover })} /> In Cover
        </label>
        <label class="check">
          <input
            type="number"
            min={1}
            inputMode="numeric"
            value={Number.isNaN(attacks) ? "" : attacks}
            aria-invalid={faults.attacks !== undefined}
            onInput={({ currentTarget }) => ask({ attacks: currentTarget.valueAsNumber })}
          />
          Attacks in a row
        </label>
        {cover && !ranged && <span class="hint">Cover never helps in melee.</span>}
      </div>
      <Switches {...{ solved, question }} onChange={ask} />
      {(faults.attacks ?? faults.other) && <Notice tone="error">{faults.attacks ?? faults.other}</Notice>}
      {isStale && <p class="hint">These are the last odds that could be worked out.</p>}
      <div class="odds-pair odds-results" aria-busy={isBusy} data-stale={isStale || undefined}>
        <LossChart {...solved} />
        <OddsGrid {...solved} />
      </div>
      <details class="needs-js" open={Object.keys(rulings).length > 0 || undefined}>
        <summary>Play by another ruling</summary>
        <RulingFields
          {...{ openRulings }}
          picked={rulings}
          onPick={(id, option) => ask({ rulings: { ...rulings, [id]: option } })}
        />
      </details>
    </div>
  );
}
