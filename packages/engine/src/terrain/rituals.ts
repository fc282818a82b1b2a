import { isIn } from "../board/space.ts";
import type { Play } from "../play/play.ts";
import type { Model, Piece } from "../state/state.ts";
import { turnHaunted } from "./escalation.ts";

export function isRitualSite({ is }: Piece): boolean {
  return is.includes("sacred") || is.includes("tainted") || is.includes("haunted");
}

/** Every piece in which a Ritual of this model's would be held. */
export function ritualSitesOf(play: Play, model: Model): Piece[] {
  return play.state.terrain.filter((piece) => isRitualSite(piece) && isIn(model, piece));
}

/** Counts a Ritual against each piece that it was held in. Tainted ground that has had enough turns Haunted. */
export function recordRitual(play: Play, sites: readonly Piece[]): void {
  const enough = play.state.options.taintToHaunt?.rituals ?? Number.POSITIVE_INFINITY;
  for (const site of sites) if (++site.rituals >= enough) turnHaunted(play, site);
}
