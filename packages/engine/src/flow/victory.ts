import { scoreStandings } from "../objectives/scoring.ts";
import type { Play } from "../play/play.ts";
import { byId, inPlay, type Model, type Side, type State } from "../state/state.ts";
import type { GameResult } from "../state/view.ts";

/** No game runs longer, so that a side that waits for ever cannot stall one. */
export const MOST_ROUNDS = 100;
const CITE = { rule: "victory-conditions" };

function isStanding({ models }: State, side: Side): boolean {
  if (side.withdrew) return false;
  for (const model of models) if (model.side === side.id && (inPlay(model) || model.status === "reserve")) return true;
  return false;
}

function allStand(state: State): boolean {
  for (const side of state.sides) if (!isStanding(state, side)) return false;
  return true;
}

function summarize({ models, objectives }: State, { id, name, points, withdrew }: Side): GameResult["sides"][number] {
  const own = models.filter(({ side }) => side === id);
  const crystals = objectives.filter(
    ({ kind, status, heldBy }) => kind === "crystal" && status !== "destroyed" && byId(own, heldBy),
  );
  const cardsOf = (some: Model[]): Model["card"][] => some.map(({ card, corroded }) => corroded[0] ?? card);
  return {
    id,
    name,
    victoryPoints: points,
    crystals: crystals.length,
    withdrew,
    lost: cardsOf(own.filter(({ status }) => status === "removed")),
    survivors: cardsOf(own.filter(({ status }) => status !== "removed")),
  };
}

function finish(play: Play, reason: GameResult["reason"], lastSide?: Side): void {
  const { state } = play;
  scoreStandings(play, "game-end");
  const [best, second] = state.sides.toSorted((a, b) => b.points - a.points);
  const lead = (best?.points ?? 0) - (second?.points ?? 0);
  const winner = lastSide ?? (lead > 0 ? best : undefined);
  state.result = {
    winner: winner?.id ?? null,
    partial: !lastSide && lead > 0 && lead < (state.victory.margin ?? 0),
    reason,
    rounds: state.round,
    sides: state.sides.map((side) => summarize(state, side)),
  };
  const verdict = winner ? `${winner.name} wins${state.result.partial ? " a partial victory" : ""}` : "it is a draw";
  play.log?.add({ type: "game-over" }, CITE, null, `The game is over: ${verdict}.`);
}

/** Ends the game if something other than the round count calls for it. */
export function checkForEnd(play: Play, isRoundOver = false): void {
  const { state } = play;
  if (!state.result && (state.ending || !allStand(state))) finishIfDecided(play, isRoundOver);
}

function finishIfDecided(play: Play, isRoundOver: boolean): void {
  const { state } = play;
  const { scoring, lastSide = scoring?.length ? "plays-on" : "wins" } = state.victory;
  const standing = state.sides.filter((side) => isStanding(state, side));
  const staying = state.sides.filter(({ withdrew }) => !withdrew);
  // The last round is always played out, so there the ending waits for the round's close.
  if (state.ending && (isRoundOver || state.round !== state.victory.rounds)) finish(play, "objective");
  else if (state.sides.length > 1 && staying.length === 1)
    finish(play, "withdrawal", lastSide === "wins" || isTied(state) ? staying[0] : undefined);
  else if (standing.length === 0) finish(play, "no-models");
  else if (standing.length === 1 && state.sides.length > 1 && lastSide === "wins")
    finish(play, "last-side", standing[0]);
}

function isTied({ sides }: State): boolean {
  return sides.every(({ points }) => points === sides[0]?.points);
}

/** Scores the round, and ends the game if it was the last. */
export function closeRound(play: Play): void {
  const { state } = play;
  const { rounds = MOST_ROUNDS, pointsToWin = Number.POSITIVE_INFINITY } = state.victory;
  scoreStandings(play, "round-end");
  checkForEnd(play, true);
  if (state.result) return;
  if (state.sides.some(({ points }) => points >= pointsToWin)) finish(play, "points");
  else if (state.round >= rounds) finish(play, "last-round");
}
