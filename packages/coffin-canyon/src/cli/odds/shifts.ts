import { isDeepStrictEqual } from "node:util";
import { compiled, createRules, type Odds, type Rules } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { CORE_PROBES, type Probe, probesOf } from "../../editing/probes.ts";
import type { RulesChoice } from "../editor/games.ts";
import { percent } from "./chart.ts";

/** The abilities and Unit Types whose numbers, timing, limit or default X differ. */
function changedAbilities(before: Rules, after: Rules): string[] {
  const [old, now] = [compiled(before).coded, compiled(after).coded];
  return [...now].flatMap(([id, { rule, definition }]) => {
    const was = old.get(id);
    return isDeepStrictEqual([rule, definition.description], [was?.rule, was?.definition.description]) ? [] : [id];
  });
}

function describe({ title, about }: Probe, old: Odds, now: Odds): string | undefined {
  if (isDeepStrictEqual([old.damage, old.shaken, old.panicked], [now.damage, now.shaken, now.panicked]))
    return undefined;
  if (about === "morale") return `${title}: Shaken ${percent(old.shaken)} → ${percent(now.shaken)}.`;
  const lost = `${old.mean.approx.toFixed(2)} → ${now.mean.approx.toFixed(2)} Quality lost on average`;
  return `${title}: ${lost}; removed ${percent(old.removed)} → ${percent(now.removed)}.`;
}

/** A position that one of the books does not allow, or a pool past the limit, has no odds to compare. */
function shiftIn(probe: Probe, before: Rules, after: Rules): string | undefined {
  try {
    return describe(probe, probe.ask(before), probe.ask(after));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** For `diff`: how the odds of the core rolls, and of each changed ability, have moved. */
export function oddsShifts(old: RulesChoice, now: RulesChoice): string[] {
  const [before, after] = [createRules(old), createRules(now)];
  const shifts = CORE_PROBES.flatMap((probe) => shiftIn(probe, before, after) ?? []).map((shift) => `In ${shift}`);
  for (const id of changedAbilities(before, after)) {
    const name = after.nameOf(id);
    let shift: string | undefined;
    for (const probe of probesOf(id, name)) shift ??= shiftIn(probe, before, after);
    if (shift) shifts.push(`${name}, in ${shift}`);
  }
  return shifts.map((shift) => `odds     ${shift}`);
}
