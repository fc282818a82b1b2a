import { markGround } from "../board/ground.ts";
import { loseQuality } from "../combat/damage.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { applyCardEffect } from "../effects/card-effects.ts";
import { crystalsOn, useUp } from "../objectives/objectives.ts";
import { pick } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { announce, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { asWritten } from "../play/wording.ts";
import { rollForAction } from "../rolls/quality-test.ts";
import { inPlay, type Model, type Piece } from "../state/state.ts";
import { raiseHaunt } from "../terrain/haunts.ts";
import { isRitualSite, recordRitual, ritualSitesOf } from "../terrain/rituals.ts";
import { ability } from "./define.ts";

function performRitual(self: Model, rule: HeldRule, play: Play, sites: readonly [Piece, ...Piece[]]): void {
  const { crystals = 0, successes = 0, effect } = self.card.ritual ?? {};
  useUp(play, crystalsOn(play, self).slice(0, crystals), rule);
  const rolled = successes > 0 ? rollForAction(play, self, rule) : undefined;
  if (rolled === 0) notify(play, self, HOOK["thyr-fails"], self);
  if ((rolled ?? 0) >= successes) {
    if (effect) applyCardEffect(play, self, self, effect, rule, { thyr: true });
    else
      play.log?.add(
        { type: "reminder" },
        rule,
        self,
        `${self.name}'s card lists no effect for its Ritual: resolve it at the table.`,
      );
    play.rules.game?.scoreAnyOf(play, "ritual", sites, self.side);
  }
  recordRitual(play, sites);
  if (inPlay(self)) notify(play, self, HOOK.ritual, self);
  notify(play, self, HOOK.usedThyr, sites[0]);
}

export const thyrAbilities = [
  ability("ritual", {
    data: "the Ritual's effect, its crystals, and its roll if it has one",
    action: {
      errand: {
        scores: "ritual",
        sites: (play) => play.state.terrain.filter(isRitualSite),
        crystals: ({ card }) => card.ritual?.crystals ?? 0,
      },
      suggest: () => [{}],
      plan(_aim, rule, play, self) {
        const [site, ...others] = ritualSitesOf(play, self);
        if (!site)
          return refusal("requirement-unmet", `${self.name} is not in Sacred, Tainted or Haunted terrain.`, rule.rule);
        if (crystalsOn(play, self).length < (self.card.ritual?.crystals ?? 0)) {
          return refusal(
            "requirement-unmet",
            `${self.name} does not carry the crystals that its Ritual needs.`,
            rule.rule,
          );
        }
        return () => performRitual(self, rule, play, [site, ...others]);
      },
    },
  }),

  ability("backlash", {
    reads: { damage: "damage" },
    rulings: ["marked-ground"],
    data: "which Thyr-based abilities roll",
    hint: { answer: () => "taint" },
    "thyr-fails"(self, rule, play) {
      announce(play, asWritten(rule), self, "feels the Thyr recoil");
      const fate = pick(play, self, rule, `Where does the ${rule.name} go?`, [
        { id: "damage", label: `${self.name} takes ${rule.damage} damage` },
        { id: "taint", label: "The ground around it is Tainted" },
      ]);
      if (fate === "damage")
        loseQuality(play, { model: self, amount: rule.damage, cause: "automatic", cite: asWritten(rule) });
      else markGround(play, self, play.rules.numbers.defaultX.radius, "tainted", rule, { thyr: true });
    },
  }),

  ability("haunted-engine", {
    rulings: ["haunted-engine", "haunt"],
    usedThyr(site, rule, play, self) {
      announce(play, asWritten(rule), self, "draws a Haunt");
      raiseHaunt(play, "shape" in site ? self : site, rule);
    },
  }),
] as const;
