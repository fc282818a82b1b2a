import { refreshContests } from "../board/contests.ts";
import { isAdjacent } from "../board/space.ts";
import { restoreQuality } from "../combat/damage.ts";
import { setCard } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { bindings, firstAnswer } from "../dispatch/kit.ts";
import { pick } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { rollForAction } from "../rolls/quality-test.ts";
import { areEnemies, byId, inPlay, inSight, type Model, NEUTRAL } from "../state/state.ts";
import { asAction, barToActing, type Plan } from "./costs.ts";

const REPAIR = { rule: "repair", ruling: "repair" };
const BEFRIEND = { rule: "befriend", ruling: "befriend" };

export function planRepair(play: Play, model: Model, targetId: string): Plan {
  const target = byId(play.state.models, targetId);
  const side = byId(play.state.sides, model.side);
  const { parts, quality } = play.rules.numbers.repair;
  if (!target) return refusal("unknown-id", `There is no model "${targetId}".`);
  const mends = target !== model && target.card.flags.includes("mechan") && target.quality < target.card.quality;
  const earlier = target.corroded.at(-1);
  const options = [
    ...(mends ? [{ id: "quality", label: "Restore Quality" }] : []),
    ...(earlier ? [{ id: "corrode", label: "Undo Corrode" }] : []),
  ];
  if (!inPlay(target) || areEnemies(model, target) || options.length === 0) {
    return refusal(
      "bad-target",
      "Repair needs a damaged friendly machine, or a friend's Corroded equipment.",
      REPAIR.rule,
    );
  }
  if (!side || side.spareParts < parts)
    return refusal("requirement-unmet", "The side has no Spare Parts.", REPAIR.rule);
  const bar = barToActing(play, model, "repair");
  if (bar) return bar;
  if (target !== model && !isAdjacent(play, model, target, REPAIR.rule))
    return refusal("out-of-range", `${target.name} is not adjacent.`, REPAIR.rule);
  return asAction(play, model, () => {
    side.spareParts -= parts;
    play.log?.note(REPAIR, model, `${model.name} repairs ${target.name}.`, {
      declared: "repair",
      targets: [target.id],
    });
    if (pick(play, model, REPAIR, `What is repaired on ${target.name}?`, options) === "quality" || !earlier) {
      restoreQuality(play, target, quality, REPAIR);
      return;
    }
    setCard(play, target, earlier);
    target.corroded = target.corroded.slice(0, -1);
  });
}

export function planBefriend(play: Play, model: Model, targetId: string): Plan {
  const creature = byId(play.state.models, targetId);
  if (!creature) return refusal("unknown-id", `There is no model "${targetId}".`);
  if (creature.side !== NEUTRAL || model.side === NEUTRAL || creature.haunt || !inSight(creature)) {
    return refusal("bad-target", "Befriend needs a neutral creature.", BEFRIEND.rule);
  }
  const isUntrained =
    bindings(play, model, HOOK.befriends).length > 0 && !firstAnswer(play, model, HOOK.befriends, creature);
  if (isUntrained || firstAnswer(play, creature, HOOK["cannot-be-befriended"], creature))
    return refusal("bad-target", `${model.name} cannot Befriend a creature such as ${creature.name}.`, BEFRIEND.rule);
  const bar = barToActing(play, model, "befriend");
  if (bar) return bar;
  if (!isAdjacent(play, model, creature, BEFRIEND.rule))
    return refusal("out-of-range", `${creature.name} is not adjacent.`, BEFRIEND.rule);
  return asAction(play, model, () => {
    play.log?.note(BEFRIEND, model, `${model.name} tries to befriend ${creature.name}.`, {
      declared: "befriend",
      targets: [creature.id],
    });
    const isWon = rollForAction(play, model, BEFRIEND) > rollForAction(play, creature, BEFRIEND, "ability");
    if (isWon) {
      creature.side = model.side;
      refreshContests(play);
    }
    play.log?.note(BEFRIEND, creature, `${creature.name} ${isWon ? `joins ${model.name}'s side` : "stays wild"}.`);
  });
}
