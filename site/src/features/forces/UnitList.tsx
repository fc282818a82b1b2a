import type { Faction, FactionUnit, Roster } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ruleName } from "../../lib/links.ts";
import { RuleLink } from "../../ui/RuleLink.tsx";
import { StatLine } from "./StatLine.tsx";

interface UnitListProps {
  readonly faction: Faction;
  readonly isWhole: boolean;
  readonly roster: Roster;
  readonly onAdd: (unit: string) => void;
}

const FILTER_FROM = 8;

/** A faction's units, to add from. */
export function UnitList({ faction, isWhole, roster, onAdd }: UnitListProps): JSX.Element {
  const [filter, setFilter] = useState("");
  const hasFilter = faction.units.length >= FILTER_FROM;
  const wanted = hasFilter ? filter.trim().toLowerCase() : "";
  const units = faction.units.filter(({ name, types }) => `${name} ${types}`.toLowerCase().includes(wanted));
  const taken = (unit: FactionUnit) =>
    roster.entries.reduce((sum, { pick, count }) => sum + (pick.unit === unit.name ? count : 0), 0);

  return (
    <section aria-labelledby="forces-units">
      <h2 id="forces-units">Units of {faction.name}</h2>
      {!isWhole && <p class="hint">These are the units that the roster carries. Open its faction file for the rest.</p>}
      {hasFilter && (
        <label class="field">
          Find a unit
          <input type="search" value={filter} onInput={(event) => setFilter(event.currentTarget.value)} />
        </label>
      )}
      <p class="forces-running" aria-hidden="true">
        {roster.cost}
        {roster.budget === null ? " points" : ` of ${roster.budget} points`}
        {roster.problems.length > 0 && <span class="badge tone-danger">Not legal</span>}
      </p>
      <ul class="forces-list">
        {units.map((unit) => (
          <UnitRow key={unit.name} unit={unit} taken={taken(unit)} onAdd={() => onAdd(unit.name)} />
        ))}
      </ul>
    </section>
  );
}

function UnitRow({ unit, taken, onAdd }: { unit: FactionUnit; taken: number; onAdd: () => void }): JSX.Element {
  const { unique, maxCount, perPoints, scenarioOnly } = unit.limits;
  const facts = [
    `${unit.cost} points`,
    unique && "unique",
    maxCount !== null && `at most ${maxCount}`,
    perPoints && `1 per ${perPoints} points`,
  ];
  return (
    <li class="card">
      <div class="forces-head">
        <div>
          <h3>{unit.name}</h3>
          <p class="hint">
            {scenarioOnly ? "Only a scenario places it" : facts.filter(Boolean).join(" · ")}{" "}
            {taken > 0 && <span class="badge tone-thyr">{taken} taken</span>}
          </p>
        </div>
        {!scenarioOnly && (
          <button type="button" class="button" aria-label={`Add ${unit.name}`} onClick={onAdd}>
            Add
          </button>
        )}
      </div>
      <StatLine of={unit} />
      <p class="forces-names">
        {unit.types.map((id) => (
          <RuleLink key={id} rule={id} />
        ))}
        {unit.abilities.map(({ id, x }) => (
          <RuleLink key={id} rule={id}>
            {x === undefined ? ruleName(id) : `${ruleName(id)}(${x})`}
          </RuleLink>
        ))}
      </p>
      {unit.unknown.length > 0 && (
        <p class="hint">Not in the rulebook: {unit.unknown.map(({ name }) => name.replaceAll("_", " ")).join(", ")}</p>
      )}
    </li>
  );
}
