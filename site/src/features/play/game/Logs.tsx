import type { GameEvent } from "coffin-canyon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EventLog } from "../../example/EventLog.tsx";

interface LogProps {
  readonly events: readonly GameEvent[];
}

/** What came of the last action. */
export function Latest({ events }: LogProps): JSX.Element {
  return (
    <section class="play-latest" aria-label="Just now" aria-live="polite">
      <h2 class="eyebrow">Just now</h2>
      {events.length > 0 ? <EventLog events={events} /> : <p class="hint">Nothing has come of it yet.</p>}
    </section>
  );
}

function Fold({ label, events, open }: LogProps & { readonly label: string; readonly open: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="play-round-log" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && <EventLog events={events} />}
    </details>
  );
}

/** The whole game by rounds, the latest first. A round is drawn only once it is opened. */
export function FullLog({ events }: LogProps): JSX.Element {
  const rounds: { label: string; events: GameEvent[] }[] = [{ label: "Deployment", events: [] }];
  for (const event of events) {
    if (event.type === "round") rounds.unshift({ label: `Round ${event.round}`, events: [] });
    rounds[0]?.events.push(event);
  }
  return (
    <section class="card play-log" aria-label="Log">
      <h2 class="eyebrow">Log</h2>
      {rounds.map(
        (round, place) => round.events.length > 0 && <Fold key={round.label} {...round} open={place === 0} />,
      )}
    </section>
  );
}
