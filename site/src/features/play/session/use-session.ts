import { useEffect, useState } from "preact/hooks";
import type { Session, Way } from "./session.ts";
import { shelves } from "./shelf.ts";

export interface Kept {
  readonly session: Session | null;
  /** Why storage could not be read or written. `raw` is what it held. */
  readonly trouble: { readonly message: string; readonly raw?: string | undefined } | null;
}

/** A tab's history entry remembers which games are its own, so that a reload does not bring another tab's. */
function remember(way: Way, id: string): void {
  if (history.state?.[way] !== id) history.replaceState({ ...history.state, [way]: id }, "");
}

function open(way: Way): Kept {
  const own = shelves[way].load(history.state?.[way]);
  const loaded = own.status === "empty" ? shelves[way].load() : own;
  if (loaded.status === "loaded") remember(way, loaded.value.id);
  return {
    session: loaded.status === "loaded" ? loaded.value : null,
    trouble: loaded.status === "failed" ? loaded : null,
  };
}

/** One way's game, kept in the browser and in step with tabs that show the same game. Play goes on if it cannot be kept. */
export function useSession(way: Way): Kept & { keep(session: Session): void } {
  const [kept, setKept] = useState(() => open(way));
  useEffect(
    () =>
      shelves[way].watch(() =>
        setKept((own) => {
          const loaded = own.session && shelves[way].load(own.session.id);
          const isNewer = loaded?.status === "loaded" && loaded.value.playedAt > (own.session?.playedAt ?? 0);
          return isNewer ? { session: loaded.value, trouble: null } : own;
        }),
      ),
    [way],
  );
  return {
    ...kept,
    keep(changed) {
      const session = { ...changed, playedAt: Math.max(Date.now(), changed.playedAt + 1) };
      const saved = shelves[way].save(session);
      remember(way, session.id);
      setKept({ session, trouble: saved.ok ? null : saved });
    },
  };
}
