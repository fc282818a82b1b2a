import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EventText } from "./EventText.tsx";
import type { Companion, Spot } from "./use-companion.ts";

/** What the last tap did, or why it was refused, where that tap was. */
export function Outcome({ companion, spot }: { readonly companion: Companion; readonly spot: Spot }): JSX.Element {
  const { told, session } = companion;
  const isHere = told?.spot === spot;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isHere) return;
    // The board or the heading is part of the result. Where both do not fit, the words win.
    const card = told.error ? null : box.current?.closest(".card");
    const context = card?.querySelector(".gc-board") ?? (spot === "stage" ? card?.querySelector("h2") : null);
    for (const part of [context, box.current]) part?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }, [told]);
  const error = isHere && told.error;
  return (
    <div class={`notice gc-latest ${error ? "error" : "info"}`} role="status" ref={box}>
      {error ||
        (isHere &&
          session.log.at(-1)?.map((event, at) => (
            <p key={`${session.log.length} ${at}`}>
              <EventText {...{ event }} />
            </p>
          )))}
    </div>
  );
}
