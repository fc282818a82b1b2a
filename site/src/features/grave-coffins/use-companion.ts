import {
  advanceMission,
  createMission,
  InputError,
  type MissionAction,
  type MissionSetup,
  rollCommonEnemies,
  seededDice,
} from "coffin-canyon/grave-coffins";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { NEW_SESSION, type Session, sessionStore } from "./session.ts";

/** The session, and every way to change it. A change that is refused sets `error` and does nothing else. */
export interface Companion {
  readonly session: Session;
  readonly error: string;
  readonly storageTrouble: { readonly message: string; readonly raw?: string | undefined } | undefined;
  /** The faces that the players typed for the next roll. */
  readonly faces: string;
  setFaces(faces: string): void;
  setError(message: string): void;
  edit(change: (session: Session) => Partial<Session>): void;
  /** As `edit`, and can be undone. */
  commit(change: (session: Session) => Partial<Session>): void;
  start(setup: MissionSetup): void;
  act(action: MissionAction): void;
  rollCarriedOver(): void;
  readonly undo: (() => void) | undefined;
}

const LONGEST_LOG = 200;
const ROLLING: readonly MissionAction["type"][] = ["set-up", "threat", "clue", "epic-threat"];

export function readFaces(typed: string): number[] {
  if (/[^\d\s,;.]/.test(typed)) throw new Error(`"${typed}" is not a list of dice. Type the faces, such as 2 5 1.`);
  const numbers = typed.match(/\d+/g) ?? [];
  // A phone's number pad has no space bar, so "251" is three dice.
  return (numbers.length === 1 ? [...numbers.join("")] : numbers).map(Number);
}

function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function useCompanion(): Companion {
  const [session, setSession] = useState(NEW_SESSION);
  const [history, setHistory] = useState<readonly Session[]>([]);
  const [error, setError] = useState("");
  const [faces, setFaces] = useState("");
  const [storageTrouble, setStorageTrouble] = useState<Companion["storageTrouble"]>();

  useEffect(() => {
    const load = (): void => {
      const loaded = sessionStore.load();
      if (loaded.status === "loaded") setSession(loaded.value);
      setStorageTrouble(loaded.status === "failed" ? loaded : undefined);
      setHistory([]);
    };
    load();
    return sessionStore.watch(load);
  }, []);

  function apply(change: (session: Session) => Partial<Session>, nextHistory: readonly Session[]): void {
    try {
      const next = { ...session, ...change(session) };
      const saved = sessionStore.save(next);
      setSession(next);
      setHistory(nextHistory);
      setStorageTrouble(saved.ok ? undefined : saved);
      setError("");
    } catch (thrown) {
      setError(thrown instanceof InputError ? thrown.reason : messageOf(thrown));
    }
  }

  const commit: Companion["commit"] = (change) => apply(change, [...history.slice(-LONGEST_LOG), session]);

  function played({ mission, log }: Pick<Session, "mission" | "log">, action: MissionAction): Partial<Session> {
    if (!mission) return {};
    const rolls = ROLLING.includes(action.type);
    const dice = rolls ? readFaces(faces) : [];
    const step = advanceMission(mission, dice.length > 0 ? { ...action, dice } : action);
    if (rolls) setFaces("");
    return { mission: step.mission, log: [...log.slice(-LONGEST_LOG), step.events] };
  }

  const last = history.at(-1);
  return {
    session,
    error,
    storageTrouble,
    faces,
    setFaces,
    setError,
    edit: (change) => apply(change, history),
    commit,
    start: (setup) =>
      commit(() => played({ mission: createMission({ ...setup, seed: freshSeed() }), log: [] }, { type: "set-up" })),
    act: (action) => commit((now) => played(now, action)),
    rollCarriedOver: () =>
      commit(({ mission, log, large, count }) => {
        if (!mission?.carryOver) return {};
        const options = {
          heroes: mission.heroes,
          large,
          dice: seededDice(freshSeed()),
          ...(count.trim() && { count }),
        };
        return { log: [...log.slice(-LONGEST_LOG), rollCommonEnemies(mission.carryOver, options).events] };
      }),
    undo: last && (() => apply(() => last, history.slice(0, -1))),
  };
}
