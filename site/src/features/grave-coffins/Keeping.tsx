import type { JSX } from "preact";
import { downloadFile } from "../../lib/files.ts";
import { askFirst } from "../../ui/ask-first.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Outcome } from "./Outcome.tsx";
import { exported, imported, newSession, type Session } from "./session.ts";
import { STAGE_NAMES } from "./stages.ts";
import type { Companion } from "./use-companion.ts";

function titleOf({ mission }: Session): string {
  if (!mission) return "";
  const { robbers, stage, rooms } = mission;
  const clues = `${rooms.length} ${rooms.length === 1 ? "Clue" : "Clues"}`;
  return `${robbers?.enemyType ?? "Grave Robbers"}: ${STAGE_NAMES[stage]}, ${clues}`;
}

/** The ways to keep a mission or leave it. The file is the one that the command line plays. */
export function Keeping({ companion }: { readonly companion: Companion }): JSX.Element {
  const { session, others } = companion;
  async function remove(): Promise<void> {
    const detail = "Its Rooms and its log go from this browser. Export it first to keep a copy.";
    if (await askFirst({ title: "Delete this mission?", detail, confirm: "Delete" })) companion.remove();
  }
  return (
    <section class="stack" aria-labelledby="gc-missions">
      <h2 id="gc-missions">Your missions</h2>
      <div class="row gc-fill">
        {session.mission && (
          <>
            <button type="button" class="button" onClick={() => companion.open(newSession(session))}>
              New mission
            </button>
            <button
              type="button"
              class="button"
              onClick={() => downloadFile("grave-coffins-mission.json", exported(session))}
            >
              Export
            </button>
          </>
        )}
        <FilePicker
          label="Import"
          accept=".json,application/json"
          onText={(text, fileName) => companion.open(imported(text, fileName))}
          onError={(message) => companion.refuse("keeping", message)}
        />
        {session.mission && (
          <button type="button" class="button danger" onClick={remove}>
            Delete mission
          </button>
        )}
        {others.map((other) => (
          <button key={other.id} type="button" class="button" onClick={() => companion.open(other)}>
            Open {titleOf(other)}
          </button>
        ))}
      </div>
      <Outcome {...{ companion }} spot="keeping" />
    </section>
  );
}
