import type { EffectView, GameView, ModelView } from "coffin-canyon";
import type { Tone } from "../../../lib/labels.ts";
import { ruleHref, ruleName } from "../../../lib/links.ts";

export interface Condition {
  readonly label: string;
  readonly tone: Tone;
  readonly rule: string;
}

const ABSENCES: Partial<Record<ModelView["status"], Condition>> = {
  removed: { label: "Removed", tone: "plain", rule: "quality-0" },
  captured: { label: "Captured", tone: "danger", rule: "interact" },
  reserve: { label: "In reserve", tone: "slate", rule: "scenario-setup" },
  extracted: { label: "Left the table", tone: "plain", rule: "carrying-objectives" },
};

function describeEffect({ kind, amount, rule }: EffectView): Condition {
  if (kind === "poisoned") return { label: "Poisoned", tone: "thyr", rule: "poison" };
  if (kind === "pinned" || kind === "exposed") return { label: ruleName(kind), tone: "warning", rule: kind };
  const size = Math.abs(amount);
  const unit = kind === "movement" ? "″" : kind === "borrowed-quality" ? " Quality" : size === 1 ? " die" : " dice";
  const label = `${ruleName(rule)} ${amount < 0 ? "−" : "+"}${size}${unit}`;
  return { label, tone: amount < 0 ? "warning" : "slate", rule };
}

/** What a player would mark with tokens beside a model. */
export function conditionsOf({ objectives }: GameView, model: ModelView): Condition[] {
  const absence = ABSENCES[model.status];
  if (absence) return [absence];
  const conditions: Condition[] = [];
  if (model.morale !== "steady") {
    const tone = model.morale === "shaken" ? "warning" : "danger";
    conditions.push({ label: ruleName(model.morale), tone, rule: model.morale });
  }
  if (model.hidden) conditions.push({ label: "Hidden", tone: "slate", rule: "hidden" });
  conditions.push(...model.effects.map(describeEffect));
  for (const { name, heldBy } of objectives) {
    if (heldBy === model.id) conditions.push({ label: `Carries ${name}`, tone: "thyr", rule: "carrying-objectives" });
  }
  return conditions;
}

/** The limited abilities and Unit Type benefits on a model's card that it has used. */
export function spentBy({ spent, card }: ModelView): Condition[] {
  const onCard: string[] = [...card.types, ...card.abilities.map(({ id }) => id)];
  return spent
    .filter(({ rule }) => onCard.includes(rule) && ruleHref(rule))
    .map(({ rule }) => ({ label: `${ruleName(rule)} spent`, tone: "plain", rule }));
}
