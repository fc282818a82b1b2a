import type { Choice, GameView, Point } from "coffin-canyon";
import { modelOf } from "../game/names.ts";
import type { Offers } from "./offers.ts";

function everything({ models, objectives, sides, board }: GameView): Point[] {
  const [, , width = 0, height = 0] = board ?? [];
  const edges = {
    north: [width / 2, 0],
    south: [width / 2, height],
    west: [0, height / 2],
    east: [width, height / 2],
  } as const;
  const things = [...models, ...objectives].flatMap(({ at, status }) => (at && status === "in-play" ? [at] : []));
  // Rounded outwards from the middle, so that the view holds still while models move within it.
  const outwards = (at: number, length: number): number =>
    Math.max(0, Math.min(length, at < length / 2 ? Math.floor(at) : Math.ceil(at)));
  const all = [...things, ...sides.map(({ edge }) => edges[edge])];
  const corner = (pick: (...values: number[]) => number): Point => [
    outwards(pick(...all.map(([x]) => x)), width),
    outwards(pick(...all.map(([, y]) => y)), height),
  ];
  return [corner(Math.min), corner(Math.max)];
}

/** What the board keeps in view: a question's models, the active model's reach and targets, or else both sides. */
export function subjectOf(state: GameView, choice: Choice | null, offers: Offers): Point[] {
  const { reach, spots, strikes, actions } = offers;
  const ids = [
    choice?.model,
    state.active?.model,
    ...strikes.map(({ target }) => target),
    ...(choice?.options ?? []).map(({ id }) => id),
  ];
  const models = ids.map((id) => modelOf(state, id)?.at).filter((at) => !!at);
  if (actions.length === 0 || models.length === 0 || choice?.kind === "place") return everything(state);
  return [...models, ...spots.map(({ at }) => at), ...reach.flat()];
}
