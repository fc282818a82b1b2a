import { toId } from "@coffin-canyon/rulebook/core";
import { reveal } from "../board/hiding.ts";
import { kitOf } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { count, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { isSpent, spend } from "../state/limits.ts";
import { type Model, nameIn } from "../state/state.ts";
import type { UseAction } from "./action.ts";
import { asAction, barToActing, type Plan } from "./costs.ts";

function whyNotUsable(play: Play, model: Model, id: string): Refusal {
  const { abilities, reminders = [] } = model.card;
  const name = play.rules.nameOf(id);
  const isOnCard = abilities.some((ability) => ability.id === id);
  if (isOnCard && play.rules.coded.has(id)) {
    return refusal("no-such-ability", `${name} is not something to use: it applies, or is offered, by itself.`, id);
  }
  if (isOnCard || reminders.some((reminder) => toId(reminder.name) === id)) {
    return refusal("not-automated", `${name} is not automated. Resolve it at the table.`);
  }
  return refusal("no-such-ability", `${model.name} does not have ${name}.`);
}

export function planUse(play: Play, model: Model, use: UseAction): Plan {
  const { actions } = kitOf(play, model);
  const held =
    actions.find(({ rule }) => rule.rule === use.ability) ??
    actions.find(({ rule }) => rule.rule === toId(use.ability));
  if (!held) return whyNotUsable(play, model, toId(use.ability));
  const { rule, action } = held;
  const { costs = rule.timing === "main-action" || rule.timing === "once-per-game" ? "action" : "nothing" } = action;
  const silenced = firstAnswer(play, model, HOOK["cannot-abilities"], model)?.rule;
  if (silenced)
    return refusal(
      "requirement-unmet",
      `${model.name} cannot use abilities, because of ${silenced.name}.`,
      silenced.rule,
    );
  const bar = costs === "nothing" ? null : barToActing(play, model, costs === "move" ? "move" : "ability");
  if (bar) return bar;
  if (!action.keepsOwnLimit && isSpent(model, rule.rule))
    return refusal("already-used", `${rule.name} has been used.`, rule.rule);
  const plan = action.plan(use, rule, play, model);
  if (typeof plan !== "function") return plan;
  const work = (): void => {
    if (!action.keepsOwnLimit) spend(model, rule.rule, rule.limit, action.times);
    reveal(play, model);
    count(play, rule.rule);
    play.log?.note(
      { rule: rule.rule },
      model,
      `${model.name} uses ${rule.name}${use.target ? ` on ${nameIn(play.state, use.target)}` : ""}.`,
      { declared: "use", ...(use.target && { targets: [use.target] }), ...(use.at && { at: use.at }) },
    );
    plan();
  };
  return costs === "nothing" ? work : asAction(play, model, work, costs === "move" ? "MOVE" : "ACT");
}
