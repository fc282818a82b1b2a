import type { Play } from "../play/play.ts";
import { inPlay, type Model } from "../state/state.ts";
import { meetEnemies, setContacts } from "./movement.ts";
import { neighbours, touches } from "./space.ts";

/** Records a contact that a real table has only just told of. False if meeting the enemy has ended it again. */
export function noteContact(play: Play, attacker: Model, target: Model): boolean {
  if (touches(attacker, target)) return true;
  setContacts(play, attacker, [...neighbours(play, attacker), target]);
  meetEnemies(play, attacker, [target]);
  return inPlay(attacker) && inPlay(target) && touches(attacker, target);
}
