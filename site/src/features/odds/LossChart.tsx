import type { Fraction } from "coffin-canyon";
import type { JSX } from "preact";
import type { Solved } from "./answer.ts";
import { percent } from "./percent.ts";

const LONGEST_FRACTION = 15;

const chanceOf = ({ exact, approx }: Fraction): string => percent(approx, 1, exact === "1/1");

function showFault(): void {
  document.querySelector(".odds :is(.odds-fault:not(:empty), .notice.error)")?.scrollIntoView({ block: "center" });
}

interface HeadlineProps extends Solved {
  /** Whether the question has a fault, so that the figures are those of an earlier one. */
  readonly isStale: boolean;
}

/** The answer in three figures, which stay in view while the question is changed. */
export function Headline({
  odds: { damage, mean, removed, leftOut },
  notInForce,
  isStale,
}: HeadlineProps): JSX.Element {
  const hurt = damage.filter(({ value }) => value > 0);
  const anyDamage = hurt.reduce((sum, { probability }) => sum + probability.approx, 0);
  const idle = [...new Set([...notInForce.map(({ name }) => name), ...leftOut])];
  return (
    <>
      <dl class="odds-figures" aria-live="polite" aria-atomic="true">
        <div>
          <dt>Any damage</dt>
          <dd>{percent(anyDamage, 1, hurt.length === damage.length)}</dd>
        </div>
        <div>
          <dt>Average</dt>
          <dd>{mean.approx.toFixed(2)}</dd>
        </div>
        <div>
          <dt>Removed</dt>
          <dd>{chanceOf(removed)}</dd>
        </div>
      </dl>
      <p class="hint">
        {isStale && (
          <button type="button" onClick={showFault}>
            These odds are old. See what is wrong
          </button>
        )}
        {!isStale && idle.length > 0 && (
          <a href={notInForce.length > 0 ? "#not-in-force" : "#chart"}>Not in force: {idle.join(", ")}</a>
        )}
      </p>
    </>
  );
}

/** The chance of each loss of Quality, as a table of bars. */
export function LossChart({ odds, orMore, target }: Solved): JSX.Element {
  const { damage } = odds;
  const tallest = Math.max(...damage.map(({ probability }) => probability.approx));
  const areShort = damage.every(({ probability }) => probability.exact.length <= LONGEST_FRACTION);
  return (
    <section class="card stack">
      <h2 id="chart">What the target loses</h2>
      <table class="odds-bars">
        <thead>
          <tr>
            <th scope="col">Lost</th>
            <th scope="col">Chance</th>
            <th scope="col" class="number">
              At least
            </th>
            {areShort && (
              <th scope="col" class="number">
                Exactly
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {damage.map(({ value, probability }, row) => (
            <tr key={value} data-outcome={value === 0 ? "unhurt" : value === target.quality ? "removed" : "hurt"}>
              <th scope="row">{value}</th>
              <td>
                <span class="odds-bar" style={{ "--share": probability.approx / tallest }} />
                {chanceOf(probability)}
              </td>
              <td class="number odds-or-more">{chanceOf(orMore[row] ?? probability)}</td>
              {areShort && <td class="number odds-exact">{probability.exact}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {!areShort && (
        <details>
          <summary>Exact fractions</summary>
          {damage.map(({ value, probability }) => (
            <p key={value} class="odds-long odds-exact">
              <b>{value}:</b> {probability.exact}
            </p>
          ))}
        </details>
      )}
      {odds.assumed.length > 0 && <p class="hint">{odds.assumed.join(" ")}</p>}
      {odds.leftOut.length > 0 && (
        <p class="notice warning">Left out, since the engine does not play them: {odds.leftOut.join(", ")}.</p>
      )}
    </section>
  );
}
