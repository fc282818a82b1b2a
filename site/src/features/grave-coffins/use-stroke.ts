import type { Space } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

/** Told the spaces that a finger has crossed so far, and whether it has lifted. */
export type OnStroke = (spaces: readonly Space[], isDone: boolean) => void;

const STEP_PX = 6;

/** Handlers that follow a drag across a board's squares. */
export function useStroke(onStroke: OnStroke | undefined): JSX.DOMAttributes<HTMLDivElement> {
  const stroke = useRef<{ x: number; y: number; spaces: Set<Space> }>();
  if (!onStroke) return {};

  function follow({ clientX, clientY, isPrimary }: PointerEvent): void {
    const now = stroke.current;
    if (!now || !isPrimary) return;
    const before = now.spaces.size;
    // A quick finger jumps over squares between two events.
    const steps = Math.ceil(Math.hypot(clientX - now.x, clientY - now.y) / STEP_PX) || 1;
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [now.x + ((clientX - now.x) * step) / steps, now.y + ((clientY - now.y) * step) / steps];
      const space = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-space]")?.dataset.space;
      if (space) now.spaces.add(space);
    }
    Object.assign(now, { x: clientX, y: clientY });
    if (now.spaces.size > before) onStroke?.([...now.spaces], false);
  }

  function lift({ isPrimary }: PointerEvent): void {
    if (!stroke.current || !isPrimary) return;
    onStroke?.([...stroke.current.spaces], true);
    stroke.current = undefined;
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0 || !(event.target as Element).closest("[data-space]")) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { x: event.clientX, y: event.clientY, spaces: new Set() };
      follow(event);
    },
    onPointerMove: follow,
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}
