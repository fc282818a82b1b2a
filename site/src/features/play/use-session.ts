import { useEffect, useState } from "preact/hooks";
import { type Session, sessionStores, storedForm, type Way } from "./session.ts";

export interface Kept {
  readonly session: Session | null;
  /** Why storage could not be read or written. `raw` is what it held. */
  readonly trouble: { readonly message: string; readonly raw?: string | undefined } | null;
}

function read(way: Way): Kept {
  const loaded = sessionStores[way].load();
  return {
    session: loaded.status === "loaded" ? loaded.value : null,
    trouble: loaded.status === "failed" ? loaded : null,
  };
}

/** One way's game, kept in the browser and in step with other tabs. Play goes on if it cannot be kept. */
export function useSession(way: Way): Kept & { keep(session: Session): void } {
  const [kept, setKept] = useState(() => read(way));
  useEffect(
    () =>
      sessionStores[way].watch(() => {
        const { session, trouble } = read(way);
        setKept((own) => ({ session: session ?? own.session, trouble }));
      }),
    [way],
  );
  return {
    ...kept,
    keep(session) {
      const saved = sessionStores[way].save(storedForm(session));
      setKept({ session, trouble: saved.ok ? null : saved });
    },
  };
}
