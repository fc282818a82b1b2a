import type { LogEntry } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { RulingLink } from "../../ui/RuleLink.tsx";

/** One thing that happened, marked where it rests on a ruling. */
export function EventText({ event }: { readonly event: LogEntry }): JSX.Element {
  return (
    <>
      {event.text}{" "}
      {event.ruling && (
        <span class="small">
          (<RulingLink id={event.ruling} game="grave-coffins" />){" "}
        </span>
      )}
    </>
  );
}
