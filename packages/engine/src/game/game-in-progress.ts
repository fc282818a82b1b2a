import { type RandomState, scriptedDice, seedRandom } from "@coffin-canyon/dice";
import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { listActions, listAnswers } from "../actions/list.ts";
import { parseAction } from "../actions/parse-action.ts";
import { distanceBetween, pathFor, reachOf, sightBetween } from "../board/measures.ts";
import { type Choice, takeDefault } from "../play/choices.ts";
import type { GameEvent } from "../play/events.ts";
import { createPlay, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { knowingTraits } from "../state/known-traits.ts";
import { NEUTRAL, type State } from "../state/state.ts";
import type { GameResult } from "../state/view.ts";
import type { ForkOptions, Game, Measure, Outcome, Seat, SeatView } from "./api.ts";
import { advance, type Frame, type Position, sideToAct, type Table } from "./frames.ts";
import { type Preview, previewAt } from "./preview.ts";
import { writeSave } from "./saves/write.ts";
import { barToSeat } from "./seat-rights.ts";
import { freeze, isEqual, shareState } from "./sharing.ts";
import { eventsFor, frameKnownTo, unseenBy, type Viewer, without } from "./side-view.ts";
import { type GameRecord, Timeline } from "./timeline.ts";

/** For a position that is only looked at. */
const NO_RANDOM: RandomState = [1, 2, 3, 4];

export function checkDice({ seed = 0, dice }: ForkOptions): void {
  if (typeof seed !== "string" && !Number.isFinite(seed))
    throw new InputError("bad-seed", "A seed is text or a number.");
  if (dice === undefined || dice === null || dice === "manual" || typeof dice.roll === "function") return;
  const hint = typeof dice === "string" ? didYouMean(dice, ["manual"]) : "";
  throw new InputError("bad-dice", `The option dice is "manual", or an object with a roll function.${hint}`);
}

function readAction(input: unknown, rules: Rules): Action | Refusal {
  if (typeof input !== "object" || input === null) return refusal("malformed", 'An action is an object with a "type".');
  try {
    return freeze(knowingTraits(compiled(rules), () => parseAction(input)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refusal("malformed", error.message);
  }
}

function playAt(rules: CompiledRules, state: State): Play {
  return createPlay(state, rules, scriptedDice([]), takeDefault, null);
}

function measureOn(play: () => Play): Measure {
  return Object.freeze<Measure>({
    distance: (from, to) => distanceBetween(play(), from, to),
    sight: (from, to, standingAt) => sightBetween(play(), from, to, standingAt),
    reach: (model, options) => reachOf(play(), model, options),
    path: (model, to, options) => pathFor(play(), model, to, options),
  });
}

function actionsAt(rules: CompiledRules, { state, choice }: Position): Action[] {
  return choice ? listAnswers(choice) : listActions(playAt(rules, state));
}

/**
 * An independent game from a position, which it freezes.
 *
 * @param viewer - Whose knowledge it is made of. With `undefined`, it has every model.
 */
export function forkOf(
  rules: CompiledRules,
  position: Position,
  viewer: Viewer | undefined,
  options: ForkOptions = {},
  events: readonly GameEvent[] = [],
): Game {
  // Left unsaid, a slip here would give every look ahead the same dice.
  const isOptions = typeof options === "object" && options !== null;
  if (!isOptions || Object.keys(options).some((key) => key !== "seed" && key !== "dice"))
    throw new InputError("bad-seed", "A fork takes a seed or dice, as in fork({ seed: 1 }).");
  checkDice(options);
  // The prefix keeps a fork with its game's own seed from rolling that game's dice.
  const frame = frameKnownTo(rules, position, viewer, seedRandom(`fork/${options.seed ?? 0}`));
  return new GameInProgress({ rules, dice: options.dice ?? null }, { origin: frame, moves: [], events, frame });
}

export class GameInProgress implements Game {
  readonly #timeline: Timeline;
  readonly #listeners = new Set<() => void>();
  readonly #views = new Map<Viewer, { readonly frame: Frame; readonly view: SeatView }>();
  readonly #seats = new Map<string, Seat>();
  #measure: Measure | undefined;

  constructor(table: Table, record: GameRecord) {
    this.#timeline = new Timeline(table, record);
  }

  get state(): State {
    return this.#timeline.frame.state;
  }

  get choice(): Choice | null {
    return this.#timeline.frame.choice;
  }

  get toAct(): string {
    return sideToAct(this.#timeline.frame);
  }

  get result(): GameResult | null {
    return this.state.result;
  }

  get events(): readonly GameEvent[] {
    return this.#timeline.events;
  }

  get history(): readonly Action[] {
    return this.#timeline.history;
  }

  get rules(): Rules & CompiledRules {
    return this.#timeline.table.rules;
  }

  get measure(): Measure {
    this.#measure ??= measureOn(() => playAt(this.rules, this.state));
    return this.#measure;
  }

  get canRedo(): boolean {
    return this.#timeline.canRedo;
  }

  actions(): Action[] {
    return actionsAt(this.rules, this.#timeline.frame);
  }

  apply(input: Action): Outcome {
    const action = readAction(input, this.rules);
    return "code" in action ? { ok: false, reason: action } : this.#take(action);
  }

  preview(input: Action): Preview {
    const action = readAction(input, this.rules);
    return "code" in action ? { ok: false, reason: action } : previewAt(this.rules, this.#timeline.frame, action);
  }

  undo(): boolean {
    return this.#timeline.undo() && this.#tellListeners();
  }

  redo(): boolean {
    return this.#timeline.redo() && this.#tellListeners();
  }

  view(side?: string): SeatView {
    const viewer = side ?? null;
    const { frame } = this.#timeline;
    const last = this.#views.get(viewer);
    if (last?.frame === frame) return last.view;
    const state = without(frame.state, unseenBy(frame, viewer));
    const events = eventsFor(this.events, viewer);
    const old = last?.view;
    const hasNoNews = old?.events.length === events.length && old.events.every((event, at) => event === events[at]);
    const fresh: SeatView = {
      state: old && state !== frame.state ? shareState(old.state as State, state) : state,
      events: hasNoNews ? old.events : Object.freeze(events),
      choice: frame.choice?.side === viewer ? frame.choice : null,
      toAct: this.toAct,
    };
    const view = old && hasNoNews && isEqual(fresh, old) ? old : freeze(fresh);
    this.#views.set(viewer, { frame, view });
    return view;
  }

  seat(side: string): Seat {
    const sides = this.state.sides.map(({ id }) => id);
    if (side !== NEUTRAL && !sides.includes(side))
      throw new InputError("unknown-id", `There is no side "${side}". The sides are ${sides.join(", ")}.`);
    const seat = this.#seats.get(side) ?? this.#newSeat(side);
    this.#seats.set(side, seat);
    return seat;
  }

  fork(options?: ForkOptions): Game {
    return forkOf(this.rules, this.#timeline.frame, undefined, options, this.events);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== "function") throw new InputError("bad-listener", "A listener is a function.");
    // Wrapped, so that one function may be subscribed twice and stopped once.
    const entry = (): void => listener();
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  };

  save(): string {
    return writeSave(this.#timeline.table, this.#timeline);
  }

  #take(action: Action): Outcome {
    const next = advance(this.#timeline.table, this.#timeline.frame, action);
    if ("code" in next) return { ok: false, reason: next };
    this.#timeline.add(action, next);
    this.#tellListeners();
    return { ok: true, events: next.events };
  }

  /** Every listener hears of the change, even if an earlier one throws. */
  #tellListeners(): true {
    const errors: unknown[] = [];
    for (const listener of [...this.#listeners]) {
      try {
        if (this.#listeners.has(listener)) listener();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
    return true;
  }

  #newSeat(side: string): Seat {
    const { rules } = this;
    const view = (): SeatView => this.view(side);
    const known = (): Frame => {
      const { frame } = this.#timeline;
      if (frame.choice) return frameKnownTo(rules, frame, side, NO_RANDOM);
      return { ...frame, state: without(frame.state, unseenBy(frame, side)) };
    };
    const allowed = (input: unknown): Action | Refusal => {
      const action = readAction(input, this.rules);
      return "code" in action ? action : (barToSeat(this.#timeline.frame, side, action) ?? action);
    };
    return Object.freeze({
      side,
      view,
      measure: measureOn(() => playAt(rules, view().state as State)),
      actions: (): Action[] =>
        this.toAct === side ? actionsAt(rules, this.choice ? this.#timeline.frame : known()) : [],
      apply: (input: unknown): Outcome => {
        const action = allowed(input);
        if ("code" in action) return { ok: false, reason: action };
        // Tried first without the unseen models, so that the id of one is refused as any unknown id is.
        const isBlind = !this.choice && unseenBy(this.#timeline.frame, side).length > 0;
        const tried = isBlind && advance({ rules, dice: "manual" }, known(), action);
        if (tried && "code" in tried) return { ok: false, reason: tried };
        const outcome = this.#take(action);
        return outcome.ok ? { ok: true, events: Object.freeze(eventsFor(outcome.events, side)) } : outcome;
      },
      preview: (input: unknown): Preview => {
        const action = allowed(input);
        return "code" in action ? { ok: false, reason: action } : previewAt(rules, known(), action);
      },
      fork: (options?: ForkOptions): Game => forkOf(rules, this.#timeline.frame, side, options, view().events),
      subscribe: (listener: () => void): (() => void) => {
        let seen = view();
        return this.subscribe(() => {
          if (seen === view()) return;
          seen = view();
          listener();
        });
      },
    });
  }
}
