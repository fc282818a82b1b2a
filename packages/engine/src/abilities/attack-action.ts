import { noteContact } from "../actions/attack.ts";
import { enemiesOf } from "../board/space.ts";
import { barToAttack, makeAttack } from "../combat/attack.ts";
import { shrugsOff } from "../dispatch/kit.ts";
import type { AbilityAction, HeldRule } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import type { AttackKind } from "../play/subjects.ts";
import { byId, type Model } from "../state/state.ts";
import { aimsAt } from "./targets.ts";

/** An action that is an attack with something added on a hit. */
export function attackAction<Name extends string>(
  kind: AttackKind,
  onHit: (target: Model, rule: HeldRule<Name>, play: Play, self: Model) => void,
): AbilityAction<Name> {
  return {
    suggest: (self, _rule, play) => aimsAt(enemiesOf(play, self)),
    plan(aim, rule, play, self) {
      const target = byId(play.state.models, aim.target);
      if (!target) return refusal("bad-target", `${rule.name} needs an enemy model as its target.`, rule.rule);
      return (
        barToAttack(play, self, target, kind) ??
        (() => {
          if (kind === "melee" && !noteContact(play, self, target)) return;
          makeAttack(play, self, target, kind, {
            onHit: (victim) => shrugsOff(play, victim, rule) || onHit(victim, rule, play, self),
          });
        })
      );
    },
  };
}
