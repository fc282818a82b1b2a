import { readMission } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { downloadFile, messageOf } from "../../lib/files.ts";
import { FilePicker } from "../../ui/FilePicker.tsx";
import type { Session } from "./session.ts";
import type { Companion } from "./use-companion.ts";

const CLEARED = { mission: null, log: [], large: false } as const;

function opened(text: string, fileName: string): Partial<Session> {
  try {
    return { ...CLEARED, mission: readMission(JSON.parse(text)) };
  } catch (error) {
    const cause = error instanceof SyntaxError ? "This is damaged, or is not a saved mission." : messageOf(error);
    throw new Error(`${fileName}: ${cause}`);
  }
}

/** Undo, and the ways to keep a mission or leave it. The file is the one that the command line plays. */
export function Keeping({ companion }: { readonly companion: Companion }): JSX.Element {
  const { mission } = companion.session;
  const confirmed = (): boolean =>
    !mission || mission.reward !== null || confirm("Leave the mission that is open now?");
  return (
    <div class="row">
      <button type="button" class="button" disabled={!companion.undo} onClick={companion.undo}>
        Undo
      </button>
      {mission && (
        <>
          <button type="button" class="button" onClick={() => confirmed() && companion.commit(() => CLEARED)}>
            New mission
          </button>
          <button
            type="button"
            class="button"
            onClick={() => downloadFile("grave-coffins-mission.json", JSON.stringify(mission, null, 2))}
          >
            Export
          </button>
        </>
      )}
      <FilePicker
        label="Import"
        accept=".json,application/json"
        onText={(text, fileName) => {
          const next = opened(text, fileName);
          if (confirmed()) companion.commit(() => next);
        }}
        onError={companion.setError}
      />
    </div>
  );
}
