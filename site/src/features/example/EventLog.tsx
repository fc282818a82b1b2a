import type { Citation, GameEvent, Line } from "coffin-canyon";
import type { JSX } from "preact";
import { ruleName } from "../../lib/links.ts";
import { Die } from "../../ui/Die.tsx";
import { RuleLink, RulingLink } from "../../ui/RuleLink.tsx";
import "./event-log.css";

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

function Ruling({ ruling }: Citation): JSX.Element | null {
  return ruling ? (
    <span class="log-ruling">
      {" "}
      <RulingLink id={ruling} />
    </span>
  ) : null;
}

function Sum({ title, lines }: { readonly title: string; readonly lines: readonly Line[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div>
      <dt>{title}</dt>
      {lines.map((line, index) => (
        <dd key={index} class={line.withheld ? "log-withheld" : undefined}>
          <b>{line.withheld ? "no" : index === 0 && line.amount >= 0 ? line.amount : signed(line.amount)}</b>{" "}
          <span>
            <RuleLink rule={line.rule}>{line.withheld ?? line.label}</RuleLink>
            <Ruling {...line} />
          </span>
        </dd>
      ))}
    </div>
  );
}

/** The event says how many Successes there are, and they are always the highest dice. */
function Faces({
  faces,
  successes = 0,
}: {
  readonly faces: readonly number[];
  readonly successes?: number;
}): JSX.Element {
  const lowest = faces.toSorted((one, other) => other - one)[successes - 1] ?? Number.POSITIVE_INFINITY;
  return (
    <span class="dice" aria-hidden="true">
      {faces.map((face, index) => (
        <Die key={index} {...{ face }} state={face >= lowest ? "success" : undefined} small />
      ))}
    </span>
  );
}

function Entry({ event }: { readonly event: GameEvent }): JSX.Element {
  return (
    <li data-type={event.type}>
      {(event.type === "roll" || event.type === "dice") && <Faces {...event} />} {event.text}{" "}
      <span class="log-cite">
        <RuleLink rule={event.rule}>{ruleName(event.rule)}</RuleLink>
        <Ruling {...event} />
      </span>
      {event.type === "roll" && (
        <dl>
          <Sum title="Dice" lines={event.pool} />
        </dl>
      )}
      {event.type === "attack" && (
        <dl>
          {event.successes.length > 1 && <Sum title="Successes" lines={event.successes} />}
          <Sum title="Defense" lines={event.defense} />
          <Sum title="Damage" lines={event.damage} />
        </dl>
      )}
    </li>
  );
}

/** What happened, line by line, with each rule linked and each ruling marked. */
export function EventLog({ events }: { readonly events: readonly GameEvent[] }): JSX.Element {
  return (
    <ul class="log">
      {events.map((event, index) => (
        <Entry key={index} {...{ event }} />
      ))}
    </ul>
  );
}
