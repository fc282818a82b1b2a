import type { Deed } from "@coffin-canyon/rulebook/core";
import { isWithin } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, notify } from "../dispatch/kit.ts";
import { crystalsOn, useUp } from "../objectives/objectives.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { byId, type Objective } from "../state/state.ts";
import type { Scene } from "./scene.ts";

type Price = Extract<Deed, { do: "spend" }>;

const WANTED = { crystal: "to carry a Thyr crystal", cache: "an adjacent Thyr crystal", "spare-parts": "Spare Parts" };

function crystalFor({ what }: Price, { play, rule, self }: Scene): Objective | undefined {
  if (what === "crystal") return crystalsOn(play, self)[0];
  if (firstAnswer(play, self, HOOK["cannot-consume"], self)) return undefined;
  return play.state.objectives.find(
    (each) =>
      each.kind === "crystal" && each.status === "in-play" && !each.heldBy && isWithin(play, self, each, 0, rule.rule),
  );
}

/** Why the model cannot pay for these deeds, if it cannot. */
export function barToPaying(deeds: readonly Deed[], scene: Scene): Refusal | null {
  const { play, rule, self } = scene;
  for (const deed of deeds) {
    if (deed.do !== "spend") continue;
    const has = deed.what === "spare-parts" ? byId(play.state.sides, self.side)?.spareParts : crystalFor(deed, scene);
    if (!has)
      return refusal(
        "requirement-unmet",
        `${rule.name} needs ${self.name} ${deed.what === "crystal" ? "" : "to be able to use "}${WANTED[deed.what]}.`,
        rule.rule,
      );
  }
  return null;
}

export function pay(price: Price, scene: Scene): void {
  const { play, rule, self } = scene;
  const side = byId(play.state.sides, self.side);
  if (price.what === "spare-parts" && side) side.spareParts -= 1;
  const crystal = price.what !== "spare-parts" && crystalFor(price, scene);
  if (crystal) useUp(play, [crystal], rule);
  if (crystal && price.what === "cache") notify(play, self, HOOK.consumes, self);
}
