import { type Board, layChoices, type Space } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RulingLink } from "../../ui/RuleLink.tsx";
import { BoardView, type Mark } from "./BoardView.tsx";
import { acting } from "./deeds.ts";
import { Outcome } from "./Outcome.tsx";
import type { Companion } from "./use-companion.ts";

const ARROWS: Readonly<Record<string, string>> = { north: "↑", east: "→", south: "↓", west: "←" };

/** Offers the legal ways to lay each upright Coffin, on the board and as buttons. */
export function Laying({ companion, board }: { readonly companion: Companion; readonly board: Board }): JSX.Element {
  const [wanted, setWanted] = useState<number>();
  const choices = layChoices(board);
  const upright = [...new Set(choices.map(({ coffin }) => coffin))];
  const current = upright.find((id) => id === wanted) ?? upright[0];
  const ways = choices.filter(({ coffin }) => coffin === current);
  const lay = ({ coffin, direction }: (typeof choices)[number]): void =>
    void companion.play("room", acting({ type: "lay", coffin, direction }));
  const marks = new Map<Space, Mark>(
    ways.map(({ spaces, direction }) => [
      spaces[1] ?? "",
      { sign: ARROWS[direction] ?? "", words: `lay Coffin ${current} ${direction}`, tone: "choice" },
    ]),
  );
  return (
    <>
      <p class="hint">
        {current === undefined
          ? "No Coffin can fall."
          : `Pick an arrow to lay Coffin ${current}, or pick another Coffin to lay first.`}
      </p>
      <BoardView
        board={board}
        label="The stash"
        marks={marks}
        onPick={({ space, coffin }) => {
          const way = ways.find(({ spaces }) => spaces[1] === space);
          if (way) lay(way);
          else if (coffin) setWanted(coffin.id);
        }}
      />
      <Outcome {...{ companion }} spot="room" />
      {board.barriers.length > 0 && (
        <p class="hint">
          No Coffin falls across a printed Barrier (<RulingLink id="printed-barriers" game="grave-coffins" />
          ).
        </p>
      )}
      {upright.map((id) => (
        <fieldset key={id} class="row gc-plain">
          <legend>Coffin {id} may fall</legend>
          {choices
            .filter(({ coffin }) => coffin === id)
            .map((way) => (
              <button key={way.direction} type="button" class="button small" onClick={() => lay(way)}>
                {way.direction}
                {way.closes.length > 0 && " (closes an exit)"}
              </button>
            ))}
        </fieldset>
      ))}
      <button type="button" class="button primary" onClick={() => companion.play("room", acting({ type: "lay-all" }))}>
        Lay them all for me
      </button>
    </>
  );
}
