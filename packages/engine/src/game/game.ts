import { type DiceSource, type Seed, scriptedDice, seedRandom } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { listActions, listAnswers } from "../actions/list.ts";
import { actionSchema } from "../actions/schema.ts";
import { type Choice, takeDefault } from "../play/choices.ts";
import type { GameEvent } from "../play/events.ts";
import { createPlay } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { compiled, type Rules } from "../rules/rules.ts";
import { initialState } from "../setup/initial-state.ts";
import { type GameSetup, setupSchema } from "../setup/setup.ts";
import { parseData } from "../state/schema-parts.ts";
import { byId, type State } from "../state/state.ts";
import type { GameResult, GameView } from "../state/view.ts";
import { checksum } from "./checksum.ts";
import { type Advance, advance, type Frame, open, type Table } from "./frames.ts";
import { type GameRecord, type LoadOptions, type Move, readSave, writeSave } from "./save.ts";
import { eventsFor, viewFor } from "./side-view.ts";

/** How a game is played. */
export interface GameOptions {
  /** The same seed and the same actions give the same game, on any machine. 0 unless given. */
  readonly seed?: Seed;
  /** Your own source of dice, or `manual` to stop at each roll for the faces thrown at a real table. */
  readonly dice?: DiceSource | "manual";
  readonly rules?: Rules;
}

/** What came of an action. A refused action changes nothing. */
export type Outcome =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly reason: Refusal };

/** A game in progress. Everything that it returns is plain, frozen data. */
export interface Game {
  /** The whole game, Hidden models included. Each action gives a new object. */
  readonly state: GameView;
  /** The choice that play has stopped at. Answer it with a `choose` action. */
  readonly choice: Choice | null;
  /** The side that must act or choose next. */
  readonly toAct: string;
  readonly result: GameResult | null;
  readonly events: readonly GameEvent[];
  /** The actions taken so far. With the setup and the seed they replay the game. */
  readonly history: readonly Action[];
  readonly rules: Rules;
  /**
   * The legal actions, or the answers to the pending choice. Moves are a sample: any legal path is accepted. So are
   * `withdraw` and the Game Warden's actions, which are not listed.
   */
  actions(): Action[];
  apply(action: Action): Outcome;
  /** Takes back the last action or answer, dice and all. False if there is none to take back. */
  undo(): boolean;
  /** The game as one side may see it: without the Hidden models of others, or events about them. */
  view(side: string): {
    readonly state: GameView;
    readonly events: readonly GameEvent[];
    readonly choice: Choice | null;
  };
  /** The game as versioned JSON, for {@link loadGame}. */
  save(): string;
}

function freeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) freeze(part);
  return Object.freeze(value);
}

function start(table: Table, { setup, seed }: Pick<GameRecord, "setup" | "seed">): Advance {
  const opened = open(table, initialState(setup, table.rules), setup.deployment ?? "auto", seedRandom(seed));
  if ("code" in opened) throw new InputError(opened.code, opened.message);
  return opened;
}

/** Plays a loaded game again to get its earlier frames. None, if this release would not play it the same way. */
function recoverFrames(table: Table, record: GameRecord, moves: readonly Move[], current: Frame): Frame[] {
  const again = (drawn: readonly number[]): Table =>
    record.dice === "custom" ? { ...table, dice: scriptedDice(drawn) } : table;
  try {
    const frames = [start(again(record.drawn), record).frame];
    for (const { action, drawn } of moves) {
      const next = advance(again(drawn), frames.at(-1) ?? current, action);
      if ("code" in next) return [];
      frames.push(next.frame);
    }
    return checksum(frames.pop()?.state) === checksum(current.state) ? frames : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

class GameInProgress implements Game {
  readonly #table: Table;
  readonly #record: GameRecord;
  readonly #moves: Move[];
  #events: readonly GameEvent[];
  #frame: Frame;
  #earlier: Frame[] = [];

  constructor(table: Table, record: GameRecord) {
    this.#table = table;
    this.#record = record;
    this.#moves = [...record.moves];
    this.#events = freeze(record.events);
    this.#frame = freeze(record.frame);
  }

  get state(): State {
    return this.#frame.state;
  }

  get choice(): Choice | null {
    return this.#frame.choice;
  }

  get toAct(): string {
    const { models, active, turn } = this.state;
    return this.choice?.side ?? byId(models, active?.model)?.side ?? turn;
  }

  get result(): GameResult | null {
    return this.state.result;
  }

  get events(): readonly GameEvent[] {
    return this.#events;
  }

  get history(): readonly Action[] {
    return this.#moves.map(({ action }) => action);
  }

  get rules(): Rules {
    return this.#table.rules;
  }

  actions(): Action[] {
    if (this.choice) return listAnswers(this.choice);
    return listActions(createPlay(this.state, this.#table.rules, scriptedDice([]), takeDefault, null));
  }

  apply(input: Action): Outcome {
    let action: Action;
    try {
      action = freeze(parseData(actionSchema, input, "malformed"));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ok: false, reason: refusal("malformed", error.message) };
    }
    const next = advance(this.#table, this.#frame, action);
    if ("code" in next) return { ok: false, reason: next };
    this.#earlier.push(this.#frame);
    this.#moves.push({ action, drawn: this.#record.dice === "custom" ? next.drawn : [], events: next.events.length });
    this.#frame = freeze(next.frame);
    this.#events = Object.freeze([...this.#events, ...freeze(next.events)]);
    return { ok: true, events: next.events };
  }

  undo(): boolean {
    if (this.#earlier.length === 0 && this.#moves.length > 0) {
      this.#earlier = recoverFrames(this.#table, this.#record, this.#moves, this.#frame);
    }
    const frame = this.#earlier.pop();
    const undone = frame && this.#moves.pop();
    if (!undone) return false;
    this.#frame = freeze(frame);
    this.#events = Object.freeze(this.#events.slice(0, this.#events.length - undone.events));
    return true;
  }

  view(side: string): ReturnType<Game["view"]> {
    const { state, choice } = this;
    return freeze({
      state: viewFor(state, side),
      events: eventsFor(this.#events, side),
      choice: choice?.side === side ? choice : null,
    });
  }

  save(): string {
    return writeSave({ ...this.#record, moves: this.#moves, events: this.#events, frame: this.#frame });
  }
}

/**
 * Sets up a game and plays it as far as the first decision.
 *
 * @throws {@link InputError} for a faulty setup, naming the place in it.
 * @example
 * ```ts
 * import { createGame, explain } from "coffin-canyon";
 *
 * const game = createGame({
 *   models: {
 *     raider: { side: "a", card: "Q3 Brutal Blow", at: [10, 10] },
 *     ranger: { side: "b", card: "Q4 D1", at: [11, 10] },
 *   },
 * });
 * game.apply({ type: "activate", model: "raider" });
 * const outcome = game.apply({ type: "attack", target: "ranger", dice: [4, 5, 2] });
 * console.log(outcome.ok ? outcome.events.flatMap(explain).join("\n") : outcome.reason.message);
 * ```
 */
export function createGame(setup: GameSetup, { seed = 0, dice, rules }: GameOptions = {}): Game {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw new InputError("bad-seed", "A seed is text or a number.");
  const table: Table = { rules: compiled(rules), dice: dice ?? null };
  const checked = { setup: parseData(setupSchema, setup, "bad-setup"), seed };
  const { frame, events, drawn } = start(table, checked);
  const source = dice === undefined ? "seeded" : dice === "manual" ? dice : "custom";
  return new GameInProgress(table, {
    ...checked,
    rules: table.rules.data,
    dice: source,
    drawn,
    moves: [],
    events,
    frame,
  });
}

/**
 * Opens a saved game under the numbers, tables and rulings that it was played with.
 *
 * @throws {@link InputError} with the code `damaged-save`, `newer-save` or `not-a-save`.
 * @example
 * ```ts
 * import { createGame, loadGame } from "coffin-canyon";
 *
 * const game = createGame({ models: { rat: { side: "a", card: "Q2" }, cat: { side: "b", card: "Q3" } } }, { seed: 7 });
 * game.apply({ type: "activate", model: "rat" });
 * console.log(loadGame(game.save()).state.active);
 * ```
 */
export function loadGame(save: string, options: LoadOptions = {}): Game {
  const { record, rules } = readSave(save, options);
  const dice = record.dice === "manual" ? "manual" : record.dice === "custom" ? (options.dice ?? null) : null;
  return new GameInProgress({ rules, dice }, record);
}
