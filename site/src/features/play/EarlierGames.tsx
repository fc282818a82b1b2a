import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session, Way } from "./session/session.ts";
import { shelves } from "./session/shelf.ts";

interface EarlierGamesProps {
  readonly way: Way;
  readonly current: string | undefined;
  readonly onOpen: (session: Session) => void;
}

/** The games that a newer one took the place of. */
export function EarlierGames({ way, current, onOpen }: EarlierGamesProps): JSX.Element | null {
  const games = useMemo(() => shelves[way].others(current), [way, current]);
  if (games.length === 0) return null;
  return (
    <section class="row" aria-label="Earlier games">
      {games.map((session) => {
        const { sides, round, result } = session.game.state;
        return (
          <button key={session.id} type="button" class="button small" onClick={() => onOpen(session)}>
            Reopen {sides.map(({ name }) => name).join(" against ")}, {result ? "finished" : `round ${round}`}
          </button>
        );
      })}
    </section>
  );
}
