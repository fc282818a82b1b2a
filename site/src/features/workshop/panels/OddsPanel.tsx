import type { Odds } from "coffin-canyon";
import type { Draft, OddsShift, RuleReport } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../../ui/Notice.tsx";
import { percent } from "../../odds/percent.ts";
import type { Matchup } from "../calls.ts";
import { player } from "../remote.ts";
import { useAnswer } from "../use-answer.ts";

interface OddsPanelProps {
  readonly drafts: readonly Draft[];
  readonly rule: RuleReport | undefined;
}

type Row = readonly [label: string, chance: (odds: Odds) => number];

const PAUSE = 120;
const REMOVED: Row = ["Removed", ({ removed }) => removed.approx];
const NERVE: readonly Row[] = [
  ["Shaken", ({ shaken }) => shaken.approx],
  ["Panicked", ({ panicked }) => panicked.approx],
];

const chanceOf = ({ damage }: Odds, lost: number): number =>
  damage.find(({ value }) => value === lost)?.probability.approx ?? 0;

function Bar({ chance, side }: { readonly chance: number; readonly side: string }): JSX.Element {
  return (
    <td class={`workshop-bar ${side}`} style={{ "--share": `${chance * 100}%` }}>
      {percent(chance, 1)}
    </td>
  );
}

function Shift({ shift: { title, about, before, after } }: { readonly shift: OddsShift }): JSX.Element {
  const losses = [...new Set([...before.damage, ...after.damage].map(({ value }) => value))].sort((a, b) => a - b);
  const rows: readonly Row[] =
    about === "morale"
      ? NERVE
      : [
          ...losses.map((lost): Row => [`Loses ${lost}`, (odds) => chanceOf(odds, lost)]),
          ...[REMOVED].filter(([, chance]) => chance(before) + chance(after) > 0),
          ...NERVE.filter(([, chance]) => chance(before) !== chance(after)),
        ];
  return (
    <div class="table-wrap">
      <table class="workshop-odds">
        <caption>{title.replace(/^./, (letter) => letter.toUpperCase())}</caption>
        <thead>
          <tr>
            <th scope="col">{about === "morale" ? "Morale" : "Quality"}</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {about === "damage" && (
            <tr class="workshop-mean">
              <th scope="row">Lost on average</th>
              <td>{before.mean.approx.toFixed(2)}</td>
              <td>{after.mean.approx.toFixed(2)}</td>
            </tr>
          )}
          {rows.map(([label, chance]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <Bar chance={chance(before)} side="before" />
              <Bar chance={chance(after)} side="after" />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function OwnMatchup({ drafts, rule }: OddsPanelProps): JSX.Element {
  const held = rule?.kind === "ability" || rule?.kind === "unit-type" ? ` ${rule.name}` : "";
  const [matchup, setMatchup] = useState<Matchup>({ attacker: `Q3${held}`, target: "Q3 D1", ranged: false });
  const { value, fault } = useAnswer(() => player("matchup", drafts, matchup), [drafts, matchup], PAUSE);
  return (
    <div class="stack">
      {(["attacker", "target"] as const).map((side) => (
        <label key={side} class="field">
          The {side}'s card
          <input
            value={matchup[side]}
            spellcheck={false}
            onInput={({ currentTarget }) => setMatchup({ ...matchup, [side]: currentTarget.value })}
          />
        </label>
      ))}
      <label class="check">
        <input
          type="checkbox"
          checked={matchup.ranged}
          onChange={() => setMatchup({ ...matchup, ranged: !matchup.ranged })}
        />
        Ranged
      </label>
      {fault ? <Notice tone="warning">{fault}</Notice> : value && <Shift shift={value} />}
    </div>
  );
}

/** Exact odds by the book and by the house rules, where they differ. */
export function OddsPanel({ drafts, rule }: OddsPanelProps): JSX.Element {
  const { value, fault, isStale } = useAnswer(() => player("odds", drafts, rule?.key), [drafts, rule?.key], PAUSE);
  const [isAsking, setAsking] = useState(false);
  return (
    <section class="stack" aria-label="Odds before and after" aria-busy={isStale}>
      <h2>Odds, before and after</h2>
      {fault && <Notice tone="error">{fault}</Notice>}
      {value?.length === 0 && (
        <p class="hint">
          The stock attacks and tests give the same damage and Morale as by the book. For anything else, such as being
          Pinned or pushed, make an example or simulate whole games.
        </p>
      )}
      {value?.map((shift) => (
        <Shift key={shift.title} {...{ shift }} />
      ))}
      <details onToggle={({ currentTarget }) => setAsking(currentTarget.open)}>
        <summary>An attack of your own</summary>
        {isAsking && <OwnMatchup {...{ drafts, rule }} />}
      </details>
    </section>
  );
}
