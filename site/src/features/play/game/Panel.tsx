import type { GameView, ModelView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Badge } from "./icons.tsx";
import { sideStyle } from "./names.ts";

export interface PanelProps {
  readonly state: GameView;
  readonly side: string;
  readonly title: string;
  readonly model?: ModelView | undefined;
  /** A short line under the title. */
  readonly note?: ComponentChildren;
  /** A button beside the title. */
  readonly corner?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The one place where the next thing to do is shown. */
export function Panel({ state, side, title, model, note, corner, children }: PanelProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // The button that was pressed has gone, and a keyboard would have to start again from the top of the page.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  });
  return (
    <section class="play-panel" style={sideStyle(state, side)} aria-label="Next to do">
      <header>
        {model && <Badge model={model} />}
        <div>
          <h2 ref={heading} tabIndex={-1} data-long={title.length > 26 || undefined}>
            {title}
          </h2>
          {note && <p>{note}</p>}
        </div>
        {corner}
      </header>
      {children}
    </section>
  );
}
