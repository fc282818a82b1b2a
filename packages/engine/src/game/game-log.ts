import type { Change, Citation, EventDetail, GameEvent, ObjectiveChange } from "../play/events.ts";
import { Log } from "../play/play.ts";
import { byId, type Model, nameIn, type State } from "../state/state.ts";
import { isUntouched } from "../state/untouched.ts";
import type { ModelView, ObjectiveView, SideView, TerrainView } from "../state/view.ts";
import { isEqual } from "./sharing.ts";

type Fields = Record<string, unknown> & { readonly id: string };

/** The fields whose changes are told, and the further ones that are told of something new. */
const KINDS = [
  {
    of: "model",
    list: "models",
    changing: [
      "side",
      "card",
      "quality",
      "status",
      "morale",
      "hidden",
      "at",
      "elevation",
      "contacts",
      "inside",
      "effects",
    ],
    fixed: ["name", "radius"],
  },
  { of: "terrain", list: "terrain", changing: ["name", "is", "shape", "height", "quality"], fixed: [] },
  {
    of: "objective",
    list: "objectives",
    changing: ["status", "at", "controller", "contested", "heldBy", "burn"],
    fixed: ["name", "kind", "radius"],
  },
  { of: "side", list: "sides", changing: ["points", "spareParts", "withdrew"], fixed: [] },
] as const satisfies readonly {
  of: Change["of"];
  list: keyof State;
  changing: readonly (keyof ModelView | keyof TerrainView | keyof ObjectiveView | keyof SideView)[];
  fixed: readonly string[];
}[];

type Kind = (typeof KINDS)[number];

function secretOf(model: Model | null | undefined): string | undefined {
  return model?.hidden ? model.side : undefined;
}

function viewOf(key: string, value: unknown): unknown {
  return key === "effects"
    ? (value as Model["effects"]).map(({ rule, kind, amount, status }) => ({
        rule,
        kind,
        amount,
        ...(status && { status }),
      }))
    : value;
}

function changedKeys({ changing, fixed }: Kind, now: Fields, was: Fields | undefined): readonly string[] | undefined {
  if (!was || (was.hidden && !now.hidden)) return [...fixed, ...changing];
  let keys: string[] | undefined;
  for (const key of changing) if (now[key] !== was[key] && !isEqual(now[key], was[key])) keys = [...(keys ?? []), key];
  return keys;
}

function whatBecameOf(state: State, now: ObjectiveView, was: ObjectiveView | undefined): ObjectiveChange {
  if (!was) return "appeared";
  if (now.status === "destroyed") return "destroyed";
  if (now.heldBy === was.heldBy)
    return isEqual(now.at, was.at) ? (now.burn === was.burn ? "claimed" : "burned") : "moved";
  if (now.heldBy === null) return "dropped";
  return byId(state.models, now.heldBy) ? "picked-up" : "deposited";
}

/**
 * A log that adds to each event what has changed on the table since the one before. It reads that off the state, so
 * that no rule, a developer's own included, can forget to tell it.
 */
export class GameLog extends Log {
  readonly #state: State;
  /** Each record as it was last told of. */
  readonly #told: Record<Kind["list"], Fields[]>;

  /** `state` is the copy of `before` that play will change. */
  constructor(before: State, state: State) {
    super();
    this.#state = state;
    const copy = (list: readonly object[]): Fields[] => [...list] as Fields[];
    const { models, terrain, objectives, sides } = before;
    this.#told = { models: copy(models), terrain: copy(terrain), objectives: copy(objectives), sides: copy(sides) };
  }

  override add(detail: EventDetail, cite: Citation, model: Model | null, text: string): void {
    super.add(this.#filledIn(detail, model), cite, model, text);
    this.#attach(this.#changesFor(secretOf(model)));
  }

  /** Tells what no event has told yet. The events before `reported` have gone out, and are left alone. */
  close(reported: number): void {
    const { models } = this.#state;
    const hiders = models.filter(({ hidden }) => hidden);
    const last = this.events.at(-1)?.secret;
    for (const secret of new Set([last, undefined, ...hiders.map(({ side }) => side)])) {
      const changes = this.#changesFor(secret);
      if (changes.length === 0) continue;
      if (this.events.length <= reported || this.events.at(-1)?.secret !== secret) {
        const names = changes.map(({ id }) => byId(this.#state.sides, id)?.name ?? nameIn(this.#state, id));
        const text = `${names.join(", ")} ${names.length > 1 ? "are" : "is"} brought up to date.`;
        this.events.push({ type: "changed", text, rule: "common-actions", ...(secret !== undefined && { secret }) });
      }
      this.#attach(changes);
    }
  }

  #attach(changes: Change[]): void {
    const last = this.events.at(-1) as GameEvent;
    if (changes.length > 0) Object.assign(last, { changes: last.changes?.concat(changes) ?? changes });
  }

  #filledIn(detail: EventDetail, model: Model | null): EventDetail {
    const state = this.#state;
    switch (detail.type) {
      case "placed":
      case "revealed":
        return { ...detail, at: model?.at ?? null };
      case "moved":
        return { ...detail, from: (byId(this.#told.models, model?.id) as Model | undefined)?.at ?? null };
      case "game-over":
        return { ...detail, winner: state.result?.winner ?? null, reason: state.result?.reason };
      case "objective": {
        const now = byId(state.objectives, detail.objective);
        const was = byId(this.#told.objectives, detail.objective) as ObjectiveView | undefined;
        return now ? { what: whatBecameOf(state, now, was), ...detail } : detail;
      }
      default:
        return detail;
    }
  }

  /** The changes that belong in an event with this secret. The others wait, so that each side learns just its share. */
  #changesFor(secret: string | undefined): Change[] {
    const { models } = this.#state;
    const changes: Change[] = [];
    for (const kind of KINDS) {
      const { of, list } = kind;
      const records = this.#state[list] as unknown as Fields[];
      if (list === "terrain") {
        if (secret !== undefined) continue;
        const isGone = ({ id }: Fields, index: number): boolean => records[index]?.id !== id && !byId(records, id);
        const gone = this.#told.terrain.filter(isGone);
        for (const { id } of gone) changes.push({ of: "terrain", id, set: {}, gone: true });
        if (gone.length > 0) this.#told.terrain = this.#told.terrain.filter((piece) => !gone.includes(piece));
      }
      const told = this.#told[list];
      records.forEach((record, index) => {
        const was = told[index];
        if (of === "model" && was && isUntouched(models[index] as Model, was as unknown as Model)) return;
        const keys = changedKeys(kind, record, was);
        if (!keys) return;
        const owner = secretOf(byId(models, record.heldBy)) ?? secretOf(of === "model" ? models[index] : null);
        if (owner !== secret) return;
        const set = Object.fromEntries(keys.map((key) => [key, viewOf(key, record[key])]));
        changes.push({ of, id: record.id, set });
        told[index] = { ...record };
      });
    }
    return changes;
  }
}
