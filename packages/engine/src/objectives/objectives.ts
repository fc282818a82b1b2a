import { refreshContests } from "../board/contests.ts";
import type { Point } from "../geometry/points.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import type { Model, Objective } from "../state/state.ts";
import type { ObjectiveKind } from "../state/view.ts";

export function newObjective(id: string, kind: ObjectiveKind, at: Point | null, base: number): Objective {
  return {
    id,
    name: id,
    kind,
    status: "in-play",
    at,
    radius: base / 2,
    elevation: 0,
    controller: null,
    contested: false,
    heldBy: null,
    burn: "dormant",
    burnedBy: null,
    rules: {},
  };
}

export function isDevice({ kind }: Objective): boolean {
  return kind === "device" || kind === "dynamo";
}

export function carriedBy(play: Play, holder: { readonly id: string }): Objective[] {
  return play.state.objectives.filter(({ heldBy, status }) => heldBy === holder.id && status === "in-play");
}

export function crystalsOn(play: Play, holder: { readonly id: string }): Objective[] {
  return carriedBy(play, holder).filter(({ kind }) => kind === "crystal");
}

export function reportObjective(
  play: Play,
  objective: Objective,
  cite: Citation,
  model: Model | null,
  text: string,
): void {
  play.log?.add({ type: "objective", objective: objective.id }, cite, model, text);
}

export function drop(play: Play, holder: { readonly name: string }, objective: Objective): void {
  objective.heldBy = null;
  refreshContests(play);
  reportObjective(
    play,
    objective,
    { rule: "carrying-objectives" },
    null,
    `${objective.name} drops from ${holder.name}.`,
  );
}

export function dropAll(play: Play, holder: { readonly id: string; readonly name: string }): void {
  for (const objective of carriedBy(play, holder)) drop(play, holder, objective);
}

/** Takes crystals out of the game. */
export function useUp(play: Play, crystals: readonly Objective[], cite: Citation): void {
  for (const crystal of crystals) {
    crystal.status = "destroyed";
    crystal.heldBy = null;
    reportObjective(play, crystal, cite, null, `${crystal.name} is gone.`);
  }
}
