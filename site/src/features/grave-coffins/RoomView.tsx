import { type Board, boardSquares, coverFor, type Space } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView, type Mark } from "./BoardView.tsx";
import { Choice } from "./Choice.tsx";
import { acting } from "./deeds.ts";
import { EventText } from "./EventText.tsx";
import { useOwnDice } from "./OwnDice.tsx";
import { rules } from "./rules.ts";
import type { Companion } from "./use-companion.ts";

interface RoomViewProps {
  readonly companion: Companion;
  readonly board: Board;
  /** Its number, from 1. */
  readonly room: number;
  readonly canScavenge: boolean;
}

const PICKS = ["Hero or target", "Ranged attacker"] as const;

function coverMarks(board: Board, shooter: Space | undefined): Map<Space, Mark> {
  const marks = new Map<Space, Mark>();
  for (const { space, ground } of boardSquares(board).flat()) {
    const save = ground === "none" ? null : coverFor(board, { target: space, ...(shooter && { shooter }) }).save;
    if (save !== null)
      marks.set(space, {
        sign: `${save}+`,
        words: `Cover ${save}+`,
        tone: save === rules.cover.beside ? "cover" : "better",
      });
  }
  if (shooter) marks.set(shooter, { sign: "◎", words: "ranged attacker", tone: "picked" });
  return marks;
}

function Scavenge({ companion, board, room, from }: RoomViewProps & { readonly from: Space }): JSX.Element | null {
  const dice = useOwnDice(companion, "room", "Scavenge roll", "Each die, after any modifier.");
  // A Coffin is in a Hero's reach exactly when it gives that Hero Cover by itself.
  const inReach = board.coffins.filter(
    (coffin) => coverFor({ ...board, coffins: [coffin] }, { target: from }).save !== null,
  );
  if (inReach.length === 0) return null;

  const search = (coffin: number): void =>
    dice.roll((results = []) => acting({ type: "scavenge", room, coffin, from, results }));

  return (
    <div class="row gc-fill">
      {dice.field}
      {inReach.map(({ id }) => (
        <button key={id} type="button" class="button" onClick={() => search(id)}>
          Scavenge Coffin {id}
        </button>
      ))}
    </div>
  );
}

/** A Room whose Coffins are down: the Cover on every space, and Scavenging. */
export function RoomView(props: RoomViewProps): JSX.Element {
  const { board, room, canScavenge } = props;
  const [picking, setPicking] = useState<(typeof PICKS)[number]>(PICKS[0]);
  const [target, setTarget] = useState<Space>();
  const [shooter, setShooter] = useState<Space>();
  const marks = coverMarks(board, shooter);
  if (target)
    marks.set(target, {
      ...marks.get(target),
      words: [marks.get(target)?.words, "picked"].filter(Boolean).join(", "),
      tone: "picked",
    });
  return (
    <>
      <p class="hint">
        Each space shows its Cover, against the ranged attacker once you place one. Pick that space again to clear it.
        Walls and sight are yours to judge.
      </p>
      <Choice label="Pick the space of the" options={PICKS} value={picking} onChange={setPicking} />
      <BoardView
        board={board}
        label={`Room ${room}`}
        marks={marks}
        onPick={({ space, ground }) => {
          if (ground === "none") return;
          if (picking === PICKS[0]) setTarget(space);
          else setShooter(space === shooter ? undefined : space);
        }}
      />
      <p aria-live="polite" class="gc-cover">
        {target &&
          coverFor(board, { target, ...(shooter && { shooter }) }).events.map((event) => (
            <EventText key={event.text} {...{ event }} />
          ))}
      </p>
      {target && canScavenge && <Scavenge {...props} from={target} />}
    </>
  );
}
