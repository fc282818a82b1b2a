import type { GameView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sideStyle } from "./names.ts";

interface PanelProps {
  readonly state: GameView;
  readonly side: string;
  readonly eyebrow: string;
  readonly title: string;
  /** Changes whenever play moves on. */
  readonly moment: string | number;
  /** Whether play cannot go on until this is seen. */
  readonly isUrgent?: boolean;
  readonly children?: ComponentChildren;
}

/** The one place where the next thing to do is shown. */
export function Panel({ state, side, eyebrow, title, moment, isUrgent, children }: PanelProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(moment);
  useLayoutEffect(() => {
    if (shown.current === moment) return;
    shown.current = moment;
    // The button that was pressed has gone, and a keyboard would have to start again from the top of the page.
    const hasLostFocus = document.activeElement === document.body;
    if (hasLostFocus || isUrgent) heading.current?.focus({ preventScroll: true });
    if (!state.board && (isUrgent || hasLostFocus))
      heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  });
  return (
    <section class="card play-panel" style={sideStyle(state, side)} aria-label="Next to do">
      <p class="eyebrow">{eyebrow}</p>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <div key={moment} class="play-panel-body">
        {children}
      </div>
    </section>
  );
}
