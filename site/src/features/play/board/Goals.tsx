import type { JSX } from "preact";
import type { Briefing } from "../session/session.ts";

/** What a scenario is about, and what each side wants. */
export function Goals({ briefing: { description, goals, notes } }: { readonly briefing: Briefing }): JSX.Element {
  const isShared = goals.length > 1 && goals.every(({ text }) => text === goals[0]?.text);
  return (
    <div class="play-briefing">
      <p>{description}</p>
      {(isShared ? goals.slice(0, 1) : goals).map(({ side, text }) => (
        <p key={side}>
          <strong>{isShared ? "Both sides" : side}.</strong> {text}
        </p>
      ))}
      <p class="hint">{notes.join(" ")}</p>
    </div>
  );
}
