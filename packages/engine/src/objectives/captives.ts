import { refreshContests } from "../board/contests.ts";
import { setContacts } from "../board/movement.ts";
import { placeNear } from "../board/placement.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { inPlay, type Model } from "../state/state.ts";
import { dropAll } from "./objectives.ts";

const CAPTIVES: Citation = { rule: "interact", ruling: "captives" };

export function capture(play: Play, prisoner: Model): void {
  if (!inPlay(prisoner)) return;
  prisoner.status = "captured";
  prisoner.hidden = false;
  play.index?.note(prisoner);
  setContacts(play, prisoner, []);
  dropAll(play, prisoner);
  play.log?.note(CAPTIVES, prisoner, `${prisoner.name} is Captured.`);
  for (const passenger of play.state.models) if (passenger.heldBy === prisoner.id) release(play, passenger);
  refreshContests(play);
}

export function release(play: Play, prisoner: Model): void {
  if (prisoner.status !== "captured") return;
  play.log?.note(CAPTIVES, prisoner, `${prisoner.name} is released.`);
  prisoner.heldBy = null;
  placeNear(play, prisoner, prisoner.at, CAPTIVES);
}
