import type { Mission, Stage } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { downloadFile } from "../../lib/files.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Actions } from "./Actions.tsx";
import { EventText } from "./EventText.tsx";
import { Keeping } from "./Keeping.tsx";
import { Rooms } from "./Rooms.tsx";
import { rules } from "./rules.ts";
import { SetUp } from "./SetUp.tsx";
import { type Companion, useCompanion } from "./use-companion.ts";
import "./companion.css";

const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  "set-up": "Set Up",
  exploring: "Exploring",
  laying: "Laying the Coffins",
  "growing-dread": "Growing Dread",
  "epic-threat": "Epic Threat",
  "final-fight": "The last Fight",
  won: "Mission won",
  failed: "Mission failed",
};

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

function StorageTrouble({ message, raw }: NonNullable<Companion["storageTrouble"]>): JSX.Element {
  return (
    <Notice tone="warning">
      {message}{" "}
      {raw && (
        <button type="button" class="button small" onClick={() => downloadFile("grave-coffins-unreadable.json", raw)}>
          Download it
        </button>
      )}
    </Notice>
  );
}

/** Runs the Grave Robbers mission beside the table. */
export function MissionCompanion(): JSX.Element {
  const companion = useCompanion();
  const { session, error, storageTrouble } = companion;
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
      {storageTrouble && <StorageTrouble {...storageTrouble} />}
      {mission ? (
        <>
          <Standing {...{ mission }} />
          <div class="gc-columns">
            <Rooms key={mission.rooms.length} {...{ companion, mission }} />
            <section class="card stack" aria-labelledby="gc-stage">
              <h2 id="gc-stage">{STAGE_NAMES[mission.stage]}</h2>
              <div class="notice info gc-latest" role="status">
                {log.at(-1)?.map((event, at) => (
                  <p key={`${log.length} ${at}`}>
                    <EventText {...{ event }} />
                  </p>
                ))}
              </div>
              <Actions {...{ companion, mission }} />
            </section>
          </div>
        </>
      ) : (
        <SetUp {...{ companion }} />
      )}
      <Keeping {...{ companion }} />
      {log.length > 1 && (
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
      {error && (
        <div class="gc-error">
          <Notice tone="error">
            {error}{" "}
            <button type="button" class="button small" onClick={() => companion.setError("")}>
              Close
            </button>
          </Notice>
        </div>
      )}
    </div>
  );
}
