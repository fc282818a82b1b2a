import { refreshContests } from "../board/contests.ts";
import { takeAlong } from "../board/movement.ts";
import { isImpassableAt } from "../board/placement.ts";
import { heightAt, isAdjacent, pointSpot } from "../board/space.ts";
import { COMPASS, step } from "../geometry/points.ts";
import { inRect } from "../geometry/shapes.ts";
import { release } from "../objectives/captives.ts";
import { carriedBy, isDevice, reportObjective } from "../objectives/objectives.ts";
import { refusal } from "../play/refusal.ts";
import { areEnemies, byId } from "../state/state.ts";
import { ability } from "./define.ts";
import { aimsAt, beyondX, misaimed } from "./targets.ts";

const A_DYNAMO = "a Dynamo or device as its target";
const A_PRISONER = "a Captured enemy that nobody is transporting";

export const transportAbilities = [
  ability("mobile-dynamo", {
    x: "range",
    rulings: ["mobile-dynamo"],
    data: "the range",
    action: {
      wants: A_DYNAMO,
      suggest: ({ at }, rule, play) =>
        aimsAt(play.state.objectives.filter(isDevice)).flatMap((aim) =>
          at ? COMPASS.slice(0, 4).map((way) => ({ ...aim, at: step(at, way, rule.x) })) : [aim],
        ),
      plan({ target, at }, rule, play, self) {
        const { board, objectives } = play.state;
        const device = byId(objectives, target);
        if (!device || !isDevice(device) || device.status !== "in-play") {
          return misaimed(rule, A_DYNAMO);
        }
        if (board && (!at || !inRect(board, at) || isImpassableAt(play, at))) {
          return refusal(
            "blocked",
            `${device.name} needs a place on the board, outside Impassable terrain.`,
            rule.rule,
          );
        }
        return (
          beyondX(play, self, device, rule) ??
          (board && beyondX(play, self, { ...pointSpot(at ?? null), elevation: self.elevation }, rule)) ??
          (() => {
            for (const moved of board && at ? [device, ...carriedBy(play, device)] : []) {
              Object.assign(moved, { at, elevation: heightAt(play, at ?? [0, 0]) });
            }
            refreshContests(play);
            reportObjective(play, device, rule, self, `${self.name} tows ${device.name}.`);
          })
        );
      },
    },
  }),

  ability("mobile-cell-block", {
    rulings: ["captives"],
    data: "what captures a model",
    action: {
      wants: A_PRISONER,
      suggest: (_self, _rule, play) => aimsAt(play.state.models.filter(({ status }) => status === "captured")),
      plan({ target }, rule, play, self) {
        const prisoner = byId(play.state.models, target);
        if (prisoner?.status !== "captured" || prisoner.heldBy || !areEnemies(self, prisoner)) {
          return misaimed(rule, A_PRISONER);
        }
        if (!isAdjacent(play, self, prisoner, rule.rule))
          return refusal("out-of-range", `${prisoner.name} is not adjacent.`, rule.rule);
        return () => takeAlong(play, self, prisoner);
      },
    },
    destroyed(_loss, _rule, play, self) {
      for (const prisoner of play.state.models) if (prisoner.heldBy === self.id) release(play, prisoner);
    },
  }),
] as const;
