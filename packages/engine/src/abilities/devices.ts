import { markGround, removeTrait } from "../board/ground.ts";
import { isAdjacent } from "../board/space.ts";
import { pickTrait } from "../effects/ground.ts";
import { contains } from "../geometry/shapes.ts";
import { crystalsOn, isDevice, useUp } from "../objectives/objectives.ts";
import { askWhich, offer } from "../play/choices.ts";
import { announce, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { asWritten } from "../play/wording.ts";
import { isSpent, spend } from "../state/limits.ts";
import { byId, type Objective, type Piece } from "../state/state.ts";
import { crystalToFeed, destroyObjective, feed } from "../thyr/thyrburn.ts";
import { ability } from "./define.ts";
import { aimsAt, misaimed, targeting } from "./targets.ts";

const A_DEVICE = "a device as its target";

function devicesIn(play: Play): Objective[] {
  return play.state.objectives.filter((objective) => isDevice(objective) && objective.status === "in-play");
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

export const deviceAbilities = [
  ability("thyrburn", {
    rulings: ["thyr-supply", "fallout-table", "thyrburn-quality"],
    action: {
      wants: A_DEVICE,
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
        if (!device) return misaimed(rule, A_DEVICE);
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
