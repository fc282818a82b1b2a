import { createStore, type Loaded, type Saved, type Store } from "../../../lib/storage.ts";
import type { Session, Way } from "./session.ts";
import { idOf, parseSession, storedForm, VERSION } from "./stored.ts";

/** The latest game, and those that it took the place of, which other tabs may still be playing. */
const SLOTS = ["", "-earlier", "-earliest"];

interface Slot {
  readonly games: Store<Session>;
  /** Reads the same key for the game's id alone, without opening the game. */
  readonly ids: Store<string>;
}

/** One way's games in the browser's storage. */
export class Shelf {
  readonly #slots: readonly Slot[];

  constructor(way: Way) {
    this.#slots = SLOTS.map((suffix) => {
      const place = { name: `play-${way}${suffix}`, version: VERSION };
      return { games: createStore({ ...place, parse: parseSession }), ids: createStore({ ...place, parse: idOf }) };
    });
  }

  #ids(): (string | undefined)[] {
    return this.#slots
      .map(({ ids }) => ids.load())
      .map((found) => (found.status === "loaded" ? found.value : undefined));
  }

  /** The game with this id, or with none given the latest. */
  load(id?: string): Loaded<Session> {
    return this.#slots[id === undefined ? 0 : this.#ids().indexOf(id)]?.games.load() ?? { status: "empty" };
  }

  /** Every game that can be opened but this one, the latest first. */
  others(id: string | undefined): Session[] {
    const ids = this.#ids();
    return this.#slots
      .filter((_, place) => ids[place] !== id && ids.indexOf(ids[place]) === place)
      .map(({ games }) => games.load())
      .flatMap((found) => (found.status === "loaded" ? found.value : []));
  }

  /** Saves a game as the latest. Any other moves down a place, and the oldest drops off. */
  save(session: Session): Saved {
    const { games, ids: latest } = this.#slots[0] as Slot;
    const found = latest.load();
    if (found.status === "loaded" && found.value === session.id) return games.save(storedForm(session));
    const ids = this.#ids();
    const free = [ids.indexOf(session.id), ids.indexOf(undefined), ids.length - 1].find((place) => place >= 0) ?? 0;
    for (let place = free; place > 0; place--) {
      const above = this.#slots[place - 1]?.games.load();
      const moved = above?.status === "loaded" && this.#slots[place]?.games.save(storedForm(above.value));
      if (moved && !moved.ok) return moved;
    }
    return games.save(storedForm(session));
  }

  forget(id: string): void {
    this.#slots[this.#ids().indexOf(id)]?.games.clear();
  }

  watch(listener: () => void): () => void {
    return (this.#slots[0] as Slot).games.watch(listener);
  }
}

export const shelves: Record<Way, Shelf> = { table: new Shelf("table"), board: new Shelf("board") };
