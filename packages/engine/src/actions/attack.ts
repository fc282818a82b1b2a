import { noteContact } from "../board/contact.ts";
import { gap, touches } from "../board/space.ts";
import { makeAttack } from "../combat/attack.ts";
import { barToAttack } from "../combat/reach.ts";
import { TOUCH } from "../geometry/points.ts";
import type { Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { byId, type Model, modelById } from "../state/state.ts";
import { barToStrikingTerrain, strikeTerrain } from "../terrain/buildings.ts";
import type { AttackAction } from "./action.ts";
import { asAction, barToActing, type Plan } from "./costs.ts";

export function planAttack(play: Play, attacker: Model, action: AttackAction): Plan {
  const model = modelById(play.state, action.target);
  const target = model ?? byId(play.state.terrain, action.target);
  if (!target) return refusal("unknown-id", `There is no model or terrain "${action.target}".`);
  const isInContact = model ? touches(attacker, model) : gap(attacker, target) <= TOUCH;
  const kind = action.with ?? (isInContact || !attacker.card.range ? "melee" : "ranged");
  const bar =
    barToActing(play, attacker, kind) ??
    ("shape" in target
      ? barToStrikingTerrain(play, attacker, target, kind)
      : barToAttack(play, attacker, target, kind));
  if (bar) return bar;
  return asAction(play, attacker, () => {
    if ("shape" in target) strikeTerrain(play, attacker, target, kind);
    else if (kind === "ranged" || noteContact(play, attacker, target)) makeAttack(play, attacker, target, kind);
  });
}
