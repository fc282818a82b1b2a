import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import { addPatch, addTrait, markGround, type Origin, removeTrait, replaceTrait, tagName } from "../board/ground.ts";
import { enemiesOf, pointSpot, standsIn } from "../board/space.ts";
import { notify, shrugsOff } from "../dispatch/kit.ts";
import { inRect } from "../geometry/shapes.ts";
import { shake } from "../morale/morale.ts";
import { pick } from "../play/choices.ts";
import type { AbilityAction, HeldRule } from "../play/hooks.ts";
import { announce, count, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { asWritten } from "../play/wording.ts";
import { testQuality } from "../rolls/quality-test.ts";
import { adaptationsOf } from "../state/adaptation.ts";
import { areEnemies, byId, inPlay, inSight, type Model, type Piece } from "../state/state.ts";
import { collapse } from "../terrain/collapse.ts";
import { ability } from "./define.ts";
import { aimsAt, beyondX, targeting } from "./targets.ts";

export function traitsOf({ is }: Piece): TraitId[] {
  return traitIds.filter((trait) => is.includes(trait));
}

export function pickTrait(
  play: Play,
  self: Model,
  rule: HeldRule,
  prompt: string,
  traits: readonly TraitId[],
): TraitId | undefined {
  const chosen = pick(
    play,
    self,
    rule,
    prompt,
    traits.map((id) => ({ id, label: tagName(id) })),
  );
  return traits.find((trait) => trait === chosen);
}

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

/** A Titan tests for damage done on purpose, as it does for an attack. */
function answerForDamage(play: Play, self: Model, piece: Piece): void {
  if (inPlay(self)) notify(play, self, "struckTerrain", piece);
}

function taintGround(_subject: unknown, rule: HeldRule, play: Play, self: Model, thyr = false): void {
  announce(play, asWritten(rule), self, "taints the ground");
  markGround(play, self, rule.x, "tainted", rule, { thyr });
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

  ability("ignite", {
    x: "range",
    rulings: ["flammable"],
    data: "whether and how fire spreads",
    action: targeting({
      wants: "flammable terrain",
      among: (play) => play.state.terrain.filter(({ rules }) => rules.flammable !== false),
      isWorthListing: ({ is }) => !is.includes("burning"),
      perform(piece, rule, play, self) {
        addTrait(play, piece, "burning", asWritten(rule));
        answerForDamage(play, self, piece);
      },
    }),
  }),

  ability("smoke-screen", {
    x: "range",
    rulings: ["marked-ground"],
    action: layTrait("choking", (_self, play) => ({ lastRound: play.state.round + 1 })),
  }),

  ability("collapse", {
    x: "range",
    rulings: ["collapse"],
    action: targeting({
      wants: "Unstable terrain",
      among: (play) => play.state.terrain.filter(({ is }) => is.includes("unstable")),
      perform(piece, _rule, play, self) {
        collapse(play, piece);
        answerForDamage(play, self, piece);
      },
    }),
  }),

  ability("taint-ground", {
    x: "radius",
    rulings: ["marked-ground"],
    destroysEnemy: taintGround,
    performedRitual: (self, rule, play) => taintGround(self, rule, play, self, true),
  }),

  ability("haunted-wake", {
    rulings: ["marked-ground"],
    moved({ passed, gait }, rule, play) {
      for (const piece of gait === "forced" ? [] : passed) {
        count(play, rule.rule);
        addTrait(play, piece, "haunted", asWritten(rule), { lastRound: Math.max(1, play.state.round) });
      }
    },
  }),

  ability("purify", {
    x: "range",
    action: targeting({
      wants: "terrain that has a Terrain Trait",
      among: (play) => play.state.terrain.filter((piece) => traitsOf(piece).length > 0),
      perform(piece, rule, play, self) {
        const trait = pickTrait(play, self, rule, `Which trait leaves ${piece.name}?`, traitsOf(piece));
        if (trait === "haunted") replaceTrait(play, piece, trait, "tainted", rule);
        else if (trait) removeTrait(play, piece, trait, rule);
      },
    }),
  }),

  ability("sacrilege", {
    reads: { dice: "dice" },
    auraDice: ({ purpose, model }, rule, play, self) =>
      purpose === "morale" && areEnemies(self, model) && standsIn(play, self, "sacred") !== undefined && rule.dice,
  }),

  ability("terrain-adaptation", {
    rulings: ["terrain-adaptation"],
    deploy(self, rule, play) {
      const adaptation =
        self.card.adaptation ?? pickTrait(play, self, rule, `Which trait is ${self.name} adapted to?`, traitIds);
      if (adaptation) self.card = { ...self.card, adaptation };
    },
    adaptedTo: (trait, _rule, _play, self) => adaptationsOf(self.card).some((named) => named === trait),
  }),

  ability("unstable-footing", {
    enemyStopsBeside(enemy, rule, play, self) {
      if (shrugsOff(play, enemy, rule)) return true;
      announce(play, rule, self, `makes ${enemy.name} test Quality`);
      if (testQuality(play, enemy, "ability", rule) !== "passed") shake(play, enemy, rule);
      return true;
    },
  }),
] as const;
