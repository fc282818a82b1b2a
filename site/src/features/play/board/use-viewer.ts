import { useRef, useState } from "preact/hooks";
import type { Session } from "../session/session.ts";

/** No side has this id, so its view holds no Hidden model. */
const ONLOOKER = "";

interface Viewer {
  /** The side through whose eyes the board is drawn. */
  readonly viewer: string;
  /** Whether play waits for the screen to change hands. */
  readonly isCurtained: boolean;
  sitDown(): void;
}

/** Whose view to draw. Where players share the screen, a side's Hidden models show only once it says that it has it. */
export function useViewer({ game, bots }: Session): Viewer {
  const seated = useRef(ONLOOKER);
  const [, redraw] = useState({});
  const { state, toAct, result } = game;
  const players = state.sides.map(({ id }) => id).filter((id) => !bots.includes(id));
  function sitDown(): void {
    seated.current = toAct;
    redraw({});
  }
  if (players.length < 2) return { viewer: players[0] ?? ONLOOKER, isCurtained: false, sitDown };
  const isPlayersTurn = !result && players.includes(toAct);
  const hasSecrets = state.models.some(({ hidden, side }) => hidden && side === toAct);
  if (isPlayersTurn && !hasSecrets) seated.current = toAct;
  if (seated.current !== toAct || !isPlayersTurn) seated.current = ONLOOKER;
  return { viewer: seated.current, isCurtained: isPlayersTurn && seated.current !== toAct, sitDown };
}
