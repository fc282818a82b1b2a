import type { Duration } from "@coffin-canyon/rulebook/core";
import { DISPLACED } from "../board/free-moves.ts";
import { hide, reveal } from "../board/hiding.ts";
import { loseQuality } from "../combat/damage.ts";
import { protectionOf } from "../dispatch/kit.ts";
import { calm, panic, sendMorale, shake } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import type { Behaviour } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";
import type { CompiledRules } from "../rules/types.ts";
import { stackEffect, takeEffects } from "../state/effects.ts";
import { isSpent } from "../state/limits.ts";
import { byId, type Effect, type Model } from "../state/state.ts";

/** A state that lingers on a model as an effect. None stacks with itself. */
interface Status {
  /** The rule that tells of it. A model that is immune to that rule is immune to the status. */
  readonly rule: (rules: CompiledRules) => string;
  readonly lasts: Exclude<Duration["until"], "activation">;
  readonly does?: Behaviour;
  readonly amount?: (rules: CompiledRules) => number;
  /** What it does when its time is up, and not when it is cured. */
  readonly ends?: (play: Play, model: Model, effect: Effect) => void;
}

export type Affliction = Extract<Effect["kind"], "pinned" | "poisoned" | "exposed">;

export const STATUSES: Readonly<Record<Affliction, Status>> = {
  pinned: {
    rule: () => "pinned",
    lasts: "during-next-activation",
    does: { bindings: [{ hook: "cannot-move", scope: "own", run: () => true }] },
  },
  poisoned: {
    rule: (rules) => rules.sourceOf("poisoned"),
    lasts: "next-activation",
    amount: (rules) => rules.numbers.poisoned.damage,
    ends(play, model, { amount, source }) {
      const cite = { rule: play.rules.sourceOf("poisoned"), ruling: "poison" };
      loseQuality(play, { model, amount, cause: "follow-up", cite, source: byId(play.state.models, source) });
    },
  },
  exposed: { rule: () => "exposed", lasts: undefined },
};

export function isAffliction(id: string): id is Affliction {
  return Object.hasOwn(STATUSES, id);
}

/** When an effect runs out. */
export function endOf(effect: Effect): Duration["until"] {
  const { kind, until } = effect;
  if (until !== undefined || kind === "dice") return until;
  return isAffliction(kind) && !effect.gives && !effect.next ? STATUSES[kind].lasts : undefined;
}

/** A state that a machine, or the model itself, keeps. */
interface Kept {
  readonly isOn: (model: Model) => boolean;
  readonly give?: (play: Play, model: Model, cite: Citation, source?: Model) => void;
  readonly cure?: (play: Play, model: Model, cite: Citation) => void;
}

const KEPT: ReadonlyMap<string, Kept> = new Map<string, Kept>([
  ["shaken", { isOn: ({ morale }) => morale === "shaken", give: shake, cure: calm }],
  [
    "panicked",
    {
      isOn: ({ morale }) => morale === "panicked",
      give: panic,
      cure: (play, model, cite) => sendMorale(play, model, "RECOVER", cite),
    },
  ],
  ["hidden", { isOn: ({ hidden }) => hidden, give: hide, cure: reveal }],
  ["displaced", { isOn: (model) => isSpent(model, DISPLACED) }],
]);

export function statusName(id: string): string {
  return `${id.charAt(0).toUpperCase()}${id.slice(1).replaceAll("-", " ")}`;
}

function isOfStatus({ rules }: Play, { kind, status, rule }: Effect, id: string): boolean {
  // An effect from a first-format save names only the rule that gave it.
  return kind === id || status === id || (kind === "dice" && rules.statuses.get(id)?.rule === rule);
}

export function hasStatus(play: Play, model: Model, id: string): boolean {
  return KEPT.get(id)?.isOn(model) ?? model.effects.some((effect) => isOfStatus(play, effect, id));
}

/** Whether something keeps the model from a status. If so, says so. */
export function resistsStatus(play: Play, model: Model, id: string, cite: Citation, attack?: Attack): boolean {
  const told = isAffliction(id) ? STATUSES[id].rule(play.rules) : play.rules.statuses.get(id)?.rule;
  const protection = protectionOf(play, model, id, attack) ?? (told && protectionOf(play, model, told));
  if (protection) play.log?.note(cite, model, `${model.name} cannot be ${statusName(id)}, by ${protection}.`);
  return Boolean(protection);
}

export function reportStatus(play: Play, model: Model, id: string, cite: Citation, isNew: boolean, more = ""): void {
  const name = statusName(id);
  play.log?.note(
    cite,
    model,
    `${model.name} is ${isNew ? `${name}${more}` : `already ${name}, which does not stack`}.`,
  );
}

/** Makes a model Pinned, Poisoned or Exposed, for the usual time unless told. */
export function inflict(
  play: Play,
  model: Model,
  kind: Affliction,
  cite: Citation,
  source?: Model,
  lasts?: Duration["until"],
): void {
  if (resistsStatus(play, model, kind, cite)) return;
  const until = lasts === STATUSES[kind].lasts ? undefined : lasts;
  const isNew = !model.effects.some(
    (effect) => effect.kind === kind && (kind === "poisoned" || effect.until === until),
  );
  const amount = STATUSES[kind].amount?.(play.rules) ?? 0;
  if (isNew)
    stackEffect(model, {
      rule: cite.rule,
      kind,
      amount,
      ...(source && { source: source.id }),
      ...(until && { until }),
    });
  reportStatus(play, model, kind, cite, isNew);
}

/** Gives a status that a machine keeps. False if this is not one. */
export function giveKept(play: Play, model: Model, id: string, cite: Citation, source: Model): boolean {
  KEPT.get(id)?.give?.(play, model, cite, source);
  return KEPT.has(id);
}

export function cure(play: Play, model: Model, id: string, cite: Citation): void {
  if (!hasStatus(play, model, id)) return;
  const kept = KEPT.get(id);
  if (kept) kept.cure?.(play, model, cite);
  else {
    takeEffects(model, (effect) => isOfStatus(play, effect, id));
    play.log?.note(cite, model, `${model.name} is no longer ${statusName(id)}.`);
  }
}
