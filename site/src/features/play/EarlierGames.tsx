import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { askFirst } from "../../ui/ask-first.tsx";
import type { Session, Way } from "./session/session.ts";
import { shelves } from "./session/shelf.ts";

interface EarlierGamesProps {
  readonly way: Way;
  readonly current: string | undefined;
  readonly onOpen: (session: Session) => void;
}

/** The games that a newer one took the place of. */
export function EarlierGames({ way, current, onOpen }: EarlierGamesProps): JSX.Element | null {
  const [forgotten, setForgotten] = useState("");
  const games = useMemo(() => shelves[way].others(current), [way, current, forgotten]);
  if (games.length === 0) return null;

  async function forget({ id }: Session, called: string): Promise<void> {
    if (!(await askFirst({ title: "Delete this game?", detail: called, confirm: "Delete" }))) return;
    shelves[way].forget(id);
    setForgotten(id);
  }

  return (
    <section class="stack" aria-label="Earlier games">
      {games.map((session) => {
        const { sides, round, result } = session.game.state;
        const called = `${sides.map(({ name }) => name).join(" against ")}, ${result ? "finished" : `round ${round}`}`;
        return (
          <p key={session.id} class="row">
            <button type="button" class="button small" onClick={() => onOpen(session)}>
              Reopen {called}
            </button>
            <button type="button" class="button quiet small" onClick={() => forget(session, called)}>
              Delete
            </button>
          </p>
        );
      })}
    </section>
  );
}
