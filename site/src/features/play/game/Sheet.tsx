import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icons.tsx";

interface SheetProps {
  readonly title: string;
  readonly badge?: ComponentChildren;
  readonly style?: CSSProperties;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Opens over the panel. It is not modal: the table stays in reach, and a rule's preview can open above it. */
export function Sheet({ title, badge, style, onClose, children }: SheetProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    heading.current?.focus({ preventScroll: true });
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }, [title]);
  return (
    <section
      class="play-sheet"
      role="dialog"
      aria-label={title}
      style={style}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <header>
        {badge}
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" class="icon-button" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <div class="play-sheet-body">{children}</div>
    </section>
  );
}
