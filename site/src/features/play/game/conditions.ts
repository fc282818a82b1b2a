import { type GameView, type ModelView, markersOf, type Rules } from "coffin-canyon";
import type { Tone } from "../../../lib/labels.ts";

export interface Condition {
  readonly id: string;
  readonly label: string;
  readonly tone: Tone;
  readonly rule: string;
}

const ABSENCES: Partial<Record<ModelView["status"], Omit<Condition, "id">>> = {
  removed: { label: "Removed", tone: "plain", rule: "quality-0" },
  captured: { label: "Captured", tone: "danger", rule: "interact" },
  reserve: { label: "In reserve", tone: "slate", rule: "scenario-setup" },
  extracted: { label: "Left the table", tone: "plain", rule: "carrying-objectives" },
};

const TONES: Readonly<Record<string, Tone>> = { poisoned: "thyr", hidden: "slate", panicked: "danger" };

/** What a player would mark with tokens beside a model. */
export function conditionsOf({ objectives }: GameView, rules: Rules, model: ModelView): Condition[] {
  const { id: carrier, status, morale } = model;
  const absence = ABSENCES[status];
  if (absence) return [{ id: status, ...absence }];
  const nerve: Condition[] =
    morale === "steady"
      ? []
      : [{ id: morale, label: rules.nameOf(morale), tone: TONES[morale] ?? "warning", rule: morale }];
  const markers = markersOf(model, rules)
    .filter(({ on }) => on)
    .map(({ id, kind, name, rule }): Condition => {
      if (kind === "limit") return { id, label: `${name} spent`, tone: "plain", rule };
      return { id, label: name, tone: TONES[id] ?? (kind === "effect" ? "slate" : "warning"), rule };
    });
  const loads = objectives
    .filter(({ heldBy }) => heldBy === carrier)
    .map(({ id, name }): Condition => ({ id, label: `Carries ${name}`, tone: "thyr", rule: "carrying-objectives" }));
  return [...nerve, ...markers, ...loads];
}
