import type { CardAbility, Reminder } from "coffin-canyon";
import type { Roster, RosterEntry } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { RulingLink } from "../../ui/RuleLink.tsx";
import { StatLine } from "./StatLine.tsx";

/** What a card prints for an ability or Unit Type. `x` is the X that play uses where a card gives none. */
export interface RuleText {
  readonly name: string;
  readonly text: string;
  readonly timing?: string;
  readonly x?: number;
}

export type RuleTexts = Readonly<Record<string, RuleText>>;

/** A card for each line of a roster, with the text of every ability. These are all that the page prints. */
export function UnitCards({
  roster,
  texts,
}: {
  readonly roster: Roster;
  readonly texts: RuleTexts;
}): JSX.Element | null {
  if (roster.entries.length === 0) return null;
  return (
    <section aria-labelledby="forces-cards">
      <div class="forces-head forces-cards-head">
        <h2 id="forces-cards">Unit cards: {roster.name}</h2>
        <button type="button" class="button primary no-print" onClick={() => print()}>
          Print cards
        </button>
      </div>
      <div class="forces-cards">
        {roster.entries.map((entry, index) => (
          <UnitCard key={`${index} ${entry.card.name}`} entry={entry} texts={texts} />
        ))}
      </div>
    </section>
  );
}

function UnitCard({ entry, texts }: { entry: RosterEntry; texts: RuleTexts }): JSX.Element {
  const { card, count, unit, pick } = entry;
  const kinds = [...card.types.map((id) => texts[id]?.name ?? id), ...card.flags.map((flag) => flag.replace("-", " "))];
  const gear = [unit?.weapon, ...(pick.upgrades ?? [])].filter(Boolean);
  return (
    <article class="card forces-card">
      <div class="forces-head">
        <div>
          <h3>{card.name ?? "Unit"}</h3>
          {kinds.length > 0 && <p class="eyebrow">{kinds.join(" · ")}</p>}
        </div>
        <p class="hint forces-price">
          {count} ×{card.cost === undefined ? "" : ` ${card.cost} points`}
        </p>
      </div>
      <StatLine of={card} />
      {gear.length > 0 && <p class="hint">{gear.join(" · ")}</p>}
      {card.abilities.map((ability) => (
        <AbilityText key={ability.id} ability={ability} rule={texts[ability.id]} />
      ))}
      {card.reminders?.length ? (
        <div class="forces-reminders">
          <p class="eyebrow">Not in the rulebook</p>
          {namesByText(card.reminders).map(([text, names]) => (
            <p key={text}>
              <strong>{names.join(", ")}.</strong> {text}
            </p>
          ))}
        </div>
      ) : null}
    </article>
  );
}

/** Names that share a text, as all those without one do, share a line. */
function namesByText(reminders: readonly Reminder[]): [string, string[]][] {
  const names = new Map<string, string[]>();
  for (const { name, text = "" } of reminders) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names];
}

function AbilityText({ ability, rule }: { ability: CardAbility; rule: RuleText | undefined }): JSX.Element {
  const x = ability.x ?? rule?.x;
  const name = rule?.name ?? ability.id;
  return (
    <p class="forces-ability">
      <strong>{x === undefined ? name : `${name}(${x})`}</strong> <span class="hint">{rule?.timing}.</span>{" "}
      {x === undefined ? rule?.text : rule?.text.replace(/\bX\b/g, String(x))}
      {x !== undefined && ability.x === undefined && (
        <span class="hint">
          {" "}
          The {x} is from the <RulingLink id="default-x" />.
        </span>
      )}
    </p>
  );
}
