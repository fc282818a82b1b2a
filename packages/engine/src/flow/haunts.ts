import { barToMoving, completeMove, heldFrom, movementOf } from "../board/movement.ts";
import { contactPoint, enemiesOf, nearest, touches } from "../board/space.ts";
import { walkToward } from "../board/walk.ts";
import { makeAttack } from "../combat/attack.ts";
import { formatInches } from "../geometry/points.ts";
import type { Play } from "../play/play.ts";
import { asOneAction } from "../play/play.ts";
import { inPlay, type Model } from "../state/state.ts";
import { HAUNT } from "../terrain/haunts.ts";
import { beginUpkeep, endUpkeep } from "./upkeep.ts";

function stalk(play: Play, haunt: Model): void {
  const inReach = (): Model | undefined => enemiesOf(play, haunt).find((model) => touches(haunt, model));
  const prey = nearest(haunt, enemiesOf(play, haunt));
  if (prey && !inReach() && !barToMoving(play, haunt, "move")) {
    const inches = movementOf(play, haunt);
    const goal = contactPoint(haunt, prey);
    const route = goal && walkToward(play, haunt, goal, inches);
    if (!play.state.board) {
      play.log?.add(
        { type: "reminder" },
        HAUNT,
        haunt,
        `Move ${haunt.name} up to ${formatInches(inches)} toward the nearest model.`,
      );
      completeMove(play, haunt, null, "move", HAUNT);
    } else if (route && !heldFrom(play, haunt, route)) completeMove(play, haunt, route, "move", HAUNT);
  }
  const victim = inPlay(haunt) && inReach();
  if (victim) asOneAction(play, haunt, () => makeAttack(play, haunt, victim, "melee"));
}

/** Each Haunt acts. Its turn counts as its activation, so that Poison, fire and fear reach it as they do others. */
export function hauntsAct(play: Play): void {
  for (const haunt of play.state.models.filter((model) => model.haunt)) {
    if (!inPlay(haunt)) continue;
    beginUpkeep(play, haunt);
    if (inPlay(haunt)) stalk(play, haunt);
    endUpkeep(play, haunt);
    play.state.active = null;
  }
}
