import { type CardLine, printedCard, type Roster } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CardFace } from "./CardFace.tsx";
import { layOut } from "./card-layout.ts";
import { modelsIn, pointsOf } from "./TotalBar.tsx";
import type { Builder } from "./use-rosters.ts";
import "./cards.css";

/** The roster's own card: its total, its faults, its list and its faction's rules. */
function summaryOf(roster: Roster): CardLine[] {
  const { faction, problems, entries, features = [] } = roster;
  const line = (name: string, text: string, label?: string): CardLine => ({ name, text, label, isPlayed: false });
  const list = entries.map(({ card, count, cost, pick }) => {
    const added = (pick.abilities ?? []).map((name) => (pick.unit ? `${name} (added)` : name));
    return `${count} × ${[card.name ?? "Unit", ...(pick.upgrades ?? []), ...added].join(" + ")}, ${cost}`;
  });
  return [
    line("Total", `${pointsOf(roster)}, ${modelsIn(roster)}${faction ? ` of ${faction}` : ""}.`),
    ...problems.map(({ message }) => line("Not legal", message)),
    line("Models", list.join("; ")),
    ...features.map(({ name, text = "" }) => line(name, text, "Faction rule")),
    line(
      "Unofficial cards",
      "The author of Coffin Canyon publishes as steamcrow. A ruling is this project's reading, not the author's.",
    ),
  ];
}

/** The roster as cards of one size. They are all that the page prints, whichever view is open. */
export function UnitCards({ builder: { roster, texts, rules } }: { readonly builder: Builder }): JSX.Element {
  const { rows, sheets } = useMemo(() => {
    const units = roster.entries.map((entry) => printedCard(entry, texts, rules));
    return layOut({ title: roster.name, lines: summaryOf(roster) }, units);
  }, [roster, texts, rules]);
  return (
    <section class="forces-cards" aria-labelledby="forces-cards">
      <div class="forces-head no-print">
        <h2 id="forces-cards">Unit cards: {roster.name}</h2>
        <button type="button" class="button primary" onClick={() => print()}>
          Print {sheets.length} {sheets.length === 1 ? "page" : "pages"}
        </button>
      </div>
      <div class="forces-sheets" style={{ "--rows": rows }}>
        {sheets.map((faces, sheet) => (
          <div key={sheet} class="forces-sheet">
            {faces.map((face, index) => (
              <CardFace key={index} {...{ face, roster }} />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
