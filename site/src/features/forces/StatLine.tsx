import type { Card } from "coffin-canyon";
import type { JSX } from "preact";

/** A unit's four stats. */
export function StatLine({ of }: { readonly of: Pick<Card, "quality" | "defense" | "move" | "range"> }): JSX.Element {
  const stats = {
    Quality: of.quality,
    Defense: of.defense,
    Move: `${of.move}″`,
    Range: of.range ? `${of.range}″` : "Melee",
  };
  return (
    <dl class="forces-stats">
      {Object.entries(stats).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
