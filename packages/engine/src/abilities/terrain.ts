import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import { addPatch, addTrait, type Origin } from "../board/ground.ts";
import { enemiesOf, pointSpot, standsIn } from "../board/space.ts";
import { setCard } from "../dispatch/holdings.ts";
import { pickTrait } from "../effects/ground.ts";
import { inRect } from "../geometry/shapes.ts";
import type { AbilityAction } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { asWritten } from "../play/wording.ts";
import { adaptationsOf } from "../state/adaptation.ts";
import { byId, inSight, type Model } from "../state/state.ts";
import { ability } from "./define.ts";
import { aimsAt, beyondX } from "./targets.ts";

/** An action that gives a trait to a terrain piece, or to a patch of ground round a point or a model. */
function layTrait(
  trait: TraitId,
  extent: (self: Model, play: Play) => Origin & { readonly radius?: number | undefined },
): AbilityAction {
  return {
    suggest: (self, _rule, play) => [
      ...aimsAt(play.state.terrain.filter(({ is }) => !is.includes(trait))),
      ...(play.state.board ? aimsAt(enemiesOf(play, self).filter((enemy) => !standsIn(play, enemy, trait))) : [{}]),
    ],
    plan({ target, at }, rule, play, self) {
      const { board, terrain, models } = play.state;
      const { radius = play.rules.numbers.defaultX.radius, ...origin } = extent(self, play);
      const piece = byId(terrain, target);
      if (piece)
        return beyondX(play, self, piece, rule) ?? (() => addTrait(play, piece, trait, asWritten(rule), origin));
      const model = byId(models.filter(inSight), target);
      const point = { ...pointSpot(board && (model?.at ?? at ?? null)), elevation: self.elevation };
      if ((target !== undefined && !model) || (board && !(point.at && inRect(board, point.at)))) {
        return refusal("bad-target", `${rule.name} needs a terrain piece, a model or a point on the board.`, rule.rule);
      }
      return beyondX(play, self, model ?? point, rule) ?? (() => addPatch(play, point, radius, trait, rule, origin));
    },
  };
}

export const terrainAbilities = [
  ability("create-hazard", {
    x: "range",
    rulings: ["marked-ground"],
    data: "the Hazard's size and duration",
    action: layTrait("hazardous", ({ card: { hazard } }, play) => ({
      radius: hazard?.radius,
      ...(hazard?.rounds && { lastRound: play.state.round + hazard.rounds - 1 }),
    })),
  }),

  ability("terrain-adaptation", {
    rulings: ["terrain-adaptation"],
    namesTrait: true,
    deploy(self, rule, play) {
      const adaptation =
        self.card.adaptation ?? pickTrait(play, self, rule, `Which trait is ${self.name} adapted to?`, traitIds);
      if (adaptation) setCard(play, self, { ...self.card, adaptation });
    },
    adaptedTo: (trait, _rule, _play, self) => adaptationsOf(self.card).some((named) => named === trait),
  }),
] as const;
