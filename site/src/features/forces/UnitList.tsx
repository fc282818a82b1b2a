import { type FactionUnit, printedCard } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";
import { RuleLines } from "./CardFace.tsx";
import { OwnUnitForm } from "./OwnUnitForm.tsx";
import { abilitiesOf, cardOf, picksOf, statsOf, withOneMore } from "./picks.ts";
import { TypedList } from "./TypedList.tsx";
import type { Builder } from "./use-rosters.ts";

/** The usual order of an army list. Any other group follows, by its name. */
const FIRST_GROUPS = ["Leader", "Hero"];

function groupOf({ types: [type], unknown }: FactionUnit, { rules }: Builder): string {
  return type ? rules.nameOf(type) : (unknown.find(({ kind }) => kind === "unit-type")?.name ?? "Other units");
}

function wordsOf(unit: FactionUnit, builder: Builder): string {
  const options = [...unit.variants, ...unit.upgrades, ...unit.unknown].map(({ name }) => name.replaceAll("_", " "));
  return [unit.name, groupOf(unit, builder), unit.weapon, ...abilitiesOf(unit, builder), ...options]
    .join(" ")
    .toLowerCase();
}

/** The ways to add a unit: from the faction, in a form, or as text. */
export function UnitList({ builder }: { readonly builder: Builder }): JSX.Element {
  const { faction, isWhole, change } = builder;
  const [filter, setFilter] = useState("");
  const [error, setError] = useState<string>();
  const wanted = filter.toLowerCase().split(/\s+/);
  const units = (faction?.units ?? []).filter((unit) => wanted.every((word) => wordsOf(unit, builder).includes(word)));
  const rank = (group: string): number => (group === "Other units" ? 3 : (FIRST_GROUPS.indexOf(group) + 3) % 3);
  const groups = [...new Set(units.map((unit) => groupOf(unit, builder)))].sort(
    (one, other) => rank(one) - rank(other) || one.localeCompare(other),
  );
  const add = (unit: string, variant?: string) =>
    setError(change({ picks: withOneMore(picksOf(builder), unit, variant) }));

  return (
    <section class="forces-units" aria-labelledby="forces-units">
      <h2 id="forces-units">{faction?.name ?? "Units of my own"}</h2>
      {faction && !isWhole && (
        <p class="hint">
          These are the units that the roster carries. Open its faction file under My lists for the rest.
        </p>
      )}
      {faction && (
        <input
          type="search"
          aria-label="Find a unit"
          placeholder="Find a unit, type or ability"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {filter && units.length === 0 && <p role="status">No unit has that in its name, type or abilities.</p>}
      {groups.map((group) => (
        <div key={group}>
          <h3 class="eyebrow">{group}</h3>
          <ul class="forces-list forces-rows">
            {units
              .filter((unit) => groupOf(unit, builder) === group)
              .map((unit) => (
                <UnitRow key={unit.name} {...{ unit, builder }} onAdd={add} />
              ))}
          </ul>
        </div>
      ))}
      <details class="forces-fold" open={!faction || undefined}>
        <summary>Make a unit of your own</summary>
        <OwnUnitForm
          builder={builder}
          action="Add unit"
          onSave={(pick) => change({ picks: [...picksOf(builder), pick] })}
        />
      </details>
      <details class="forces-fold">
        <summary>Type or paste a list</summary>
        <TypedList builder={builder} />
      </details>
    </section>
  );
}

interface UnitRowProps {
  readonly unit: FactionUnit;
  readonly builder: Builder;
  readonly onAdd: (unit: string, variant?: string) => void;
}

function UnitRow({ unit, builder, onAdd }: UnitRowProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { name, limits, variants } = unit;
  const taken = builder.roster.entries.reduce((sum, { pick, count }) => sum + (pick.unit === name ? count : 0), 0);
  const facts = [
    limits.scenarioOnly && "Only a scenario places it",
    limits.unique && "Unique",
    limits.maxCount !== null && `At most ${limits.maxCount}`,
    limits.perPoints && `1 per ${limits.perPoints} points`,
    variants.length > 0 && `${variants.length} ${variants.length === 1 ? "variant" : "variants"}`,
    abilitiesOf(unit, builder).join(", "),
  ].filter(Boolean);
  return (
    <li>
      <div class="forces-head">
        <button type="button" class="forces-opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <strong>{name}</strong> {taken > 0 && <span class="badge tone-thyr">{taken} taken</span>}
          <span class="hint">{statsOf(unit)}</span>
          {facts.length > 0 && <span class="hint forces-clipped">{facts.join(" · ")}</span>}
        </button>
        {!limits.scenarioOnly && <AddButton name={name} cost={unit.cost} onClick={() => onAdd(name)} />}
      </div>
      {isOpen && <UnitDetails {...{ unit, builder, onAdd }} />}
    </li>
  );
}

function AddButton({
  name,
  cost,
  onClick,
}: {
  name: string;
  cost: number | undefined;
  onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="button forces-add" aria-label={`Add ${name}, ${cost} points`} onClick={onClick}>
      Add <span class="hint">{cost}</span>
    </button>
  );
}

function UnitDetails({ unit, builder, onAdd }: UnitRowProps): JSX.Element {
  const pick = { unit: unit.name };
  const card = cardOf(pick, builder);
  const printed = card && printedCard({ pick, unit, card, count: 1, cost: unit.cost }, builder.texts, builder.rules);
  return (
    <div class="forces-details">
      {unit.variants.map(({ name, text }) => {
        const variant = cardOf({ ...pick, variant: name }, builder);
        return (
          <div key={name} class="forces-head">
            <p>
              <strong>
                {variant?.cost} points: {name}
              </strong>
              <span class="hint">{[variant && statsOf(variant), text].filter(Boolean).join(". ")}</span>
            </p>
            {!unit.limits.scenarioOnly && (
              <AddButton name={name} cost={variant?.cost} onClick={() => onAdd(unit.name, name)} />
            )}
          </div>
        );
      })}
      {printed && <RuleLines lines={printed.lines} />}
      {printed && printed.tags.length > 0 && <p class="hint">{printed.tags.join(" · ")}</p>}
    </div>
  );
}
