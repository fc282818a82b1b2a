import type { Mission } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSingleTap } from "../../ui/use-single-tap.ts";
import { StorageNotice } from "../forces/SavedBar.tsx";
import { Actions } from "./Actions.tsx";
import { EventText } from "./EventText.tsx";
import { Keeping } from "./Keeping.tsx";
import { Outcome } from "./Outcome.tsx";
import { Rooms } from "./Rooms.tsx";
import { rules } from "./rules.ts";
import { SetUp } from "./SetUp.tsx";
import { useCompanion } from "./use-companion.ts";
import "./companion.css";

function Standing({ mission }: { readonly mission: Mission }): JSX.Element {
  const facts = {
    "Grave Robbers": mission.robbers?.enemyType ?? "Unknown",
    Clues: `${mission.rooms.length} of ${rules.clues}`,
    "Coffins placed": mission.coffinsPlaced,
  };
  return (
    <dl class="gc-standing">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Runs the Grave Robbers mission beside the table. */
export function MissionCompanion(): JSX.Element {
  useSingleTap();
  const companion = useCompanion();
  const { session, storageTrouble } = companion;
  const { mission, log } = session;
  const root = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);

  // The button that was pressed is often gone afterwards; the keyboard then carries on from the next step.
  useEffect(() => {
    if (!wasUsed.current || document.activeElement !== document.body) return;
    root.current
      ?.querySelector<HTMLElement>(".gc-square[tabindex='0'], .button.primary")
      ?.focus({ preventScroll: true });
  }, [mission]);

  return (
    <div
      class="stack gc-companion"
      ref={root}
      onFocusIn={() => {
        wasUsed.current = true;
      }}
    >
      <StorageNotice fault={storageTrouble} />
      {mission && <Standing {...{ mission }} />}
      <Outcome {...{ companion }} spot="top" />
      {mission ? (
        <div class="gc-columns" key={session.id}>
          <Rooms {...{ companion, mission }} />
          <Actions {...{ companion, mission }} />
        </div>
      ) : (
        <SetUp key={session.id} {...{ companion }} />
      )}
      {(companion.undo || companion.redo) && (
        <div class="row gc-steps">
          {companion.lastStep && <span class="hint">Last: {companion.lastStep}</span>}
          <button type="button" class="button" aria-disabled={!companion.undo} onClick={companion.undo}>
            Undo
          </button>
          <button type="button" class="button" aria-disabled={!companion.redo} onClick={companion.redo}>
            Redo
          </button>
        </div>
      )}
      {log.length > 0 && (
        <details>
          <summary>Everything so far</summary>
          <ol>
            {log.map((events, at) => (
              <li key={at}>
                {events.map((event, index) => (
                  <EventText key={index} {...{ event }} />
                ))}
              </li>
            ))}
          </ol>
        </details>
      )}
      <Keeping {...{ companion }} />
    </div>
  );
}
