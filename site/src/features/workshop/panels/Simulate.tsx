import type { Comparison, WinRateShift } from "coffin-canyon";
import type { Draft, RuleReport } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../lib/files.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { percent } from "../../odds/percent.ts";
import { counted } from "../counted.ts";
import { player } from "../remote.ts";

export interface ScenarioChoice {
  readonly id: string;
  readonly name: string;
  readonly sides: readonly { readonly id: string; readonly name: string }[];
}

interface SimulateProps {
  readonly drafts: readonly Draft[];
  /** The rules that the drafts change or add. */
  readonly changes: readonly RuleReport[];
  readonly openKey: string | undefined;
  readonly scenarios: readonly ScenarioChoice[];
}

interface Run {
  readonly drafts: readonly Draft[];
  readonly heading: string;
  readonly games: number;
  readonly status: "running" | "stopped" | "done";
  readonly result?: Comparison | undefined;
  readonly fault?: string;
}

const LENGTHS = [50, 200, 1000, 5000];
const LEAST_SCALE = 0.1;

const points = (share: number): string => `${share < 0 ? "−" : "+"}${Math.abs(share * 100).toFixed(1)}`;

function ShiftCard({ result, shift }: { readonly result: Comparison; readonly shift: WinRateShift }): JSX.Element {
  const [before, after] = [result.before, result.after].map(({ sides }) => sides.find(({ id }) => id === shift.side));
  const { value, low, high } = shift.shift;
  const scale = Math.max(LEAST_SCALE, ...result.shifts.flatMap((each) => [-each.shift.low, each.shift.high])) * 1.1;
  const across = (share: number): string => `${50 + (share / scale) * 50}%`;
  return (
    <li class="card workshop-shift">
      <h3>{after?.name}</h3>
      <p>
        <strong>{points(value)}</strong> points of win rate
      </p>
      <svg role="img" aria-label={`From ${points(low)} to ${points(high)} points`}>
        <line class="zero" x1="50%" x2="50%" y1="0" y2="24" />
        <line class="interval" x1={across(low)} x2={across(high)} y1="12" y2="12" />
        <circle cx={across(value)} cy="12" r="6" />
        <text x="50%" y="38">
          no change
        </text>
      </svg>
      <p class="small">
        95% interval: {points(low)} to {points(high)}. It won {percent(before?.winRate.value ?? 0, 1)} before, and{" "}
        {percent(after?.winRate.value ?? 0, 1)} after.{" "}
        {shift.beyondChance ? "That is more than chance." : "Chance alone could do that."}
      </p>
    </li>
  );
}

function Outcome({
  result,
  changes,
}: {
  readonly result: Comparison;
  readonly changes: readonly RuleReport[];
}): JSX.Element {
  const { fired, leftOut } = result.after;
  const onCards = changes.filter(
    ({ kind, name }) => (kind === "ability" || kind === "unit-type") && !leftOut.includes(name),
  );
  const usage = ({ key }: RuleReport): string => {
    const count = Object.hasOwn(fired, key) ? fired[key] : undefined;
    if (count === undefined) return "is on no card in this scenario";
    return count === 0 ? "never took effect" : `took effect ${counted(count, "time")}`;
  };
  return (
    <>
      <ul class="grid" style={{ "--column": "19rem" }}>
        {result.shifts.map((shift) => (
          <ShiftCard key={shift.side} {...{ result, shift }} />
        ))}
      </ul>
      {onCards.length > 0 && <p>{onCards.map((rule) => `${rule.name} ${usage(rule)}.`).join(" ")}</p>}
      {leftOut.length > 0 && (
        <Notice tone="warning">Left out, since the engine does not play it: {leftOut.join(", ")}.</Notice>
      )}
    </>
  );
}

/** Bots play the same games by the book and by the house rules. */
export function Simulate({ drafts, changes, openKey, scenarios }: SimulateProps): JSX.Element {
  const gifts = changes.filter(({ kind }) => kind === "ability" || kind === "unit-type");
  const [picked, setPicked] = useState<{ scenario?: string; gift?: string; side?: string; games?: string }>({});
  const [run, setRun] = useState<Run>();
  const running = useRef<object>();
  const scenario = scenarios.find(({ id }) => id === picked.scenario) ?? scenarios[0];
  const side = scenario?.sides.find(({ id }) => id === picked.side) ?? scenario?.sides[0];
  // No stock force has a new rule, so it is handed out unless the editor says otherwise.
  const fresh = gifts.filter(({ isNew }) => isNew);
  const usual = fresh.find(({ key }) => key === openKey) ?? fresh[0];
  const gift = picked.gift === undefined ? usual : gifts.find(({ key }) => key === picked.gift);
  const games = Number(picked.games ?? LENGTHS[1]);
  useEffect(() => stop, []);

  function stop(): void {
    running.current = undefined;
    setRun((now) => (now?.status === "running" ? { ...now, status: "stopped" } : now));
  }

  async function simulate(): Promise<void> {
    if (!scenario || !side) return;
    const heading = `${scenario.name}${gift ? `, with ${gift.name} on every model of ${side.name}` : ""}`;
    const started: Run = { drafts, heading, games, status: "running" };
    running.current = started;
    setRun(started);
    try {
      await player("startTrial", drafts, scenario.id, { give: gift && { side: side.id, id: gift.key } });
      for (let played = 0; played < games && running.current === started; ) {
        const result = await player("continueTrial", games - played);
        played = result?.games ?? played;
        if (running.current === started) setRun({ ...started, result, status: played < games ? "running" : "done" });
      }
    } catch (error) {
      setRun({ ...started, status: "stopped", fault: messageOf(error) });
    }
  }

  const menu = (name: keyof typeof picked, label: string, value: unknown, options: string[][]): JSX.Element => (
    <label class="field">
      {label}
      <select
        value={String(value)}
        onChange={({ currentTarget }) => setPicked({ ...picked, [name]: currentTarget.value })}
      >
        {options.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const played = run?.result?.games ?? 0;
  return (
    <div class="stack">
      <h2>What does it do to a game?</h2>
      <p>Bots play each game twice with the same seed: once by the book, and once by your rules.</p>
      <div class="grid" style={{ "--column": "13rem" }}>
        {menu(
          "scenario",
          "Scenario",
          scenario?.id,
          scenarios.map(({ id, name }) => [id, name]),
        )}
        {gifts.length > 0 &&
          menu("gift", "Hand out", gift?.key ?? "", [
            ["", "Nothing: the stock forces"],
            ...gifts.map(({ key, name }) => [key, name]),
          ])}
        {gift && menu("side", "To every model of", side?.id, scenario?.sides.map(({ id, name }) => [id, name]) ?? [])}
        {menu(
          "games",
          "Games",
          games,
          LENGTHS.map((count) => [String(count), count.toLocaleString("en-US")]),
        )}
      </div>
      <p class="row workshop-run">
        {run?.status === "running" ? (
          <button type="button" class="button" onClick={stop}>
            Stop
          </button>
        ) : (
          <button type="button" class="button primary" disabled={changes.length === 0} onClick={simulate}>
            Simulate the change
          </button>
        )}
        {run?.status === "running" && <progress max={run.games} value={played} aria-label="Games played" />}
        <span class="hint" role="status" aria-busy={run?.status === "running"}>
          {changes.length === 0 && "Change a rule first."}
          {run?.status === "running" && `${played} of ${counted(run.games, "game")}`}
          {run?.status === "stopped" && `Stopped after ${counted(played, "game")}.`}
          {run?.status === "done" && `Played ${counted(played, "game")} each way.`}
        </span>
      </p>
      {run?.fault && <Notice tone="error">{run.fault}</Notice>}
      {run?.result && (
        <section class="stack" aria-label="The shift in win rate">
          <h3>{run.heading}</h3>
          {run.drafts !== drafts && (
            <Notice tone="warning">The rules have changed since these games were played.</Notice>
          )}
          <Outcome result={run.result} {...{ changes }} />
        </section>
      )}
    </div>
  );
}
