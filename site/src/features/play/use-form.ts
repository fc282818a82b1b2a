import { useState } from "preact/hooks";
import type { Store } from "../../lib/storage.ts";
import type { Force } from "./forces.ts";
import type { Session } from "./session/session.ts";

export interface SetupProps {
  /** A roster that was sent here from the army builder. */
  readonly brought: Force | undefined;
  readonly onStart: (session: Session) => void;
}

interface Form<Value> {
  readonly value: Value;
  /** Why it is not being kept, if it is not. */
  readonly unsaved: string;
  readonly change: (part: Partial<Value>) => void;
}

/** A set-up form that keeps what was typed, through a reload or a look at the other way of playing. */
export function useForm<Value>(store: Store<Value>, fresh: Value, prepare: (value: Value) => Value): Form<Value> {
  const [loaded] = useState(store.load);
  const [value, setValue] = useState(() => prepare(loaded.status === "loaded" ? loaded.value : fresh));
  const [unsaved, setUnsaved] = useState(loaded.status === "failed" && loaded.raw ? loaded.message : "");
  function change(part: Partial<Value>): void {
    const next = { ...value, ...part };
    const kept = store.save(next);
    setValue(next);
    setUnsaved(kept.ok ? "" : kept.message);
  }
  return { value, unsaved, change };
}
