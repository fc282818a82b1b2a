import { ignoresPenalty } from "../board/penalties.ts";
import { allWithin, isWithin } from "../board/space.ts";
import type { Card } from "../cards/card.ts";
import { loseQuality } from "../combat/damage.ts";
import { testMorale } from "../morale/morale.ts";
import { offer } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { announce, type Play } from "../play/play.ts";
import { asWritten } from "../play/wording.ts";
import { passes } from "../rolls/quality-roll.ts";
import { testQuality } from "../rolls/quality-test.ts";
import { isSpent, spend } from "../state/limits.ts";
import type { Piece } from "../state/state.ts";
import { areFriends, inPlay, type Model } from "../state/state.ts";
import { escalate } from "../terrain/collapse.ts";
import { fearGround } from "../terrain/traits.ts";
import { ability, type Basis } from "./define.ts";

const SOFT: Basis = {
  rulings: ["soft-effects"],
  judged: "any bonus or penalty that a card or scenario gives this Unit Type",
};

function leads(other: Model, rule: HeldRule, play: Play, self: Model): boolean {
  return areFriends(self, other) && isWithin(play, self, other, play.rules.numbers.leaderRange.inches, rule.rule);
}

function takesBenefit(
  benefit: NonNullable<Card["heroBenefit"]>,
  prompt: string,
  rule: HeldRule,
  play: Play,
  self: Model,
): boolean {
  if (self.card.heroBenefit !== benefit || isSpent(self, rule.rule) || !offer(play, self, rule, prompt)) return false;
  if (benefit === "ignore-damage") announce(play, rule, self, "ignores the damage");
  return spend(self, rule.rule, benefit === "re-roll" ? "round" : rule.limit);
}

function dreadTaint(piece: Piece, rule: HeldRule, play: Play, self: Model): void {
  if (!piece.is.includes("tainted")) return;
  if (ignoresPenalty(play, self, "tainted")) {
    play.log?.note({ rule: "tainted" }, self, `${self.name} ignores Tainted terrain, and takes no test.`);
    return;
  }
  announce(play, asWritten(rule), self, `must test Morale in Tainted ${piece.name}`);
  fearGround(play, self, piece, { rule: "tainted" });
}

export const unitTypes = [
  ability("grunt", { rulings: ["soft-effects", "panic"], enters: dreadTaint, breaksOnOnes: () => true }),
  ability("brute", SOFT),
  ability("mystic", { ...SOFT, grants: [{ id: "ritual" }] }),
  ability("shooter", SOFT),
  ability("cavalry", SOFT),
  ability("specialist", SOFT),

  ability("leader", {
    reads: { dice: "dice" },
    rulings: ["leader-range"],
    data: "whether its fall makes friends test Morale",
    any: {
      reroll: (roll, rule, play, self) =>
        roll.purpose === "morale" && !passes(roll) && leads(roll.model, rule, play, self) && rule.dice,
      // The mark goes on the follower, which ignores one result however many Leaders are near.
      "ignore-shaken": (_subject, rule, play, self, other) =>
        !isSpent(other, rule.rule) && leads(other, rule, play, self) && spend(other, rule.rule, rule.limit ?? "round"),
    },
    destroyed(_loss, rule, play, self) {
      if (!play.state.options.moraleTriggers?.includes("leader-lost")) return;
      const friends = play.state.models.filter((other) => inPlay(other) && areFriends(self, other));
      for (const friend of allWithin(play, self, friends, play.rules.numbers.leaderRange.inches, rule.rule)) {
        testMorale(play, friend, rule, { source: self.at });
      }
    },
  }),

  ability("hero", {
    rulings: ["hero-benefit"],
    data: "which benefit the Hero has",
    reroll: ({ faces, successes }, rule, play, self) =>
      self.card.heroBenefit === "re-roll" &&
      successes < faces.length &&
      takesBenefit("re-roll", `${self.name} rolled ${faces.join(", ")}. Re-roll a die?`, rule, play, self) &&
      1,
    "would-take-damage"(loss, rule, play, self) {
      const prompt = `Does ${self.name} ignore ${loss.amount} damage?`;
      if (loss.amount > 0 && takesBenefit("ignore-damage", prompt, rule, play, self)) loss.amount = 0;
    },
    outcome: ({ purpose }, rule, play, self) =>
      purpose === "morale" &&
      takesBenefit("pass-morale", `Does ${self.name} pass this Morale test outright?`, rule, play, self) &&
      "passed",
  }),

  ability("titan", {
    rulings: ["terrain-order", "buildings"],
    data: "a building's Defense and Quality",
    immuneTo: ["intimidate"],
    reroll: (roll, rule, _play, self) =>
      roll.purpose === "terrain" && !passes(roll) && spend(self, rule.rule, rule.limit ?? "round") && "all",
    struckTerrain(piece, _rule, play, self) {
      const cite = { rule: "titans-against-buildings" };
      const { failure, criticalFailure } = play.rules.numbers.titansAgainstBuildings;
      const result = testQuality(play, self, "terrain", cite);
      if (result === "passed") return;
      loseQuality(play, {
        model: self,
        amount: result === "failed" ? failure : criticalFailure,
        cause: "terrain",
        cite,
      });
      if (result === "critical-failure") escalate(play, piece);
    },
  }),
] as const;
