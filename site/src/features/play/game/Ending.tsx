import type { GameEvent, GameResult, GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { href } from "../../../lib/href.ts";
import { sideName, sideStyle } from "./names.ts";
import { Panel } from "./Panel.tsx";

interface EndingProps {
  readonly state: GameView;
  readonly result: GameResult;
  readonly events: readonly GameEvent[];
  readonly onPlayAgain: () => void;
}

function howItEnded({ winner, reason, rounds, sides }: GameResult): string {
  const score = sides.map(({ victoryPoints }) => victoryPoints).sort((one, other) => other - one);
  const onPoints = winner ? `Won on points, ${score.join(" to ")}` : `Level on ${score[0]} points`;
  const quitters = sides.flatMap(({ name, withdrew }) => (withdrew ? name : [])).join(" and ");
  return {
    "last-round": `${onPoints}, when the last round ended.`,
    "last-side": `The last side standing, in round ${rounds}.`,
    points: `${onPoints}, by reaching the target in round ${rounds}.`,
    objective: `${onPoints}, when the objective ended the game in round ${rounds}.`,
    withdrawal: `${quitters} withdrew in round ${rounds}.${score.some(Boolean) ? ` ${onPoints}.` : ""}`,
    "no-models": `No model was left in round ${rounds}. ${onPoints}.`,
  }[reason];
}

/** Each thing that scored, with each side's points for it. */
function pointsByCause(events: readonly GameEvent[]): Map<string, Record<string, number>> {
  const causes = new Map<string, Record<string, number>>();
  for (const event of events) {
    if (event.type !== "score") continue;
    const cause = /Victory Points?:? (.*?)\.?$/.exec(event.text)?.[1] ?? "other points";
    const sums = causes.get(cause);
    causes.set(cause, { ...sums, [event.side]: (sums?.[event.side] ?? 0) + event.points });
  }
  return causes;
}

/** Who won and how, and the way to a rematch. */
export function Ending({ state, result, events, onPlayAgain }: EndingProps): JSX.Element {
  const { winner, partial, sides } = result;
  const causes = [...pointsByCause(events)];
  const row = (label: string, cell: (side: GameResult["sides"][number]) => number | string): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {sides.map((side) => (
        <td key={side.id}>{cell(side)}</td>
      ))}
    </tr>
  );
  return (
    <Panel
      state={state}
      side={winner ?? ""}
      title={winner ? `${partial ? "Partial victory" : "Victory"} for ${sideName(state, winner)}` : "A draw"}
      note={howItEnded(result)}
      corner={
        <button type="button" class="button primary" onClick={onPlayAgain}>
          Play again
        </button>
      }
    >
      <table class="play-ending" aria-label="How it was won">
        <thead>
          <tr>
            <td />
            {sides.map(({ id, name }) => (
              <th key={id} scope="col" style={sideStyle(state, id)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{causes.map(([cause, sums]) => row(cause, ({ id }) => sums[id] ?? "–"))}</tbody>
        <tfoot>
          {causes.length > 0 && row("Victory Points", ({ victoryPoints }) => victoryPoints)}
          {row("Models lost", ({ lost, survivors }) => `${lost.length} of ${lost.length + survivors.length}`)}
        </tfoot>
      </table>
      <p class="hint">
        To enter it in a <a href={href("/campaign/")}>campaign</a>, export the save under More.
      </p>
    </Panel>
  );
}
