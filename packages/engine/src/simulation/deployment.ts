import { standAt } from "../board/placement.ts";
import { setDown } from "../flow/opening.ts";
import type { Point } from "../geometry/points.ts";
import type { State } from "../state/state.ts";

/** Whether all that bears on where models are ranked up is as it was, and none is Hidden, to be revealed by it. */
function isLaidOutAs(start: State, { models, terrain }: State): boolean {
  return (
    models.length === start.models.length &&
    terrain.length === start.terrain.length &&
    models.every(({ at, status, hidden }, place) => {
      const was = start.models[place];
      return at === was?.at && status === was.status && !hidden;
    }) &&
    terrain.every(({ is }, place) => is === start.terrain[place]?.is)
  );
}

/** Deploys as {@link setDown} does, for many games from one start. Most of them rank up alike, and only one searches. */
export function keepingSpots(start: State): typeof setDown {
  let spots: readonly (Point | null)[] | undefined;
  return (play, deployment) => {
    const { models } = play.state;
    const isUsual = deployment !== "choose" && isLaidOutAs(start, play.state);
    if (isUsual && spots) {
      for (const [place, model] of models.entries()) {
        const spot = spots[place];
        if (spot && !model.at) standAt(play, model, spot);
      }
      return;
    }
    setDown(play, deployment);
    if (isUsual) spots = models.map(({ at }) => at);
  };
}
