import { markGround, removeTrait } from "../board/ground.ts";
import { isAdjacent } from "../board/space.ts";
import { loseQuality } from "../combat/damage.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { applyCardEffect } from "../effects/card-effects.ts";
import { pickTrait } from "../effects/ground.ts";
import { contains } from "../geometry/shapes.ts";
import { crystalsOn, isDevice, useUp } from "../objectives/objectives.ts";
import { scoreAnyOf } from "../objectives/scoring.ts";
import { askWhich, offer, pick } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { announce, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { asWritten } from "../play/wording.ts";
import { rollForAction } from "../rolls/quality-test.ts";
import { isSpent, spend } from "../state/limits.ts";
import { byId, inPlay, type Model, type Objective, type Piece } from "../state/state.ts";
import { raiseHaunt } from "../terrain/haunts.ts";
import { isRitualSite, recordRitual, ritualSitesOf } from "../terrain/rituals.ts";
import { crystalToFeed, destroyObjective, feed } from "../thyr/thyrburn.ts";
import { ability } from "./define.ts";
import { aimsAt, targeting } from "./targets.ts";

function devicesIn(play: Play): Objective[] {
  return play.state.objectives.filter((objective) => isDevice(objective) && objective.status === "in-play");
}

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
    scoreAnyOf(play, "ritual", sites, self.side);
  }
  recordRitual(play, sites);
  if (inPlay(self)) notify(play, self, HOOK.ritual, self);
  notify(play, self, HOOK.usedThyr, sites[0]);
}

/** The crystals that lie on a device, or in a terrain piece. */
function crystalsAt(play: Play, site: Objective | Piece, rule: string): Objective[] {
  const loose = play.state.objectives.filter(
    ({ kind, status, heldBy }) => kind === "crystal" && status === "in-play" && !heldBy,
  );
  if (!("shape" in site)) return crystalsOn(play, site);
  const { shape } = site;
  const lying = shape
    ? loose.filter(({ at }) => at && contains(shape, at))
    : askWhich(play, rule, `Which crystals lie in ${site.name}?`, loose);
  return [...crystalsOn(play, site), ...lying];
}

function thyrTraits(site: Objective | Piece): Piece["gained"] {
  return "shape" in site ? site.gained.filter(({ thyr }) => thyr) : [];
}

export const thyrAbilities = [
  ability("thyrburn", {
    rulings: ["thyr-supply", "fallout-table", "thyrburn-quality"],
    action: {
      keepsOwnLimit: true,
      errand: {
        scores: "thyrburn",
        sites: (play, self) =>
          devicesIn(play).filter((one) => one.burn === "dormant" && crystalToFeed(play, self, one)),
        crystals: () => 0,
      },
      suggest: (_self, _rule, play) => aimsAt(devicesIn(play)),
      plan({ target }, rule, play, self) {
        const device = byId(devicesIn(play), target);
        if (!device) return refusal("bad-target", `${rule.name} needs a device as its target.`, rule.rule);
        if (device.burn !== "dormant")
          return refusal("already-used", `${device.name} has been Thyrburned already.`, rule.rule);
        const crystal = crystalToFeed(play, self, device);
        if (!crystal) return refusal("requirement-unmet", "There is no Thyr crystal to take.", rule.rule);
        if (!isAdjacent(play, self, device, rule.rule))
          return refusal("out-of-range", `${device.name} is not adjacent.`, rule.rule);
        return () => feed(play, self, device, crystal, rule);
      },
    },
  }),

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

  ability("sacrificial-overload", {
    keepsLimit: true,
    reads: { inches: "inches" },
    rulings: ["overload", "marked-ground"],
    ignoresFallout(device, rule, play, self) {
      if (isSpent(self, rule.rule) || !offer(play, self, rule, `Ignore this Fallout, and lose ${device.name}?`))
        return false;
      announce(play, asWritten(rule), self, "ignores the Fallout");
      destroyObjective(play, device, asWritten(rule));
      markGround(play, device, rule.inches, "hazardous", rule, { thyr: true });
      return spend(self, rule.rule, rule.limit);
    },
  }),

  ability("purge-thyr", {
    x: "range",
    action: targeting<Objective | Piece>({
      wants: "a device or a terrain piece",
      among: (play) => [...devicesIn(play), ...play.state.terrain],
      isWorthListing: (site, play, { rule }) => thyrTraits(site).length + crystalsAt(play, site, rule).length > 0,
      perform(site, rule, play, self) {
        useUp(play, crystalsAt(play, site, rule.rule), rule);
        const trait = pickTrait(
          play,
          self,
          rule,
          `Which trait leaves ${site.name}?`,
          thyrTraits(site).map((gained) => gained.trait),
        );
        if (trait && "shape" in site) removeTrait(play, site, trait, rule);
      },
    }),
  }),
] as const;
