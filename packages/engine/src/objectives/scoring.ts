import { counted } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { byId, inPlay, type Model, modelById, nameIn, type Side } from "../state/state.ts";
import type { Scoring } from "../state/view.ts";

const CITE = { rule: "victory-conditions" };

const CAUSES: Record<Scoring["for"], (name: string) => string> = {
  control: (name) => `holding ${name}`,
  carrying: (name) => `carrying ${name}`,
  survived: (name) => `${name} survived`,
  destroyed: (name) => `removing ${name}`,
  extracted: (name) => `carrying off ${name}`,
  ritual: (name) => `a Ritual (${name})`,
  deposit: (name) => `a deposit (${name})`,
  thyrburn: (name) => `a Thyrburn (${name})`,
};

export function award(play: Play, side: Side, points: number, why: string): void {
  if (points === 0) return;
  side.points += points;
  play.log?.add(
    { type: "score", side: side.id, points },
    CITE,
    null,
    `${side.name} scores ${counted(points, "Victory Point", "Victory Points")}: ${why}.`,
  );
}

function apply(play: Play, scoring: Scoring, subject: string, sideId: string): void {
  const side = byId(play.state.sides, sideId);
  if (!side || side.withdrew || (scoring.side ?? sideId) !== sideId || scoring.only?.includes(subject) === false)
    return;
  award(play, side, scoring.points, play.log ? CAUSES[scoring.for](nameIn(play.state, subject)) : "");
  if (scoring.endsGame) play.state.ending = true;
}

/** Scores something that has just happened, wherever the scenario gives points for it. */
export function score(play: Play, what: Scoring["for"], subject: string, side: string): void {
  for (const scoring of play.state.victory.scoring ?? []) if (scoring.for === what) apply(play, scoring, subject, side);
}

/** Scores one deed that was done in several places at once. It counts once for each line of the scoring. */
export function scoreAnyOf(
  play: Play,
  what: Scoring["for"],
  places: readonly { readonly id: string }[],
  side: string,
): void {
  for (const scoring of play.state.victory.scoring ?? []) {
    const place = scoring.for === what && places.find(({ id }) => scoring.only?.includes(id) !== false);
    if (place) apply(play, scoring, place.id, side);
  }
}

/** A kill goes to the side that made it. Where no enemy side did, every other side scores it. */
export function scoreDestruction(play: Play, model: Model, source: Model | undefined): void {
  if (model.haunt || !play.state.victory.scoring) return;
  const rivals = play.state.sides.filter(({ id }) => id !== model.side);
  const killer = byId(rivals, source?.side);
  for (const side of killer ? [killer] : rivals) score(play, "destroyed", model.id, side.id);
}

export function scoreStandings(play: Play, when: NonNullable<Scoring["when"]>): void {
  const { victory, objectives, models } = play.state;
  for (const scoring of victory.scoring ?? []) {
    if ((scoring.when ?? "game-end") !== when) continue;
    for (const { id, status, controller, contested, heldBy } of objectives) {
      const carrier = heldBy !== null && modelById(play.state, heldBy);
      if (status !== "in-play") continue;
      if (scoring.for === "carrying" && carrier) apply(play, scoring, id, carrier.side);
      if (scoring.for === "control" && controller && !(contested && scoring.uncontested))
        apply(play, scoring, id, controller);
    }
    for (const model of scoring.for === "survived" ? models : []) {
      if (inPlay(model) || model.status === "extracted") apply(play, scoring, model.id, model.side);
    }
  }
}
