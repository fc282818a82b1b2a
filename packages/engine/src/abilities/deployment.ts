import { endsBesideEnemy } from "../board/free-moves.ts";
import { choosePlace, firstSpotIn, isFree, place, placeNear, placeOptions, spotsIn } from "../board/placement.ts";
import { heightAt } from "../board/space.ts";
import type { Card } from "../cards/card.ts";
import { COMPASS, distance, EPSILON, formatInches, type Point, step } from "../geometry/points.ts";
import { edgeStrip, inRect } from "../geometry/shapes.ts";
import { DECLINE, offer } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { count, type Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import { byId, inPlay, type Model } from "../state/state.ts";
import { ability } from "./define.ts";

const MOST_SPOTS_LISTED = 8;

function spawnRound({ spawn }: Card, { numbers }: CompiledRules): number | undefined {
  return spawn?.round ?? (spawn?.trigger ? undefined : numbers.reserves.round);
}

function spawnNow(self: Model, rule: HeldRule, play: Play): void {
  const zone = byId(play.state.sides, self.side)?.zone;
  const at = self.card.spawn?.at ?? self.at ?? (zone && play.state.board ? firstSpotIn(play, self, zone) : null);
  if (placeNear(play, self, at, rule)) count(play, rule.rule);
}

function enterFromEdge(self: Model, rule: HeldRule, play: Play): void {
  const { board, sides, models } = play.state;
  const prompt = `Bring ${self.name} into play?`;
  // A side that waited for ever with nobody on the table would stall the game.
  const mustEnter = !models.some((model) => model.side === self.side && inPlay(model));
  const entrance = self.card.spawn?.at;
  if (!board || entrance) {
    if ((mustEnter || offer(play, self, rule, prompt)) && placeNear(play, self, board && (entrance ?? null), rule))
      count(play, rule.rule);
    return;
  }
  const strip = edgeStrip(board, byId(sides, self.side)?.edge ?? "north", 2 * self.radius);
  const spots = placeOptions([...spotsIn(play, self, strip)].slice(0, MOST_SPOTS_LISTED));
  if (spots.length === 0) return;
  const at = choosePlace(play, self, rule, prompt, mustEnter ? spots : [DECLINE, ...spots], (to) =>
    inRect(strip, to, self.radius),
  );
  if (!at) return;
  count(play, rule.rule);
  place(play, self, at, rule);
}

export const deploymentAbilities = [
  ability("spawn", {
    rulings: ["reserves"],
    data: "the spawn point, and the round or trigger",
    arrives: spawnRound,
    deploy(self) {
      self.status = "reserve";
    },
    "round-start"(self, rule, play) {
      const due = spawnRound(self.card, play.rules) ?? Number.POSITIVE_INFINITY;
      if (self.status === "reserve" && play.state.round >= due) spawnNow(self, rule, play);
    },
    triggered(name, rule, play, self) {
      if (self.status === "reserve" && self.card.spawn?.trigger === name) spawnNow(self, rule, play);
    },
  }),

  ability("delayed-entry", {
    rulings: ["reserves"],
    data: "the place of entry, where it is not the side's own edge",
    hint: { answer: (_choice, self) => (inPlay(self) ? DECLINE.id : undefined) },
    deploy(self, rule, play) {
      if (inPlay(self) && offer(play, self, rule, `Hold ${self.name} in reserve?`)) self.status = "reserve";
    },
    "round-start": (self, rule, play) => self.status === "reserve" && enterFromEdge(self, rule, play),
  }),

  ability("redeploy", {
    x: "radius",
    afterDeployment(self, rule, play) {
      const prompt = `Reposition ${self.name} up to ${formatInches(rule.x)}?`;
      const from = self.at;
      let at: Point | null | undefined = null;
      if (from) {
        const allows = (to: Point): boolean =>
          distance(from, to) <= rule.x + EPSILON && !endsBesideEnemy(play, self, to, heightAt(play, to));
        const spots = COMPASS.map((way) => step(from, way, rule.x)).filter(
          (to) => isFree(play, self, to) && allows(to),
        );
        at = choosePlace(play, self, rule, prompt, [DECLINE, ...placeOptions(spots)], allows);
      } else if (!offer(play, self, rule, prompt)) return;
      if (at === undefined) return;
      count(play, rule.rule);
      place(play, self, at, rule);
    },
  }),
] as const;
