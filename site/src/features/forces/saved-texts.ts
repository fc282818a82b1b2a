import { useEffect, useRef, useState } from "preact/hooks";
import { createStore, type Store } from "../../lib/storage.ts";

/** A file's text, kept in the browser. */
export interface SavedText {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** Why the store could not be read or written. `raw` is what could not be read. */
export interface StorageFault {
  readonly message: string;
  readonly raw?: string;
}

export interface SavedTexts {
  /** The one changed last comes first. */
  readonly items: readonly SavedText[];
  readonly fault?: StorageFault;
  put(item: SavedText): void;
  remove(id: string): void;
}

function isSavedText(item: unknown): item is SavedText {
  const keys = ["id", "name", "text"];
  return typeof item === "object" && item !== null && keys.every((key) => typeof Reflect.get(item, key) === "string");
}

/** A list of files in browser storage. Each file carries its own version, and is read only when it is opened. */
export function createTextStore(name: string): Store<readonly SavedText[]> {
  return createStore({
    name,
    version: 1,
    parse(data) {
      if (Array.isArray(data) && data.every(isSavedText)) return data;
      throw new Error("it is not a list of files");
    },
  });
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function read(store: Store<readonly SavedText[]>): Pick<SavedTexts, "items" | "fault"> {
  const loaded = store.load();
  if (loaded.status === "failed") return { items: [], fault: loaded };
  return { items: loaded.status === "loaded" ? loaded.value : [] };
}

/** A store's files as state that follows other tabs. When saving fails, the work goes on in memory. */
export function useSavedTexts(store: Store<readonly SavedText[]>): SavedTexts {
  const [state, setState] = useState(() => read(store));
  // Two changes can come before the next render, and the second must see the first.
  const latest = useRef(state.items);

  function adopt(next: typeof state): void {
    latest.current = next.items;
    setState(next);
  }
  function write(items: readonly SavedText[]): void {
    const saved = store.save(items);
    adopt({ items, fault: saved.ok ? undefined : saved });
  }
  function without(id: string): SavedText[] {
    // A tab that was asleep may not have heard of another's change, and must not write over it.
    const fresh = state.fault ? undefined : read(store);
    return (fresh && !fresh.fault ? fresh.items : latest.current).filter((item) => item.id !== id);
  }

  useEffect(() => store.watch(() => adopt(read(store))), [store]);
  return { ...state, put: (item) => write([item, ...without(item.id)]), remove: (id) => write(without(id)) };
}
