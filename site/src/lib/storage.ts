import { askToKeep, KEY_PREFIX } from "./keeping.ts";

/** What a store found. `raw` is the text that could not be read, so that a page can offer it as a download. */
export type Loaded<T> =
  | { readonly status: "empty" }
  | { readonly status: "loaded"; readonly value: T }
  | { readonly status: "failed"; readonly message: string; readonly raw?: string };

export type Saved = { readonly ok: true } | { readonly ok: false; readonly message: string };

export interface StoreOptions<T> {
  readonly name: string;
  /** Raise it when the shape changes. `parse` is told the version that the data was saved with. */
  readonly version: number;
  /** Checks stored JSON and gives the value, or throws. */
  readonly parse: (data: unknown, version: number) => T;
  /** A setting that nobody would miss. Saving it neither asks the browser to keep storage nor warns of its loss. */
  readonly isPreference?: boolean;
}

export interface Store<T> {
  load(): Loaded<T>;
  /** `data` is anything that JSON can hold and `parse` can read back. A failed save leaves the last one as it was. */
  save(data: unknown): Saved;
  clear(): Saved;
  /** Calls back when another tab changes this store. Returns a function that stops it. */
  watch(listener: () => void): () => void;
}

const BLOCKED = "This browser is blocking storage, so nothing is kept after you leave. Export your work to keep it.";
const FULL =
  "This browser's storage is full, so the latest change was not saved. Your last save is intact. Export your work to keep it.";
const KEPT = "It has not been erased.";

function attempt(write: () => void): Saved {
  try {
    write();
    return { ok: true };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { ok: false, message: isFull ? FULL : BLOCKED };
  }
}

function decode<T>(raw: string, options: StoreOptions<T>): Loaded<T> {
  try {
    const { version, data } = JSON.parse(raw) as { version?: unknown; data?: unknown };
    if (typeof version !== "number") throw new Error("It has no version.");
    if (version > options.version) {
      return { status: "failed", raw, message: `What is saved here came from a newer version of this site. ${KEPT}` };
    }
    return { status: "loaded", value: options.parse(data, version) };
  } catch (error) {
    const cause = error instanceof Error && !(error instanceof SyntaxError) ? ` (${error.message})` : "";
    return { status: "failed", raw, message: `What is saved in this browser could not be read${cause}. ${KEPT}` };
  }
}

/** A versioned value in localStorage. It never throws, and never writes over something that it could not read. */
export function createStore<T>(options: StoreOptions<T>): Store<T> {
  const key = KEY_PREFIX + options.name;
  let lastWritten: string | undefined;

  function setAsideUnreadable(): void {
    const raw = localStorage.getItem(key);
    if (raw === null || raw === lastWritten || decode(raw, options).status === "loaded") return;
    let slot = 1;
    while (![null, raw].includes(localStorage.getItem(`${key}:kept-${slot}`))) slot++;
    localStorage.setItem(`${key}:kept-${slot}`, raw);
  }

  return {
    load() {
      try {
        const raw = localStorage.getItem(key);
        return raw === null ? { status: "empty" } : decode(raw, options);
      } catch {
        return { status: "failed", message: BLOCKED };
      }
    },
    save: (data) =>
      attempt(() => {
        const text = JSON.stringify({ version: options.version, data });
        setAsideUnreadable();
        localStorage.setItem(key, text);
        lastWritten = text;
        if (!options.isPreference) askToKeep();
      }),
    clear: () =>
      attempt(() => {
        setAsideUnreadable();
        localStorage.removeItem(key);
      }),
    watch(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      addEventListener("storage", onStorage);
      return () => removeEventListener("storage", onStorage);
    },
  };
}
