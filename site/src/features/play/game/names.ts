import type { GameView, ModelView } from "coffin-canyon";
import type { CSSProperties } from "preact";
import { sideColour } from "../../example/Board.tsx";

export function modelOf(state: GameView, id: string | null | undefined): ModelView | undefined {
  return state.models.find((model) => model.id === id);
}

/** The name of a model, terrain piece or objective. */
export function nameOf({ models, terrain, objectives }: GameView, id: string): string {
  return [...models, ...terrain, ...objectives].find((thing) => thing.id === id)?.name ?? id;
}

export function sideName({ sides }: GameView, id: string): string {
  return sides.find((side) => side.id === id)?.name ?? "Neutral";
}

/** Sets `--side` to a side's colour. */
export function sideStyle(state: GameView, id: string): CSSProperties {
  return { "--side": sideColour(state, id) };
}

export function inches(length: number): string {
  return `${Math.round(length * 10) / 10}″`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
