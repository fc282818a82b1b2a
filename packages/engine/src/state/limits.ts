import type { LimitSpan, Model, Mutable, Use } from "./state.ts";
import { NONE } from "./uniform.ts";

// Every limit is counted here: how often a model has used a rule, and when it may again.

function useOf({ spent }: Model, rule: string, part: string | undefined): Use | undefined {
  for (const used of spent) if (used.rule === rule && used.part === part) return used;
  return undefined;
}

/** Whether no use is left. `part` tells apart the clauses of a rule that have limits of their own. */
export function isSpent(model: Model, rule: string, part?: string): boolean {
  const used = useOf(model, rule, part);
  return used !== undefined && !used.left;
}

function withUse(spent: readonly Use[], replaced: Use | undefined, use: Use): Use[] {
  return [...spent.filter((other) => other !== replaced), use];
}

/** Uses a limited rule, if it is still there to use. A rule with no limit is never used up. */
export function spend(model: Model, rule: string, until: LimitSpan | undefined, times = 1, part?: string): boolean {
  const used = useOf(model, rule, part);
  const left = (used ? (used.left ?? 0) : times) - 1;
  if (left < 0) return false;
  if (!until) return true;
  const use: Mutable<Use> = { rule, until };
  if (left > 0) use.left = left;
  if (part !== undefined) use.part = part;
  model.spent = model.spent.length === 0 ? [use] : withUse(model.spent, used, use);
  return true;
}

/** The part under which something is only noted as having happened this round. */
const DONE = "done";

export function mark(model: Model, rule: string, until: LimitSpan = "round"): void {
  spend(model, rule, until, 1, DONE);
}

export function hasMark(model: Model, rule: string): boolean {
  return isSpent(model, rule, DONE);
}

/** The sum that has been noted since the model last activated. */
export function tallied(model: Model, rule: string): number {
  return useOf(model, rule, DONE)?.left ?? 0;
}

export function tally(model: Model, rule: string, amount: number): void {
  const sum: Use = { rule, until: "activation", part: DONE, left: tallied(model, rule) + amount };
  model.spent = [...model.spent.filter((used) => used.rule !== rule), sum];
}

export function refresh(model: Model, span: LimitSpan): void {
  const { spent } = model;
  for (const { until } of spent) {
    if (until !== span) continue;
    const kept: Use[] = [];
    for (const use of spent) if (use.until !== span) kept.push(use);
    model.spent = kept.length > 0 ? kept : NONE;
    return;
  }
}
