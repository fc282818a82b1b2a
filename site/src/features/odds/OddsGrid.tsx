import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell, Solved } from "./answer.ts";
import { percent } from "./percent.ts";

const MEASURES: readonly (readonly [keyof Cell, string])[] = [
  ["hurt", "Any damage"],
  ["mean", "Average"],
  ["removed", "Removed"],
];

/** The same attack at every Quality against every Defense. */
export function OddsGrid({ grid, attacker, target }: Solved): JSX.Element {
  const [measure, setMeasure] = useState<keyof Cell>("hurt");
  const most = measure === "mean" ? target.quality : 1;
  return (
    <section class="card stack">
      <h2 id="grid">Quality against Defense</h2>
      <div class="row odds-measures needs-js">
        {MEASURES.map(([key, label]) => (
          <button
            key={key}
            type="button"
            class="button small"
            aria-pressed={key === measure}
            onClick={() => setMeasure(key)}
          >
            {label}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that may scroll must be reachable by keyboard */}
      <section class="table-wrap" tabIndex={0} aria-label="The grid">
        <table class="odds-grid">
          <thead>
            <tr>
              <td />
              {grid[0]?.map((_, defense) => (
                <th key={defense} scope="col">
                  D{defense}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.map((cells, row) => (
              <tr key={row}>
                <th scope="row">Q{row + 1}</th>
                {cells.map((cell, defense) => (
                  <td
                    key={defense}
                    style={{ "--heat": (cell?.[measure] ?? 0) / most }}
                    aria-current={(row + 1 === attacker.quality && defense === target.defense) || undefined}
                  >
                    {!cell ? "–" : measure === "mean" ? cell.mean.toFixed(2) : percent(cell[measure], 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="hint">
        {measure === "mean"
          ? "The Quality lost on average"
          : measure === "hurt"
            ? "The chance of any damage"
            : "The chance of removal"}
        , as the attacker's Quality and the target's Defense change and all else stays. Your two cards are outlined.
      </p>
    </section>
  );
}
