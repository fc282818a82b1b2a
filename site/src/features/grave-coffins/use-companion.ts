import { InputError, type Mission } from "coffin-canyon/grave-coffins";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import type { StorageFault } from "../forces/saved-texts.ts";
import { useTabState } from "../forces/use-tab-state.ts";
import { newSession, type Session, sessionStore } from "./session.ts";
import { playOf, type Steps, useSteps } from "./use-steps.ts";

/** A change to the session. It throws where it is refused. */
export type Deed = (session: Session) => Partial<Session>;

/** A place on the page that has buttons, and so shows their results. */
export type Spot = "top" | "room" | "stage" | "threat" | "keeping";

/** The result of the last deed, or why it was refused. */
export interface Told {
  readonly spot: Spot;
  readonly error?: string;
}

/** The session that this tab has open, and every way to change it. */
export interface Companion {
  readonly session: Session;
  /** The other missions kept in this browser, the one played last first. */
  readonly others: readonly Session[];
  /** The mission whose Heroes and Enemies a new one starts with. */
  readonly lastMission: Mission | undefined;
  readonly told: Told | undefined;
  readonly storageTrouble: StorageFault | undefined;
  refuse(spot: Spot, error: string): void;
  /** Changes a setting. */
  edit(deed: Deed): void;
  /** Makes a change that can be undone, and says whether it was allowed. */
  play(spot: Spot, deed: Deed): boolean;
  open(session: Session): void;
  remove(): void;
  /** What Undo would take back. */
  readonly lastStep: string | undefined;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

/** A refusal without its place in the data or a ruling's id. The page links the ruling by its title. */
function inPlainWords(thrown: unknown): string {
  return thrown instanceof InputError ? thrown.reason.replace(/ \(ruling [\w-]+\)/, "") : messageOf(thrown);
}

function readStore(): { sessions: readonly Session[]; fault?: StorageFault } {
  const loaded = sessionStore.load();
  if (loaded.status === "failed") return { sessions: [], fault: loaded };
  return { sessions: loaded.status === "loaded" ? loaded.value : [] };
}

export function useCompanion(): Companion {
  const [kept, setKept] = useState(readStore);
  const [tabId, setTabId] = useTabState("mission", kept.sessions[0]?.id ?? "");
  const [session, setSession] = useState(
    () => kept.sessions.find(({ id }) => id === tabId) ?? newSession(kept.sessions[0]),
  );
  const [steps, setSteps] = useSteps(session);
  const [told, setTold] = useState<Told>();
  const lastMission = useRef<Mission>();
  lastMission.current =
    session.mission ?? lastMission.current ?? kept.sessions.find(({ mission }) => mission)?.mission ?? undefined;
  // A deed may wait on a question while another tab plays on.
  const latest = useRef(session);

  function show(next: Session): void {
    latest.current = next;
    setSession(next);
    setTabId(next.id);
  }

  useEffect(() => {
    setTabId(latest.current.id);
    return sessionStore.watch(() => {
      const now = readStore();
      setKept(now);
      const same = now.sessions.find(({ id }) => id === latest.current.id);
      if (!same || JSON.stringify(same) === JSON.stringify(latest.current)) return;
      show(same);
      setTold(undefined);
    });
  }, []);

  function write(id: string, next?: Session): void {
    // Read afresh: a tab that was asleep may not have heard of another's change.
    const { sessions: before } = kept.fault ? kept : readStore();
    const sessions = [...(next ? [next] : []), ...before.filter((other) => other.id !== id)];
    const saved = sessionStore.save(sessions);
    setKept({ sessions, fault: saved.ok ? undefined : saved });
  }

  function keep(next: Session): void {
    write(next.id, next);
    show(next);
  }

  function open(next: Session): void {
    if (next.mission) keep(next);
    else show(next);
    setTold({ spot: "top" });
  }

  function play(spot: Spot, deed: Deed): boolean {
    try {
      const before = latest.current;
      const next = { ...before, ...deed(before) };
      if (JSON.stringify(next) === JSON.stringify(before)) return true;
      keep(next);
      setSteps(next, { past: [...steps.past, before], future: [] });
      // Set Up leaves the page when it is done, so its result takes its place.
      setTold(
        next.log === before.log
          ? undefined
          : { spot: next.mission?.stage === "exploring" && !before.mission ? "top" : spot },
      );
      return true;
    } catch (thrown) {
      setTold({ spot, error: inPlainWords(thrown) });
      return false;
    }
  }

  function travel(to: Session, next: Steps): void {
    keep({ ...latest.current, ...playOf(to) });
    setSteps(to, next);
    setTold(undefined);
  }

  const { past, future } = steps;
  const [earlier, later] = [past.at(-1), future.at(-1)];
  return {
    session,
    others: kept.sessions.filter(({ id, mission }) => mission && id !== session.id),
    lastMission: lastMission.current,
    told,
    storageTrouble: kept.fault,
    refuse: (spot, error) => setTold({ spot, error }),
    edit: (deed) => keep({ ...latest.current, ...deed(latest.current) }),
    play,
    open,
    remove() {
      write(session.id);
      open(newSession(session));
    },
    lastStep: earlier && (session.log[earlier.log.length]?.[0]?.text ?? "The drawing changed."),
    undo: earlier && (() => travel(earlier, { past: past.slice(0, -1), future: [...future, session] })),
    redo: later && (() => travel(later, { past: [...past, session], future: future.slice(0, -1) })),
  };
}
