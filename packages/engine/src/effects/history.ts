import type { Binding } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { Attack, Movement } from "../play/subjects.ts";
import { hasMark, mark, tallied, tally } from "../state/limits.ts";
import { activationOf, type Model } from "../state/state.ts";

// What a model has done this round is written down only in a game with a rule that asks.

export type Doing = "moved" | "charged" | "attacked" | "faltered" | "travelled";

const RULES: Readonly<Record<Doing, string>> = {
  moved: "movement",
  charged: "charge",
  attacked: "making-an-attack",
  faltered: "testing-morale",
  travelled: "movement/inches",
};

export const RECORDERS: Readonly<Record<Doing, Binding>> = {
  moved: {
    hook: "moves",
    scope: "any",
    run: (movement, _rule, _play, _self, about) =>
      void ((movement as Movement).gait !== "forced" && mark(about, RULES.moved)),
  },
  charged: { hook: "charges", scope: "any", run: (_attack, _rule, _play, _self, about) => mark(about, RULES.charged) },
  travelled: {
    hook: "moves",
    scope: "any",
    run(subject, _rule, _play, _self, about) {
      const { gait, inches } = subject as Movement;
      if (gait !== "forced") tally(about, RULES.travelled, inches);
    },
  },
  faltered: {
    hook: "fails-morale",
    scope: "any",
    run: (_model, _rule, play, _self, about) => mark(about, `${RULES.faltered}/${play.state.round}`, "game"),
  },
  attacked: {
    hook: "after-attack",
    scope: "any",
    run: (_attack, _rule, _play, _self, about) => mark(about, RULES.attacked),
  },
};

export function inchesMoved(model: Model): number {
  return tallied(model, RULES.travelled);
}

export function hasDone(play: Play, model: Model, doing: Doing, attack: Attack | null): boolean {
  if (doing === "faltered") return hasMark(model, `${RULES.faltered}/${play.state.round - 1}`);
  const active = activationOf(play.state, model);
  const isAttacking = attack?.attacker === model && !attack.isOver;
  if (doing === "charged")
    return (isAttacking && attack.charge) || !!active?.charged.length || hasMark(model, RULES.charged);
  if (!active) return hasMark(model, RULES[doing]);
  if (doing === "moved") return active.moved;
  // The attack under way is not one that it has made already.
  return isAttacking ? attack.isRepeat : active.attacked;
}
