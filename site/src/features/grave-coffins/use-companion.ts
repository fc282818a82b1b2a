import { InputError, type Mission } from "coffin-canyon/grave-coffins";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import type { StorageFault } from "../forces/saved-texts.ts";
import { useTabState } from "../forces/use-tab-state.ts";
import { newSession, type Session, sessionStore } from "./session.ts";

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
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

interface Steps {
  readonly past: readonly Session[];
  readonly future: readonly Session[];
}

const MOST_UNDOS = 200;
const NO_STEPS: Steps = { past: [], future: [] };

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
  const [steps, setSteps] = useState(NO_STEPS);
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
      setSteps(NO_STEPS);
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
    setSteps(NO_STEPS);
    setTold({ spot: "top" });
  }

  function play(spot: Spot, deed: Deed): boolean {
    try {
      const before = latest.current;
      const next = { ...before, ...deed(before) };
      if (JSON.stringify(next) === JSON.stringify(before)) return true;
      keep(next);
      setSteps({ past: [...steps.past.slice(-MOST_UNDOS), before], future: [] });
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
    keep(to);
    setSteps(next);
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
    undo: earlier && (() => travel(earlier, { past: past.slice(0, -1), future: [...future, session] })),
    redo: later && (() => travel(later, { past: [...past, session], future: future.slice(0, -1) })),
  };
}
