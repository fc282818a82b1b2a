import * as spare from "idb-keyval";
import { createStore } from "../../../lib/storage.ts";
import { isSame, type Library, mergeLibraries, newId, parseLibrary } from "./library.ts";

/** The library in this tab, and how safe it is. */
export interface Kept {
  readonly library: Library;
  /** `spare`: the usual storage refused it, and IndexedDB has it. `unsaved`: it lives in this tab alone. */
  readonly safety: "saved" | "spare" | "unsaved";
  /** What was stored and could not be read. */
  readonly unreadable?: { readonly message: string; readonly raw: string } | undefined;
}

export interface Keeper {
  readonly kept: Kept;
  change(edit: (library: Library) => Library): void;
}

/** Work that localStorage would not take, with what it was based on. */
interface Rescue {
  readonly version: 1;
  readonly base: Library;
  readonly library: Library;
}

const store = createStore({ name: "workshop", version: 1, parse: parseLibrary });
const RESCUE = "coffin-canyon:workshop-rescue:";

async function findRescues(): Promise<[IDBValidKey, Rescue][]> {
  try {
    const entries = await spare.entries<IDBValidKey, Rescue>();
    return entries.filter(([key, rescue]) => String(key).startsWith(RESCUE) && rescue.version === 1);
  } catch {
    return [];
  }
}

/** Saves every change at once, merged with what other tabs have saved, and calls back with each new state. */
export async function openKeeper(onChange: (kept: Kept) => void): Promise<Keeper> {
  const ownKey = RESCUE + newId();
  const rescues = await findRescues();
  const first = store.load();
  let base = first.status === "loaded" ? first.value : [];
  let kept: Kept = {
    library: rescues.reduce((all, [, rescue]) => mergeLibraries(rescue.base, rescue.library, all), base),
    safety: "saved",
    unreadable: first.status === "failed" && first.raw ? { message: first.message, raw: first.raw } : undefined,
  };
  const tell = (next: Partial<Kept>): void => {
    kept = { ...kept, ...next };
    onChange(kept);
  };

  async function keep(mine: Library): Promise<void> {
    const stored = store.load();
    const theirs = stored.status === "loaded" ? stored.value : base;
    const library = mergeLibraries(base, mine, theirs);
    const wasSaved = kept.safety === "saved";
    const isSaved = (stored.status === "loaded" && isSame(library, theirs)) || store.save(library).ok;
    base = isSaved ? library : theirs;
    tell({ library, safety: isSaved ? "saved" : wasSaved ? "spare" : kept.safety });
    try {
      if (!isSaved) await spare.set(ownKey, { version: 1, base, library } satisfies Rescue);
      else if (!wasSaved) await spare.del(ownKey);
      if (kept.safety === "unsaved") tell({ safety: "spare" });
    } catch {
      if (kept.safety !== "saved") tell({ safety: "unsaved" });
    }
  }

  if (rescues.length > 0) {
    await keep(kept.library);
    if (kept.safety !== "unsaved") await spare.delMany(rescues.map(([key]) => key)).catch(() => undefined);
  }
  store.watch(() => store.load().status === "loaded" && keep(kept.library));
  addEventListener("beforeunload", (event) => kept.safety === "unsaved" && event.preventDefault());
  return {
    get kept() {
      return kept;
    },
    change: (edit) => void keep(edit(kept.library)),
  };
}
