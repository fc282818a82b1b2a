import { type Seed, scriptedDice, seedRandom } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import type { GameEvent } from "../play/events.ts";
import { initialState } from "../setup/initial-state.ts";
import { type GameSetup, setupSchema } from "../setup/setup.ts";
import { knowingTraits } from "../state/known-traits.ts";
import { parseData } from "../state/schema-parts.ts";
import { type Advance, advance, type Frame, firstAttempt, run, type Table } from "./frames.ts";
import { KeptFrames } from "./kept-frames.ts";
import { checksum } from "./saves/checksum.ts";
import { freeze, shareState } from "./sharing.ts";

/** Where a game's history starts: at its setup, or for a fork at the frame that it was taken from. */
export type Origin = { readonly setup: GameSetup; readonly seed: Seed; readonly drawn: readonly number[] } | Frame;

export interface Move {
  readonly action: Action;
  /** The faces that a custom source rolled, which no seed could give again. */
  readonly drawn: readonly number[];
  /** How many events it caused. */
  readonly events: number;
}

/** All that there is to a game but its rules and its dice. */
export interface GameRecord {
  readonly origin: Origin;
  readonly moves: readonly Move[];
  readonly events: readonly GameEvent[];
  readonly frame: Frame;
}

const NO_FACES: readonly number[] = [];

export function openingOf(table: Table, setup: GameSetup, seed: Seed): Advance {
  const action = { type: "open", deployment: setup.deployment ?? "auto" } as const;
  const opened = run(table, firstAttempt(initialState(setup, table.rules), action), seedRandom(seed));
  if ("code" in opened) throw new InputError(opened.code, opened.message);
  return opened;
}

/** The faces that a replay will need. */
export function facesToKeep({ dice }: Table, { drawn }: Advance): readonly number[] {
  return dice && dice !== "manual" && drawn.length > 0 ? drawn : NO_FACES;
}

/** As in `shareState`, no spread. Nor a literal, which V8 learns to make among its old objects, where it would linger. */
function following(earlier: Frame, later: Frame): Frame {
  return freeze(Object.assign({}, later, { state: shareState(earlier.state, later.state) }));
}

/** A game's past, present and undone future, in memory that follows what changed. */
export class Timeline {
  readonly table: Table;
  readonly origin: Origin;
  readonly #moves: Move[];
  /** The events from before this object was made. They may be another game's, and are never changed. */
  #inherited: readonly GameEvent[];
  readonly #own: GameEvent[] = [];
  readonly #kept: KeptFrames;
  /** The number of moves that it began with. That frame stays, as the ones before it may not be recoverable. */
  readonly #floor: number;
  #undone: { readonly move: Move; readonly frame: Frame; readonly events: readonly GameEvent[] }[] = [];
  #frame: Frame;
  #events: readonly GameEvent[] | undefined;
  #history: readonly Action[] | undefined;

  constructor(table: Table, { origin, moves, events, frame }: GameRecord) {
    this.table = table;
    this.origin = origin;
    this.#moves = [...moves];
    this.#inherited = freeze(events);
    this.#events = events;
    this.#frame = freeze(frame);
    this.#floor = moves.length;
    this.#kept = new KeptFrames(this.#floor);
    this.#kept.set(this.#floor, frame);
  }

  get frame(): Frame {
    return this.#frame;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  get events(): readonly GameEvent[] {
    this.#events ??= Object.freeze([...this.#inherited, ...this.#own]);
    return this.#events;
  }

  get history(): readonly Action[] {
    this.#history ??= Object.freeze(this.#moves.map(({ action }) => freeze(action)));
    return this.#history;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  add(action: Action, next: Advance): void {
    this.#undone = [];
    const move = { action, drawn: facesToKeep(this.table, next), events: next.events.length };
    this.#push(move, following(this.#frame, next.frame), freeze(next.events));
  }

  undo(): boolean {
    const count = this.#moves.length - 1;
    if (count >= 0 && !this.#kept.get(count)) this.#recover();
    const earlier = this.#kept.get(count);
    const move = earlier && this.#moves.pop();
    if (!move) return false;
    if (move.events > this.#own.length) {
      const cut = this.#inherited.length - (move.events - this.#own.length);
      this.#own.unshift(...this.#inherited.slice(cut));
      this.#inherited = this.#inherited.slice(0, cut);
    }
    this.#undone.push({ move, frame: this.#frame, events: this.#own.splice(this.#own.length - move.events) });
    this.#kept.set(count + 1, undefined);
    this.#arriveAt(earlier);
    return true;
  }

  redo(): boolean {
    const undone = this.#undone.pop();
    if (undone) this.#push(undone.move, undone.frame, undone.events);
    return undone !== undefined;
  }

  #push(move: Move, frame: Frame, events: readonly GameEvent[]): void {
    this.#kept.set(this.#moves.push(move), frame);
    for (const event of events) this.#own.push(event);
    this.#arriveAt(frame);
  }

  #arriveAt(frame: Frame): void {
    this.#frame = frame;
    this.#events = undefined;
    this.#history = undefined;
  }

  #tableFor(drawn: readonly number[]): Table {
    const { rules, dice } = this.table;
    return { rules, dice: drawn.length > 0 ? scriptedDice(drawn) : dice === "manual" ? dice : null };
  }

  #firstFrame(): Frame {
    const { origin } = this;
    if (!("setup" in origin)) return origin;
    const table = this.#tableFor(origin.drawn);
    const setup = knowingTraits(table.rules, () => parseData(setupSchema, origin.setup, "bad-setup"));
    return freeze(openingOf(table, setup, origin.seed).frame);
  }

  /** Plays the moves since the last kept frame again. It keeps nothing if this release plays them differently. */
  #recover(): void {
    const now = this.#moves.length;
    let count = Math.max(0, ...this.#kept.counts().filter((kept) => kept < now));
    const found = new KeptFrames(this.#floor);
    try {
      let frame = this.#kept.get(count) ?? this.#firstFrame();
      for (; count < now; count++) {
        found.set(count, frame);
        const { action, drawn } = this.#moves[count] as Move;
        const next = advance(this.#tableFor(drawn), frame, action);
        if ("code" in next) return;
        frame = following(frame, next.frame);
      }
      if (checksum(tableOf(frame)) !== checksum(tableOf(this.#frame))) return;
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    for (const index of found.counts()) this.#kept.set(index, found.get(index));
  }
}

/** What players would see. The rest of a state is bookkeeping, which another release may have kept in its own way. */
function tableOf({ state }: Frame): object {
  const { round, turn, activation, active, sides, models, terrain, objectives } = state;
  return {
    play: [round, turn, activation, active?.model ?? null, sides],
    models: models.map(({ id, quality, status, morale, hidden, activated, at, contacts, inside, effects }) => [
      [id, quality, status, morale, hidden, activated, effects.length],
      [at, contacts, inside],
    ]),
    terrain: terrain.map(({ id, is, quality }) => [id, is, quality]),
    objectives: objectives.map(({ id, status, at, controller, heldBy, burn }) => [
      id,
      status,
      at,
      controller,
      heldBy,
      burn,
    ]),
  };
}
