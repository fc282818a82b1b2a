import { type Mission, missionActions } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "./Choice.tsx";
import { Laying } from "./Laying.tsx";
import { Outcome } from "./Outcome.tsx";
import { RoomView } from "./RoomView.tsx";
import { TileEditor } from "./TileEditor.tsx";
import type { Companion } from "./use-companion.ts";

const NEXT = "Next Room";

/** The Rooms found so far, and the one being drawn. It opens on the newest. */
export function Rooms({
  companion,
  mission,
}: {
  readonly companion: Companion;
  readonly mission: Mission;
}): JSX.Element | null {
  const open = missionActions(mission);
  const found = mission.rooms.map((_, at) => `Room ${at + 1}`);
  const names = open.includes("clue") ? [...found, NEXT] : found;
  // A pick lasts until another Room is found.
  const [pick, setPick] = useState({ name: "", among: 0 });
  const wanted = pick.among === found.length ? pick.name : "";
  const setWanted = (name: string): void => setPick({ name, among: found.length });
  const shown = names.includes(wanted) && mission.stage !== "laying" ? wanted : (found.at(-1) ?? names[0]);
  if (!shown) return null;
  const room = found.indexOf(shown) + 1;
  const board = mission.rooms[room - 1];
  return (
    <section class="card stack" aria-labelledby="gc-room">
      <h2 id="gc-room">{board ? shown : "Draw the next Clue's Room"}</h2>
      {names.length > 1 && mission.stage !== "laying" && (
        <Choice label="Show" options={names} value={shown} onChange={setWanted} />
      )}
      {!board && <TileEditor {...{ companion }} />}
      {board && mission.stage === "laying" && <Laying {...{ companion, board }} />}
      {board && mission.stage !== "laying" && (
        <RoomView
          key={`${room} ${board.tile}`}
          {...{ companion, board, room }}
          canScavenge={open.includes("scavenge")}
        />
      )}
      {mission.stage !== "laying" && <Outcome {...{ companion }} spot="room" />}
    </section>
  );
}
