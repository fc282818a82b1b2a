import { useLayoutEffect } from "preact/hooks";

const WITHIN_MS = 350;
const WITHIN_PX = 24;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly byTouch: boolean;
  readonly repeater: Element | null;
}

const follows = (press: Press, last: Press): boolean =>
  press.at - last.at < WITHIN_MS && Math.hypot(press.x - last.x, press.y - last.y) < WITHIN_PX;

function dropSecondTaps(signal: AbortSignal): void {
  let pressed: Press | undefined;
  let accepted: Press | undefined;

  function onPress({ clientX, clientY, timeStamp, pointerType, target }: PointerEvent): void {
    const repeater = target instanceof Element ? target.closest("[data-repeat]") : null;
    pressed = { x: clientX, y: clientY, at: timeStamp, byTouch: pointerType !== "mouse", repeater };
  }

  function onClick(event: MouseEvent): void {
    const press = pressed;
    pressed = undefined;
    // A key, or the click that a label passes on to its field, has no press of its own.
    if (!press || event.detail === 0) return;
    // Browsers count a mouse's clicks, but not all of them count a finger's.
    const isSecond = press.byTouch ? accepted !== undefined && follows(press, accepted) : event.detail > 1;
    if (isSecond && !(press.repeater && press.repeater === accepted?.repeater)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else accepted = press;
  }

  addEventListener("pointerdown", onPress, { capture: true, signal });
  addEventListener("click", onClick, { capture: true, signal });
}

/**
 * Makes a double tap act once anywhere on the page, whatever the first tap has put under the finger.
 * Call it in a tool's top component. Mark with `data-repeat` what is meant to be tapped quickly, such as a stepper.
 */
export function useSingleTap(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    dropSecondTaps(listening.signal);
    return () => listening.abort();
  }, []);
}
