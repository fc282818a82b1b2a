import type { Scenario } from "coffin-canyon";
import type { JSX } from "preact";

/** What a scenario is about, and what each side wants. */
export function Briefing({
  scenario: { description, credit, sides, reminders = [] },
}: {
  readonly scenario: Scenario;
}): JSX.Element {
  return (
    <div class="play-briefing">
      <p>{description}</p>
      {sides.map(({ id, name = id, goal }) => (
        <p key={id}>
          <strong>{name}.</strong> {goal}
        </p>
      ))}
      {reminders.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <p class="hint">{credit}</p>
    </div>
  );
}
